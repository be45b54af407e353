package live

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/secret"
)

const maxRetryAfter = 24 * time.Hour

// website gets the pages of one fetch.
type website struct {
	origin    *url.URL
	secrets   secret.Set
	client    *http.Client
	transport *http.Transport
	bytesLeft int // for all its pages
}

func newWebsite(origin *url.URL, token string) *website {
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, ResponseHeaderTimeout: 20 * time.Second}
	return &website{
		origin: origin, secrets: secret.Of(origin, token), bytesLeft: maxBody,
		client: &http.Client{Transport: tokenSender{transport, origin, token}}, transport: transport,
	}
}

func (w *website) close() { w.transport.CloseIdleConnections() }

// withoutSecrets keeps of an error only what a keeper acts on. Any part of its text may be the server's echo.
func (w *website) withoutSecrets(err error) error {
	if err == nil || errors.Is(err, ErrUnchanged) {
		return err
	}
	hidden := errors.New(w.secrets.Hide(text.Limit(err.Error(), 1000)))
	if refused, isRefusal := errors.AsType[*refusal](err); isRefusal && refused.wait > 0 {
		return &RetryError{At: time.Now().Add(min(refused.wait, maxRetryAfter)), Cause: hidden}
	}
	return hidden
}

type response struct {
	address *url.URL // after any redirects
	header  http.Header
	body    []byte
}

var errTooLarge = fmt.Errorf("it is larger than %d MiB in all, which is the limit", maxBody>>20)

func (w *website) get(ctx context.Context, address *url.URL, tag string) (response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return response{}, errors.New("the URL is malformed")
	}
	request.Header.Set("User-Agent", "master (a bulletin board's help desk)")
	entity, modified, _ := strings.Cut(tag, "\n")
	if entity != "" {
		request.Header.Set("If-None-Match", entity)
	}
	if modified != "" {
		request.Header.Set("If-Modified-Since", modified)
	}
	got, err := w.client.Do(request)
	if failed, isURLError := errors.AsType[*url.Error](err); isURLError {
		return response{}, failed.Err // without the URL
	}
	defer got.Body.Close()
	body, err := io.ReadAll(io.LimitReader(got.Body, int64(w.bytesLeft)+1))
	w.bytesLeft -= len(body)
	switch {
	case got.StatusCode == http.StatusNotModified && entity+modified != "":
		return response{}, ErrUnchanged
	case got.StatusCode != http.StatusOK:
		var said struct{ Message string }
		_ = json.Unmarshal(body, &said) // the status says enough without it
		return response{}, &refusal{got.StatusCode, text.Limit(said.Message, 120), retryAfter(got.Header)}
	case err != nil:
		return response{}, fmt.Errorf("the body: %w", err)
	case w.bytesLeft < 0:
		return response{}, errTooLarge
	}
	return response{got.Request.URL, got.Header, body}, nil
}

type refusal struct {
	status  int
	message string
	wait    time.Duration
}

func (r *refusal) Error() string {
	return strings.TrimSuffix(
		fmt.Sprintf("the server answered %d %s: %s", r.status, http.StatusText(r.status), r.message), ": ",
	)
}

func retryAfter(header http.Header) time.Duration {
	seconds, err := strconv.ParseInt(header.Get("Retry-After"), 10, 32)
	if err == nil || errors.Is(err, strconv.ErrRange) {
		return time.Duration(seconds) * time.Second
	}
	if at, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return time.Until(at)
	}
	reset, err := strconv.ParseInt(header.Get("X-RateLimit-Reset"), 10, 64)
	if err == nil && header.Get("X-RateLimit-Remaining") == "0" {
		return time.Until(time.Unix(reset, 0))
	}
	return 0
}

// tokenSender adds the token to requests for one origin. net/http's own rule for redirects would also give it
// to another port or a subdomain.
type tokenSender struct {
	next   http.RoundTripper
	origin *url.URL
	token  string
}

func (t tokenSender) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Del("Referer") // a redirect would pass on the first URL, query and all
	if t.token != "" && request.URL.Scheme == t.origin.Scheme && strings.EqualFold(request.URL.Host, t.origin.Host) {
		request.Header.Set("Authorization", "Bearer "+t.token)
	}
	return t.next.RoundTrip(request)
}
