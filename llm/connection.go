package llm

import (
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/secret"
)

// connection is the HTTP that every provider needs and no client library gives: deadlines, size caps,
// no redirects, and errors that are short, printable and free of secrets.
type connection struct {
	settings Settings
	secrets  secret.Set
	client   *http.Client
}

func newConnection(settings Settings, base *url.URL) connection {
	return connection{settings, secret.Of(base, settings.APIKey), &http.Client{
		// A redirect would take the key and the prompt to a server that the sysop did not name.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			DialContext:         (&net.Dialer{Timeout: settings.ConnectTimeout}).DialContext,
			TLSHandshakeTimeout: settings.ConnectTimeout,
			// A reply takes far longer than a new connection, and an idle one would outlive the board that opened it.
			DisableKeepAlives: true,
		},
	}}
}

// stream sends a request whose answer is an event stream. Closing the body ends the request.
func (c connection) stream(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithCancelCause(request.Context())
	slow := func(what string, limit time.Duration) *time.Timer {
		return time.AfterFunc(limit, func() { cancel(fmt.Errorf("%w: %s %s", ErrTimeout, what, limit)) })
	}
	body := &watchedBody{
		ctx: ctx, cancel: cancel, patience: c.settings.ReadTimeout,
		silence: slow("silent for", c.settings.ReadTimeout), deadline: slow("not done after", c.settings.Timeout),
	}
	response, err := c.client.Do(request.WithContext(ctx))
	if err != nil {
		defer body.Close()
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		return nil, c.away(err)
	}
	body.source, response.Body = response.Body, body
	if err := c.refusal(response); err != nil {
		_ = body.Close()
		return nil, err
	}
	return response, nil
}

func (c connection) away(err error) error {
	if failed := (*url.Error)(nil); errors.As(err, &failed) {
		err = failed.Err // without the URL, whose query may be a secret
	}
	return fmt.Errorf("%w: %s", ErrAway, c.printable(err.Error()))
}

func (c connection) authorise(request *http.Request) {
	key := c.settings.APIKey
	if c.settings.Provider == Anthropic {
		request.Header.Set("X-Api-Key", key)
		request.Header.Set("Anthropic-Version", "2023-06-01")
	} else if key != "" {
		request.Header.Set("Authorization", "Bearer "+key)
	}
}

func (c connection) refusal(response *http.Response) error {
	kind, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type"))
	if response.StatusCode == http.StatusOK && kind == "text/event-stream" {
		return nil
	}
	start, _ := io.ReadAll(io.LimitReader(response.Body, 4<<10)) // the status says enough if this fails
	message := errorMessage(start)
	if message == "" {
		message = string(start)
	}
	if response.StatusCode/100 == 2 {
		summary := fmt.Sprintf("the model server sent %q, not an event stream; check the URL", c.printable(kind))
		return &replyError{summary: summary, message: c.printable(message)}
	}
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	return &StatusError{
		Code: response.StatusCode, Message: c.printable(message), RetryAfter: time.Duration(seconds) * time.Second,
	}
}

// printable makes a server's words fit to show. Some servers repeat the key or the address that they refuse.
func (c connection) printable(message string) string {
	return text.Limit(c.secrets.Hide(text.Limit(message, 1000)), 200)
}

// watchedBody gives up on a server that goes silent or never finishes.
type watchedBody struct {
	source   io.ReadCloser
	ctx      context.Context
	cancel   context.CancelCauseFunc
	patience time.Duration
	silence  *time.Timer
	deadline *time.Timer
}

func (b *watchedBody) Read(p []byte) (int, error) {
	b.silence.Reset(b.patience)
	n, err := b.source.Read(p)
	b.silence.Stop() // time that our own reader takes is not the server's silence
	if err != nil && b.ctx.Err() != nil {
		err = context.Cause(b.ctx)
	}
	return n, err
}

func (b *watchedBody) Close() error {
	b.silence.Stop()
	b.deadline.Stop()
	b.cancel(nil)
	if b.source == nil {
		return nil
	}
	return b.source.Close()
}
