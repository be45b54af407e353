package live

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/text"
)

const (
	maxPages      = 200
	maxRetryAfter = 24 * time.Hour
)

// webSource is a source on the network.
type webSource struct {
	reader
	address string
	token   string
}

// apiAddress turns a GitHub repository's page into its API's address, and asks forges for their largest pages.
func apiAddress(spec Spec) string {
	address, err := url.Parse(spec.URL)
	if err != nil || spec.Kind == Catalog {
		return spec.URL
	}
	if address.Scheme == "webcal" {
		address.Scheme = "https"
	}
	repository := strings.TrimSuffix(strings.TrimSuffix(address.Path, "/"), "/releases")
	if address.Host == "github.com" && strings.Count(repository, "/") == 2 {
		address.Host, address.Path = "api.github.com", "/repos"+repository+"/releases"
	}
	if strings.Contains(address.Path, "/repos/") && address.RawQuery == "" {
		address.RawQuery = "per_page=100&limit=50" // GitHub's name and Gitea's
	}
	return address.String()
}

func (s webSource) Fetch(ctx context.Context, tag string) (Content, error) {
	page, err := url.Parse(s.address)
	if err != nil {
		return Content{}, errors.New("the URL is malformed")
	}
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, ResponseHeaderTimeout: 20 * time.Second}
	defer transport.CloseIdleConnections()
	client := &http.Client{Transport: tokenSender{transport, page, s.token}}
	var all Content
	for seen := map[string]bool{}; page != nil && !seen[page.String()]; tag = "" {
		if seen[page.String()] = true; len(seen) > maxPages || len(all.Titles) > maxItems {
			all.Skipped = append(all.Skipped, fmt.Sprintf("pages after the first %d", len(seen)-1))
			break
		}
		body, response, err := s.get(ctx, client, page, tag) //nolint:bodyclose // get has closed it
		if err != nil {
			return Content{}, err
		}
		content, next, err := s.read(ctx, document{name: shortAddress(s.address), mediaType: response.Header.Get("Content-Type"), body: body})
		if err != nil {
			return Content{}, err
		}
		if len(seen) == 1 {
			all.Tag = response.Header.Get("ETag") + "\n" + response.Header.Get("Last-Modified")
		}
		all.Titles, all.Events, all.Skipped = append(all.Titles, content.Titles...), append(all.Events, content.Events...), append(all.Skipped, content.Skipped...)
		if page = nil; cmp.Or(next, nextLink(response)) != "" {
			if page, err = response.Request.URL.Parse(cmp.Or(next, nextLink(response))); err != nil {
				return Content{}, errors.New("the link to the next page is malformed")
			}
		}
	}
	return all, nil
}

var nextPattern = text.Pattern(`<([^>]*)>[^,<]*\brel="?next\b`)

func nextLink(response *http.Response) string {
	if match := nextPattern().FindStringSubmatch(strings.Join(response.Header.Values("Link"), ",")); match != nil {
		return match[1]
	}
	return ""
}

// get returns a page's body, and its response with the body closed.
func (s webSource) get(ctx context.Context, client *http.Client, page *url.URL, tag string) ([]byte, *http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, page.String(), nil)
	if err != nil {
		return nil, nil, errors.New("the URL is malformed")
	}
	request.Header.Set("User-Agent", "master (a bulletin board's help desk)")
	entity, modified, _ := strings.Cut(tag, "\n")
	if entity != "" {
		request.Header.Set("If-None-Match", entity)
	}
	if modified != "" {
		request.Header.Set("If-Modified-Since", modified)
	}
	response, err := client.Do(request)
	if failed := (*url.Error)(nil); errors.As(err, &failed) {
		return nil, nil, failed.Err // without the URL
	}
	defer response.Body.Close()
	body, err := files.ReadAll(response.Body, maxBody)
	switch {
	case response.StatusCode == http.StatusNotModified && entity+modified != "":
		return nil, nil, ErrUnchanged
	case response.StatusCode != http.StatusOK:
		return nil, nil, s.refusal(response, body)
	case err != nil:
		return nil, nil, fmt.Errorf("the body: %w", err)
	}
	return body, response, nil
}

func (s webSource) refusal(response *http.Response, body []byte) error {
	said := fmt.Sprintf("the server answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	var object struct{ Message string }
	if json.Unmarshal(body, &object) == nil && object.Message != "" {
		if s.token != "" {
			object.Message = strings.ReplaceAll(object.Message, s.token, "[token]")
		}
		said += ": " + text.Limit(object.Message, 120)
	}
	if wait := retryAfter(response.Header); wait > 0 {
		return &RetryError{At: time.Now().Add(min(wait, maxRetryAfter)), Cause: errors.New(said)}
	}
	return errors.New(said)
}

func retryAfter(header http.Header) time.Duration {
	if seconds, err := strconv.ParseInt(header.Get("Retry-After"), 10, 32); err == nil || errors.Is(err, strconv.ErrRange) {
		return time.Duration(seconds) * time.Second
	}
	if at, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return time.Until(at)
	}
	if reset, err := strconv.ParseInt(header.Get("X-RateLimit-Reset"), 10, 64); err == nil && header.Get("X-RateLimit-Remaining") == "0" {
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
