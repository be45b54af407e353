package server

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html"
	"io"
	"mime"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"bbs.example/master/internal/server/api"
	"bbs.example/master/internal/text"
)

var (
	//go:embed page.html
	pageMarkup string
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
)

// pageRoutes has a listener of its own, so that a proxy in front of it can open nothing else to the public.
func (s *Server) pageRoutes() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", s.page)
	s.addAPI(routes, onlyJSON, func(r *http.Request) api.Client {
		return api.Client{Via: Web, Address: s.visitorOf(r), Trust: api.Public}
	})
	return routes
}

func (s *Server) page(w http.ResponseWriter, _ *http.Request) {
	board := s.config.Door.Settings()
	framers := strings.Join(append([]string{"'self'"}, board.Serve.FrameSites...), " ")
	header := w.Header()
	header.Set("Content-Type", "text/html; charset=utf-8")
	header.Set("Content-Security-Policy", "default-src 'none'; connect-src 'self'; img-src data:; base-uri 'none'; "+
		"form-action 'none'; style-src "+digest(pageStyle)+"; script-src "+digest(pageScript)+
		"; frame-ancestors "+framers)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cache-Control", "no-cache")
	name := html.EscapeString(cmp.Or(text.Line(board.Name), "Bulletin board"))
	filled := strings.NewReplacer("{{name}}", name, "{{style}}", pageStyle, "{{script}}", pageScript)
	_, _ = io.WriteString(w, filled.Replace(pageMarkup)) // the client may have gone
}

func digest(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// onlyJSON keeps other sites from having their visitors' browsers post here, as those must first ask for this type.
func onlyJSON(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")) // a malformed one is none
		if r.Method == http.MethodPost && kind != "application/json" {
			fail(w, http.StatusUnsupportedMediaType, "send Content-Type: application/json")
			return
		}
		next.ServeHTTP(w, r)
	})
}

// visitorOf is the address that a request came from, before any of our own proxies.
// Each proxy adds its client to X-Forwarded-For, so what stands further left is only the visitor's own word.
func (s *Server) visitorOf(r *http.Request) string {
	address, serve := addressOf(r.RemoteAddr), s.config.Door.Settings().Serve
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		earlier, isAddress := addressIn(strings.TrimSpace(hop))
		if !serve.IsProxy(address) || !isAddress {
			break
		}
		address = earlier
	}
	return originOf(address)
}

// addressIn takes an address with or without a port.
func addressIn(hop string) (address netip.Addr, isAddress bool) {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr().Unmap(), true
	}
	address, err := netip.ParseAddr(hop)
	return address.Unmap(), err == nil
}
