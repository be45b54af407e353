package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"bbs.example/master/internal/server/api"
)

// addAPI routes the API's actions, for clients that clientOf describes.
func (s *Server) addAPI(
	routes *http.ServeMux,
	guard func(http.Handler) http.Handler,
	clientOf func(*http.Request) api.Client,
) {
	service := api.New(s.config.Door, s.config.Log)
	for _, action := range api.Actions() {
		method := http.MethodPost
		if action == "topics" {
			method = http.MethodGet
		}
		routes.Handle(method+" /v1/"+action, guard(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			s.carryOut(w, r, service, action, clientOf(r))
		})))
		routes.HandleFunc("/v1/"+action, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Allow", method)
			fail(w, http.StatusMethodNotAllowed, "use "+method+" here")
		})
	}
	routes.HandleFunc("/v1/", func(w http.ResponseWriter, _ *http.Request) {
		fail(w, http.StatusNotFound, "after /v1/ comes one of "+strings.Join(api.Actions(), ", "))
	})
}

func (s *Server) carryOut(
	w http.ResponseWriter,
	r *http.Request,
	service *api.Service,
	action string,
	client api.Client,
) {
	request, refused := requestOf(w, r)
	events := &eventStream{w: w}
	if strings.Contains(r.Header.Get("Accept"), "text/event-stream") && (action == "ask" || action == "say") {
		client.OnText = events.sendText
	}
	var response []byte
	if refused == nil {
		response, refused = service.Do(r.Context(), client, action, request)
	}
	switch {
	case refused != nil:
		if refused.RetryAfter > 0 {
			s.metrics.refused.WithLabelValues("rate").Inc()
			w.Header().Set("Retry-After", strconv.Itoa(refused.RetryAfter))
		}
		respond(w, refused.Status, refused.JSON())
	case client.OnText != nil:
		events.send("answer", response)
	default:
		respond(w, http.StatusOK, response)
	}
}

// requestOf is the body, or for a GET its query as JSON.
func requestOf(w http.ResponseWriter, r *http.Request) ([]byte, *api.Refusal) {
	if r.Method == http.MethodPost {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, api.MaxRequest))
		if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
			return nil, api.TooLarge()
		}
		return body, nil // one that broke off is no JSON
	}
	fields := map[string]json.RawMessage{}
	for name, values := range r.URL.Query() {
		fields[name], _ = json.Marshal(values[0]) // a text cannot fail
		if level, err := strconv.Atoi(values[0]); name == "level" && err == nil {
			fields[name] = strconv.AppendInt(nil, int64(level), 10)
		}
	}
	request, _ := json.Marshal(fields)
	return request, nil
}

// eventStream sends server-sent events. It begins with the first, so that a refusal can still have its own status.
type eventStream struct {
	w       http.ResponseWriter
	isBegun bool
}

func (e *eventStream) sendText(words string) {
	line, _ := json.Marshal(map[string]string{"text": words}) // a text cannot fail
	e.send("text", append(line, '\n'))
}

func (e *eventStream) send(name string, line []byte) {
	if !e.isBegun {
		e.isBegun = true
		e.w.Header().Set("Content-Type", "text/event-stream")
		e.w.Header().Set("Cache-Control", "no-store")
		e.w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold the words back
	}
	controller := http.NewResponseController(e.w)
	// A client that has gone ends the request's context.
	_ = controller.SetWriteDeadline(time.Now().Add(handshakeTime))
	fmt.Fprintf(e.w, "event: %s\ndata: %s\n", name, line)
	_ = controller.Flush()
}
