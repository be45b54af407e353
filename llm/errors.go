package llm

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// Causes of failure that callers can test for.
var (
	ErrBusy    = errors.New("the model is busy")
	ErrTimeout = errors.New("the model is too slow")
	ErrAway    = errors.New("the model server cannot be reached")
	ErrNoKey   = errors.New("the provider needs an API key, and the environment has none; set ANTHROPIC_API_KEY")
	ErrEmpty   = errors.New("the model said nothing")
)

// Servers quote requests in their errors, and requests hold callers' words.
// So no error's text has a server's own words, and any may be logged.

// StatusError is a server's refusal.
type StatusError struct {
	Code       int
	Message    string        // the server's own words, which may quote the request
	RetryAfter time.Duration // zero if the server named none
}

func (e *StatusError) Error() string {
	said := strings.TrimSpace(fmt.Sprintf("the model server answered %d %s", e.Code, http.StatusText(e.Code)))
	if e.Code/100 == 3 {
		return said + ": redirects are not followed; set the URL to the final address"
	}
	return said
}

// replyError is a failure that comes with the status 200.
type replyError struct {
	summary string
	kind    string // the server's name for it, if it has one
	message string // as in StatusError
}

func (e *replyError) Error() string { return e.summary }

func failedInStream(kind, message string) error {
	return &replyError{"the model server failed", kind, message}
}

// WithServerWords adds what the server said to an error. It is for requests that held nothing of a caller's.
func WithServerWords(err error) error {
	if refused, isRefusal := errors.AsType[*StatusError](err); isRefusal && refused.Message != "" {
		return fmt.Errorf("%w (it said: %s)", err, refused.Message)
	}
	if failed, isFailure := errors.AsType[*replyError](err); isFailure && failed.message != "" {
		return fmt.Errorf("%w (it said: %s)", err, failed.message)
	}
	return err
}
