package master

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"bbs.example/master/llm"
	"bbs.example/master/validate"
)

// callers knows when a caller last needed the model, here or in a process that shares it.
type callers struct {
	shared  llm.Shared // may be nil
	waiting atomic.Int32
	last    atomic.Int64 // Unix nanoseconds
}

const askedEvent, awayAfter = "asked", 5 * time.Second

// begin notes that a caller waits for the model, until end is called.
func (c *callers) begin() (end func()) {
	c.waiting.Add(1)
	c.mark()
	waiting, stop := context.WithCancel(context.Background())
	var marking sync.WaitGroup
	marking.Go(func() { // other processes see only the mark
		for pause(waiting, awayAfter/2) {
			c.mark()
		}
	})
	return func() {
		stop()
		marking.Wait()
		c.mark()
		c.waiting.Add(-1)
	}
}

func (c *callers) mark() {
	c.last.Store(time.Now().UnixNano())
	if c.shared != nil {
		c.shared.Mark(askedEvent)
	}
}

// areAway reports whether no caller has needed the model for a while.
func (c *callers) areAway() bool {
	isOld := func(moment time.Time) bool { return time.Since(moment).Abs() > awayAfter }
	return c.waiting.Load() == 0 && isOld(time.Unix(0, c.last.Load())) &&
		(c.shared == nil || isOld(c.shared.Marked(askedEvent)))
}

var errYielded = errors.New("a caller needs the model")

// whileAway waits until the callers are away, and gives a context that ends as soon as one is back.
func (c *callers) whileAway(ctx context.Context) (context.Context, context.CancelCauseFunc) {
	const look = 25 * time.Millisecond
	until := func(ctx context.Context, away bool) {
		for c.areAway() != away {
			if !pause(ctx, look) {
				break
			}
		}
	}
	until(ctx, true)
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		until(ctx, false)
		cancel(errYielded)
	}()
	return ctx, cancel
}

// pause reports whether the time passed before the context ended.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-ctx.Done():
		return false
	}
}

// forCallers is a board's model as others use it, to whom work in idle time also gives way.
type forCallers struct {
	llm.Model
	callers *callers
}

func (m forCallers) Complete(ctx context.Context, request llm.Request) (llm.Result, error) {
	defer m.callers.begin()()
	return m.Model.Complete(ctx, request)
}

// PrepareWhenIdle does what Prepare does, in the background until Close, and only while no caller needs the model.
// It does nothing with a paid service, or while the settings say not to.
// turn, if set, is tried before each round, so that processes can take turns; it gives nil if another has it.
func (b *Board) PrepareWhenIdle(turn func() (release func())) {
	if b.model == nil || b.config.Phrasings == nil || b.paid {
		return
	}
	b.background.Go(func() {
		const firstPause, laterPause = 2 * time.Second, 30 * time.Second
		var finished *snapshot
		for wait := firstPause; pause(b.open, wait); wait = laterPause {
			if s := b.snapshot(); s != finished && !s.settings.Unprepared && b.prepareRound(s, turn) {
				finished = s
			}
		}
	})
}

// prepareRound gives every fact one phrasing before any gets more.
func (b *Board) prepareRound(s *snapshot, turn func() (release func())) (finished bool) {
	if turn != nil {
		release := turn()
		if release == nil {
			return false
		}
		defer release()
	}
	for _, wanted := range []int{1, variety} {
		for _, fact := range s.phrasable() {
			err := cmp.Or(
				b.open.Err(), b.prepareFact(b.open, s, fact, effort{wanted: wanted, generate: b.generateWhenIdle}),
			)
			if err != nil {
				b.log.Debug("phrasings are prepared later", "cause", err)
				return false
			}
		}
	}
	return true
}

func (b *Board) generateWhenIdle(ctx context.Context, p phrasing) (validate.Judgement, error) {
	for {
		idle, stop := b.callers.whileAway(ctx)
		judged, _, err := b.generate(idle, p)
		yielded := err != nil && errors.Is(context.Cause(idle), errYielded)
		stop(nil)
		if !yielded {
			return judged, err
		}
	}
}
