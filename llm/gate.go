package llm

import (
	"context"
	"time"
)

// Slots limits how many requests run at once.
type Slots interface {
	// Acquire waits for a free slot, or until the context ends.
	Acquire(ctx context.Context) (release func(), err error)
}

type localSlots chan struct{}

// NewSlots returns n slots for the goroutines of this process.
func NewSlots(n int) Slots { return make(localSlots, n) }

func (s localSlots) Acquire(ctx context.Context) (func(), error) {
	select {
	case s <- struct{}{}:
		return func() { <-s }, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

type gate struct {
	model Model
	slots Slots
	wait  time.Duration
}

// Gate makes each request wait for a slot. One that has waited too long fails with ErrBusy.
func Gate(model Model, slots Slots, wait time.Duration) Model { return gate{model, slots, wait} }

func (g gate) Complete(ctx context.Context, request Request) (Result, error) {
	waiting, stop := context.WithTimeoutCause(ctx, g.wait, ErrBusy)
	release, err := g.slots.Acquire(waiting)
	stop()
	if err != nil {
		return Result{}, err
	}
	defer release()
	return g.model.Complete(ctx, request)
}
