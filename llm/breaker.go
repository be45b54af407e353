package llm

import (
	"context"
	"errors"
	"sync"
	"time"
)

// ErrBreakerOpen says that the server was not tried, because it has just kept a request waiting for nothing.
var ErrBreakerOpen = errors.New("the model server did not answer a moment ago, and is being left alone")

const breakerTime = 30 * time.Second

// Shared is what the users of a model server have in common, within a process or between several.
type Shared interface {
	// Slots is the limit of n requests at once.
	Slots(n int) Slots
	// Mark notes that something has just happened, and Marked says when it last did.
	Mark(event string)
	Marked(event string) time.Time
}

// private is Shared by nobody.
type private struct {
	mu     sync.Mutex
	marked time.Time
}

func (*private) Slots(n int) Slots { return NewSlots(n) }

func (p *private) Mark(string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.marked = time.Now()
}

func (p *private) Marked(string) time.Time {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.marked
}

// breaker spares callers a dead server's timeouts. One that refuses at once costs no wait, and is tried every time.
type breaker struct {
	model  Model
	shared Shared
	event  string
}

func (r breaker) Complete(ctx context.Context, request Request) (Result, error) {
	if since := time.Since(r.shared.Marked(r.event)); since >= 0 && since < breakerTime {
		return Result{}, ErrBreakerOpen
	}
	const noticeable = 500 * time.Millisecond
	start := time.Now()
	result, err := r.model.Complete(ctx, request)
	// A context that has ended is one caller's impatience, and says nothing of the server.
	failed := ctx.Err() == nil && (errors.Is(err, ErrTimeout) || errors.Is(err, ErrAway))
	if failed && result.Text == "" && time.Since(start) >= noticeable {
		r.shared.Mark(r.event)
	}
	return result, err
}
