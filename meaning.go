package master

import (
	"context"
	"sync/atomic"

	"bbs.example/master/retrieve"
)

// meaningJob works out the meaning of a snapshot's facts.
type meaningJob struct {
	result  atomic.Pointer[meaningResult] // nil until it is done, and with no meaning model
	done    chan struct{}
	missing int // passages that the cache lacked
	stop    context.CancelFunc
}

type meaningResult struct {
	meaning *retrieve.Meaning
	bar     func() float64
}

// startMeaningJob takes the vectors of the sysop's facts from the cache.
// Any that it lacks are worked out in the background, and until then questions are matched by keywords.
func (b *Board) startMeaningJob(s *snapshot) *meaningJob {
	ctx, stop := context.WithCancel(b.open)
	job := &meaningJob{done: make(chan struct{}), stop: stop}
	if b.config.Meaning == nil {
		close(job.done)
		return job
	}
	cache := b.config.Meaning.Cache(b.config.MeaningCache, retrieve.Passages(s.written))
	finish := func() {
		if cache.Missing() == 0 {
			meaning := retrieve.NewMeaning(b.config.Meaning, s.written, cache.Vector)
			job.result.Store(&meaningResult{meaning, b.barOf(s, meaning)})
		}
		close(job.done)
	}
	job.missing = cache.Missing()
	if job.missing == 0 {
		finish()
		return job
	}
	b.background.Go(func() {
		if err := cache.Fill(ctx, nil); err != nil && ctx.Err() == nil {
			b.log.Warn("the facts' meanings cannot be kept, and are worked out at each start", "cause", err)
		}
		finish()
	})
	return job
}

// Unread is how many passages of the facts the meaning model had still to read when they were loaded.
// Each takes some milliseconds.
func (b *Board) Unread() int { return b.current.Load().meaningJob.missing }

// AwaitMeaning returns when the meaning model has read the facts or the context ends, and at once with no model.
func (b *Board) AwaitMeaning(ctx context.Context) {
	select {
	case <-b.current.Load().meaningJob.done:
	case <-ctx.Done():
	}
}
