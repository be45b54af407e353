package master

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"bbs.example/master/meaning"
	"bbs.example/master/retrieve"
)

// meaningJob works out the meaning of a snapshot's settled facts.
type meaningJob struct {
	isReady atomic.Bool
	done    chan struct{}
	missing int // passages that the cache lacked
	stop    context.CancelFunc
}

// meant is what a tier's settled facts mean.
type meant struct {
	vectors *retrieve.Meaning
	bar     func() float64
}

// startMeaningJob takes the facts' vectors from the cache.
// Any that it lacks are worked out in the background, and until then questions are matched by keywords.
func (b *Board) startMeaningJob(s *snapshot) {
	ctx, stop := context.WithCancel(b.open)
	job := &meaningJob{done: make(chan struct{}), stop: stop}
	s.meaningJob = job
	if b.config.Meaning == nil {
		s.own.meaning = func() *meant { return nil }
		s.packs.meaning = s.own.meaning
		close(job.done)
		return
	}
	passages := slices.Concat(retrieve.Passages(s.own.facts[:s.own.settled]), retrieve.Passages(s.packs.facts))
	cache := b.config.Meaning.Cache(b.config.MeaningCache, passages)
	vectorOf := b.recalling(cache)
	s.own.meaning = b.meaningOf(s, &s.own, vectorOf)
	s.packs.meaning = b.meaningOf(s, &s.packs, vectorOf)
	finish := func() {
		job.isReady.Store(job.missing == 0 || cache.Missing() == 0)
		b.background.Go(func() { s.own.meaning() })
		b.background.Go(func() { s.packs.meaning() })
		close(job.done)
	}
	job.missing = cache.Missing()
	if job.missing == 0 {
		finish()
		return
	}
	b.background.Go(func() {
		if err := cache.Fill(ctx, nil); err != nil && ctx.Err() == nil {
			b.log.Warn("the facts' meanings cannot be kept, and are worked out at each start", "cause", err)
		}
		finish()
	})
}

// recalling keeps the last few questions' vectors, as each tier asks for them in turn.
func (b *Board) recalling(cache *meaning.Cache) func(text string) *meaning.Vector {
	recent, _ := lru.New[string, *meaning.Vector](cap(b.searching) + 1) // it fails only for a size of 0
	return func(text string) *meaning.Vector {
		if vector := cache.Vector(text); vector != nil {
			return vector
		}
		vector, isRecent := recent.Peek(text)
		if !isRecent {
			vector = b.config.Meaning.Embed(text)
			recent.Add(text, vector)
		}
		return vector
	}
}

func (b *Board) meaningOf(s *snapshot, t *tier, vectorOf func(string) *meaning.Vector) func() *meant {
	gather := sync.OnceValue(func() *meant {
		vectors := retrieve.NewMeaning(b.config.Meaning, t.facts[:t.settled], vectorOf)
		return &meant{vectors, b.barOf(s, t, vectors)}
	})
	return func() *meant {
		if t.settled == 0 || !s.meaningJob.isReady.Load() {
			return nil
		}
		return gather()
	}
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
