package master

import (
	"context"
	"sync/atomic"

	"bbs.example/master/retrieve"
)

// sense is an edition's meaning, which may still be being worked out.
type sense struct {
	meant   atomic.Pointer[meant]
	ready   chan struct{}
	missing int
	stop    context.CancelFunc
}

type meant struct {
	meaning *retrieve.Meaning
	bar     func() float64
}

// newSense takes the vectors of the sysop's facts from the cache. Any that it lacks are worked out in the background,
// and until then questions are matched by keywords.
func (b *Board) newSense(e *edition) *sense {
	ctx, stop := context.WithCancel(b.open)
	s := &sense{ready: make(chan struct{}), stop: stop}
	if b.config.Meaning == nil {
		close(s.ready)
		return s
	}
	cache := b.config.Meaning.Cache(b.config.MeaningCache, retrieve.Passages(e.written))
	finish := func() {
		if cache.Missing() == 0 {
			meaning := retrieve.NewMeaning(b.config.Meaning, e.written, cache.Vector)
			s.meant.Store(&meant{meaning, b.barOf(e, meaning)})
		}
		close(s.ready)
	}
	if s.missing = cache.Missing(); s.missing == 0 {
		finish()
		return s
	}
	b.background.Go(func() {
		if err := cache.Fill(ctx, nil); err != nil && ctx.Err() == nil {
			b.log.Warn("the facts' meanings cannot be kept, and are worked out at each start", "cause", err)
		}
		finish()
	})
	return s
}

// Unread is how many passages of the facts the meaning model had still to read when they were loaded.
// Each takes some milliseconds.
func (b *Board) Unread() int { return b.current.Load().sense.missing }

// AwaitMeaning returns when the meaning model has read the facts, at once if there is no model, or when the context ends.
func (b *Board) AwaitMeaning(ctx context.Context) {
	select {
	case <-b.current.Load().sense.ready:
	case <-ctx.Done():
	}
}
