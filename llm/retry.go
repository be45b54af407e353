package llm

import (
	"context"
	"errors"
	"net/http"
	"time"
)

// Retry asks once more after a 429, a 5xx or a timeout, unless text has been passed on.
// It goes outside a Gate, so that a request holds no slot while it pauses.
type Retry struct {
	Model   Model
	Pause   time.Duration // or the server's Retry-After, if that is longer
	Timeout time.Duration // of each attempt, and the longest pause that is worth making
}

// Complete implements Model.
func (r Retry) Complete(ctx context.Context, request Request) (Result, error) {
	result, err := r.attempt(ctx, request)
	pause, passing := r.Pause, errors.Is(err, ErrTimeout) || errors.Is(err, context.DeadlineExceeded)
	if refused := (*StatusError)(nil); errors.As(err, &refused) {
		pause, passing = max(pause, refused.RetryAfter), refused.Code == http.StatusTooManyRequests || refused.Code >= http.StatusInternalServerError
	}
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

func (r Retry) attempt(ctx context.Context, request Request) (Result, error) {
	ctx, stop := context.WithTimeout(ctx, r.Timeout)
	defer stop()
	return r.Model.Complete(ctx, request)
}
