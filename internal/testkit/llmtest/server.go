// Package llmtest is a stand-in for a model server, for tests of faults and timing.
package llmtest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"bbs.example/master/llm"
)

// Call is a request that the server got.
type Call struct {
	URL    string
	Header http.Header
	Body   map[string]json.RawMessage
}

// Server records its requests and leaves the answers to a handler.
type Server struct {
	*httptest.Server
	mu    sync.Mutex
	calls []Call
}

// New starts a server that lasts as long as the test.
func New(tb testing.TB, answer http.HandlerFunc) *Server {
	tb.Helper()
	s := &Server{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		call := Call{URL: r.URL.String(), Header: r.Header}
		body, _ := io.ReadAll(r.Body) // read to the end, so that the server notices a client that leaves
		r.Body = io.NopCloser(bytes.NewReader(body))
		_ = json.Unmarshal(body, &call.Body)
		s.mu.Lock()
		s.calls = append(s.calls, call)
		s.mu.Unlock()
		answer(w, r)
	}))
	tb.Cleanup(s.Close)
	return s
}

// Calls lists the requests so far.
func (s *Server) Calls() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

// Piece is the event that carries one piece of a reply.
func Piece(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return fmt.Sprintf("data: {\"choices\":[{\"delta\":{\"content\":%s}}]}\n\n", quoted)
}

// Done is the event that ends a stream.
const Done = "data: [DONE]\n\n"

// Stream answers with these events and nothing more.
func Stream(events ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		for _, event := range events {
			_, _ = io.WriteString(w, event)
			_ = http.NewResponseController(w).Flush()
		}
	}
}

// Say answers with a whole reply.
func Say(text string) http.HandlerFunc { return Stream(Piece(text), Done) }

// Stall answers with these events and then waits for the client to leave.
func Stall(events ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		Stream(events...)(w, r)
		<-r.Context().Done()
	}
}

// Func is a model with no server, whose reply comes as one piece.
type Func func(ctx context.Context, request llm.Request) (string, error)

// Complete calls the function.
func (f Func) Complete(ctx context.Context, request llm.Request) (llm.Result, error) {
	text, err := f(ctx, request)
	if err == nil && request.OnText != nil {
		err = request.OnText(text)
	}
	return llm.Result{Text: text}, err
}

// Saying is a model that always says the same.
func Saying(text string) Func {
	return func(context.Context, llm.Request) (string, error) { return text, nil }
}
