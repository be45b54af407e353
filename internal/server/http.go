package server

import (
	"context"
	"crypto/subtle"
	_ "embed"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"
)

//go:embed openapi.yaml
var openAPI string

const maxBody, maxHeader = 16 << 10, 8 << 10

func (s *Server) webServer(ctx context.Context) *http.Server {
	routes := http.NewServeMux()
	routes.Handle("POST /v1/ask", s.guarded(http.HandlerFunc(s.ask)))
	routes.Handle(
		"GET /metrics",
		s.guarded(promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4})),
	)
	for _, path := range []string{"GET /health", "GET /healthz"} {
		routes.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			respond(w, http.StatusOK, map[string]string{"status": "ok"})
		})
	}
	routes.HandleFunc("GET /openapi.yaml", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/yaml")
		_, _ = io.WriteString(w, openAPI) // the client may have gone
	})
	return &http.Server{
		Handler:     http.NewCrossOriginProtection().Handler(s.timed(routes)),
		BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: handshakeTime, WriteTimeout: handshakeTime, IdleTimeout: time.Minute,
		MaxHeaderBytes: maxHeader,
		ErrorLog:       slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn),
	}
}

// timed gives a request the time that the board's settings allow now.
func (s *Server) timed(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		callers := s.config.Door.Settings().Callers
		deadline := time.Now().Add(handshakeTime + callers.Patience + callers.Stall)
		_ = http.NewResponseController(w).SetWriteDeadline(deadline) // this fails only on a closed connection
		next.ServeHTTP(w, r)
	})
}

// guarded asks for the token, if there is one. Without one the server is on loopback, and a request must name it so:
// otherwise a web page could reach it by pointing its own host name there.
func (s *Server) guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		scheme, offered, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		host := (&url.URL{Host: r.Host}).Hostname()
		switch {
		case s.config.Token == "" && host != "" && host != "localhost" && !net.ParseIP(host).IsLoopback():
			fail(w, http.StatusForbidden, "without MASTER_HTTP_TOKEN, the API answers only as localhost")
		case s.config.Token != "" &&
			(!strings.EqualFold(scheme, "Bearer") ||
				subtle.ConstantTimeCompare([]byte(offered), []byte(s.config.Token)) != 1):
			w.Header().Set("WWW-Authenticate", "Bearer")
			fail(w, http.StatusUnauthorized, "send the token as Authorization: Bearer TOKEN")
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func fail(w http.ResponseWriter, status int, message string) {
	respond(w, status, map[string]string{"error": message})
}

func respond[T askResponse | map[string]string](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(body) // the client may have gone
}
