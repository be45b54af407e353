package live

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func site(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func TestPagesAreFollowedAndTheTokenStaysWithItsOrigin(t *testing.T) {
	elsewhere := site(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Empty(t, r.Header.Get("Authorization")+r.Referer())
		_, _ = io.WriteString(w, `[{"tag_name": "v3.0", "published_at": "2026-03-01T10:00:00Z"}]`)
	})
	forge := site(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "Bearer t0ken", r.Header.Get("Authorization"))
		if r.URL.Query().Get("page") == "2" {
			http.Redirect(w, r, elsewhere, http.StatusFound)
			return
		}
		assert.Equal(t, "100", r.URL.Query().Get("per_page"))
		w.Header().Set("Link", `<?page=9>; rel="last", <?page=2>; rel="next"`)
		_, _ = io.WriteString(w, `[{"tag_name": "v1.0", "published_at": "2026-01-01T10:00:00Z"}]`)
	})
	k := keeperAt(Site{Getenv: func(name string) string { return map[string]string{"FORGE": "t0ken\r"}[name] }},
		Spec{Kind: Releases, URL: forge + "/api/v1/repos/us/rover/releases", TokenEnv: "FORGE"})
	assert.Equal(t, 2, refresh(t, k).Items)
	assert.Equal(t, "rover is at version 3.0, released on 2026-03-01.", fact(k, "title:rover").Text)
}

func TestRequestsAreConditional(t *testing.T) {
	k := keeperOf(Spec{Kind: Releases, URL: site(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("If-None-Match") == `"v1"` && r.Header.Get("If-Modified-Since") == "then" {
			w.WriteHeader(http.StatusNotModified)
			return
		}
		w.Header().Set("ETag", `"v1"`)
		w.Header().Set("Last-Modified", "then")
		w.Header().Set("Content-Type", "application/rss+xml; charset=ISO-8859-2")
		_, _ = io.WriteString(w, rss("\xd5s"))
	})})
	assert.False(t, refresh(t, k).Unchanged)
	assert.True(t, refresh(t, k).Unchanged)
	assert.Equal(t, "The latest releases: Ős.", fact(k, "releases").Text)
}

func TestAFailureKeepsTheLastGoodFacts(t *testing.T) {
	for want, fault := range map[string]http.HandlerFunc{
		"500": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) },
		"unexpected EOF": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "9999")
			_, _ = io.WriteString(w, rss("B"))
		},
		"EOF": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"429": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", "3600")
			w.WriteHeader(http.StatusTooManyRequests)
		},
		"rate limit": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("X-RateLimit-Remaining", "0")
			w.Header().Set("X-RateLimit-Reset", fmt.Sprint(time.Now().Add(time.Hour).Unix()))
			http.Error(w, `{"message": "API rate limit exceeded"}`, http.StatusForbidden)
		},
	} {
		var requests atomic.Int32
		k := keeperOf(Spec{Kind: Releases, URL: site(t, func(w http.ResponseWriter, r *http.Request) {
			if requests.Add(1) > 1 {
				fault(w, r)
				return
			}
			_, _ = io.WriteString(w, rss("A"))
		}) + "/feed?key=secret"})
		require.NoError(t, refresh(t, k).Err)
		for range 2 {
			err := refresh(t, k).Err
			require.ErrorContains(t, err, want)
			assert.NotContains(t, err.Error(), "secret")
			assert.Equal(t, "The latest releases: A.", fact(k, "releases").Text)
		}
		if want == "429" || want == "rate limit" {
			assert.EqualValues(t, 2, requests.Load(), "the source asked for time")
		}
	}
}

type sourceFunc func(context.Context) (Content, error)

func (f sourceFunc) Fetch(ctx context.Context, _ string) (Content, error) { return f(ctx) }

func TestAStalledSourceHoldsUpNoOtherAndIsCutOff(t *testing.T) {
	on(t, func(t *testing.T) {
		k := NewKeeper([]Feed{
			{
				Name: "stalled",
				Source: sourceFunc(func(ctx context.Context) (Content, error) {
					<-ctx.Done()
					return Content{}, ctx.Err()
				}),
			},
			{
				Name: "own",
				Kind: Catalog,
				Source: sourceFunc(func(context.Context) (Content, error) {
					return Content{Titles: []Title{{Name: "<i>A</i>"}}}, nil
				}),
			},
		}, nil, time.UTC)
		start, took := time.Now(), map[string]time.Duration{}
		require.NoError(t, k.Refresh(t.Context(), func(outcome Outcome) { took[outcome.Feed] = time.Since(start) }))
		assert.Equal(t, map[string]time.Duration{"own": 0, "stalled": fetchTimeout}, took)
		assert.Equal(t, "In the catalog: A.", fact(k, "catalog").Text)
	})
}

func TestFailuresBackOff(t *testing.T) {
	on(t, func(t *testing.T) {
		start := time.Now()
		var tried []int
		k := NewKeeper([]Feed{{Name: "down", Source: sourceFunc(func(context.Context) (Content, error) {
			tried = append(tried, int(time.Since(start).Minutes()))
			return Content{}, errors.New("down")
		})}}, nil, time.UTC)
		for range 20 {
			require.NoError(t, k.RefreshDue(t.Context(), func(Outcome) {}))
			time.Sleep(time.Minute)
		}
		assert.Equal(t, []int{0, 1, 3, 7, 15}, tried)
	})
}
