package server

import (
	"context"
	"crypto/subtle"
	_ "embed"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"bbs.example/master/internal/server/api"
)

//go:embed openapi.yaml
var openAPI string

const maxHeader = 8 << 10

func (s *Server) apiRoutes() http.Handler {
	routes := http.NewServeMux()
	trust := api.Local
	if s.config.Token != "" {
		trust = api.Full
	}
	s.addAPI(routes, s.guarded, func(r *http.Request) api.Client {
		return api.Client{Via: HTTP, Address: originOf(addressOf(r.RemoteAddr)), Trust: trust}
	})
	routes.Handle(
		"GET /metrics",
		s.guarded(promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4})),
	)
	for _, path := range []string{"GET /health", "GET /healthz"} {
		routes.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			respond(w, http.StatusOK, []byte(`{"status":"ok"}`+"\n"))
		})
	}
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		fail(w, http.StatusNotFound, "this is the API, which /openapi.yaml describes; --web PORT serves the help page")
	})
	routes.HandleFunc("GET /openapi.yaml", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/yaml")
		_, _ = io.WriteString(w, openAPI) // the client may have gone
	})
	return http.NewCrossOriginProtection().Handler(routes)
}

// serveHTTP answers until the server closes, and then lets requests finish for as long as the context lasts.
func (s *Server) serveHTTP(ctx context.Context, listener net.Listener, routes http.Handler) {
	web := &http.Server{
		Handler:     s.timed(routes),
		BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: handshakeTime, WriteTimeout: handshakeTime, IdleTimeout: time.Minute,
		MaxHeaderBytes: maxHeader,
		ErrorLog:       slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn),
	}
	if err := web.Serve(listener); !errors.Is(err, net.ErrClosed) {
		s.config.Log.Error("HTTP has stopped", "cause", err)
	}
	if errors.Is(web.Shutdown(ctx), context.Canceled) {
		_ = web.Close() // its listener is closed already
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
	respond(w, status, (&api.Refusal{Message: message}).JSON())
}

func respond(w http.ResponseWriter, status int, json []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(json) // the client may have gone
}
