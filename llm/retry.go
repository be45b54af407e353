package llm

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"
)

// Retry asks once more after a 429, a 5xx or a timeout, unless text has been passed on.
type Retry struct {
	Pause   time.Duration // or the server's Retry-After, if that is longer
	Timeout time.Duration // of each attempt, and the longest pause that is worth making
}

// Wrap gives a model these retries. The zero Retry gives it none.
func (r Retry) Wrap(model Model) Model {
	if r == (Retry{}) {
		return model
	}
	return retrying{r, model}
}

// retrying goes outside the gate, so that a request holds no slot while it pauses.
type retrying struct {
	Retry
	model Model
}

func (r retrying) Complete(ctx context.Context, request Request) (Result, error) {
	result, err := r.attempt(ctx, request)
	after, passing := MayPass(err)
	pause := max(r.Pause, after)
	passing = passing && !errors.Is(err, ErrAway) && !errors.Is(err, ErrBusy) // somebody is waiting
	if !passing || pause > max(r.Pause, r.Timeout) || request.OnText != nil && result.Text != "" {
		return result, err
	}
	select {
	case <-time.After(pause):
		return r.attempt(ctx, request)
	case <-ctx.Done():
		return result, err
	}
}

// MayPass reports whether a failure is of a kind that may be gone at the next try,
// and how long the server asked to be left.
func MayPass(err error) (after time.Duration, passing bool) {
	if refused, isRefusal := errors.AsType[*StatusError](err); isRefusal {
		return refused.RetryAfter, refused.Code == http.StatusTooManyRequests ||
			refused.Code >= http.StatusInternalServerError
	}
	if errors.Is(err, ErrBreakerOpen) {
		return breakerTime, true
	}
	return 0, slices.ContainsFunc(
		[]error{ErrTimeout, ErrAway, ErrBusy, errBroken, context.DeadlineExceeded},
		func(cause error) bool { return errors.Is(err, cause) },
	)
}

func (r retrying) attempt(ctx context.Context, request Request) (Result, error) {
	ctx, stop := context.WithTimeout(ctx, r.Timeout)
	defer stop()
	return r.model.Complete(ctx, request)
}
