// Package server offers a door over telnet, SSH, RLogin, HTTP and IRC, and as a web page.
package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"bbs.example/master/door"
	"bbs.example/master/internal/files/state"
	"bbs.example/master/internal/server/irc"
	"bbs.example/master/settings"
)

// The protocols, by the names that flags, logs and metrics give them.
const (
	Telnet  = "telnet"
	PETSCII = "petscii"
	ATASCII = "atascii"
	SSH     = "ssh"
	RLogin  = "rlogin"
	HTTP    = "http"
	Web     = "web"
	IRC     = "irc"
)

// handshakeTime is how long a client has to say who it is.
const handshakeTime = 10 * time.Second

// Config says what to serve.
type Config struct {
	Addresses    map[string]string // by protocol
	Door         *door.Door
	Token        string // if set, the HTTP API needs it
	RLoginSecret string // if set, a board that gives it is believed about its callers
	IRCLogin     irc.Login
	State        state.Dir // keeps the SSH host keys; with none, each start has new ones
	Log          *slog.Logger
}

// Server is a set of open listeners.
type Server struct {
	config     Config
	listeners  map[string]net.Listener
	gate       *gate
	metrics    *metrics
	pasteSlots chan struct{}
	sshConfig  *ssh.ServerConfig
	bot        *irc.Bot
	closing    chan struct{}
}

// Listen opens each address that is set. One with no host is on loopback.
func Listen(config Config) (*Server, error) {
	s := &Server{config: config, listeners: map[string]net.Listener{}, closing: make(chan struct{})}
	s.gate = newGate(func() settings.Serve { return config.Door.Settings().Serve })
	s.pasteSlots = make(chan struct{}, mostPasting)
	s.metrics = newMetrics(s.gate)
	config.Door.OnAnswer = s.metrics.answered
	var problems []error
	for protocol, address := range config.Addresses {
		if err := s.listen(protocol, address); err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", protocol, err))
		}
	}
	if err := errors.Join(problems...); err != nil {
		s.stopListening()
		return nil, err
	}
	return s, nil
}

func (s *Server) listen(protocol, address string) (err error) {
	if protocol == IRC {
		s.bot, err = irc.New(s.config.Door, address, s.config.IRCLogin, s.config.Log)
		return err
	}
	if _, err := strconv.Atoi(address); err == nil {
		address = ":" + address
	}
	if host, port, err := net.SplitHostPort(address); err == nil && host == "" {
		address = net.JoinHostPort("127.0.0.1", port)
	}
	resolved, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return err
	}
	if protocol == HTTP && !resolved.IP.IsLoopback() && s.config.Token == "" {
		return fmt.Errorf("%s is open to other machines, so the API needs a token; set MASTER_HTTP_TOKEN", address)
	}
	if secret := s.config.RLoginSecret; protocol == RLogin && secret != "" && len(secret) < shortestSecret {
		return fmt.Errorf("MASTER_RLOGIN_SECRET could be guessed; make it at least %d characters", shortestSecret)
	}
	if protocol == SSH {
		if s.sshConfig, err = newSSHConfig(s.config.State); err != nil {
			return err
		}
	}
	listener, err := net.ListenTCP("tcp", resolved)
	if err != nil {
		return err
	}
	s.listeners[protocol] = &gatedListener{
		Listener: listener, gate: s.gate, refuse: func(conn net.Conn) { s.refuse(protocol, conn) },
	}
	return nil
}

// refuse tells a caller, in the protocol's own way, that there is no room.
func (s *Server) refuse(protocol string, conn net.Conn) {
	s.metrics.refused.WithLabelValues("connections").Inc()
	const message = "All lines are busy. Please call again in a moment.\r\n"
	const unavailable = "HTTP/1.1 503 Service Unavailable\r\nRetry-After: 1\r\nConnection: close\r\n\r\n"
	said := map[string]string{RLogin: "\x01", HTTP: unavailable, Web: unavailable}[protocol] + message
	if protocol == PETSCII || protocol == ATASCII {
		said = strings.ToUpper(said)
	}
	_, _ = io.WriteString(conn, said) // a fresh socket's buffer has room, so this cannot block
}

// Addr is where a protocol is served, or nil.
func (s *Server) Addr(protocol string) net.Addr {
	if listener := s.listeners[protocol]; listener != nil {
		return listener.Addr()
	}
	return nil
}

func (s *Server) stopListening() {
	for _, listener := range s.listeners {
		_ = listener.Close() // nothing is buffered in a listener
	}
}

// Serve answers until the context ends. Then it takes no new callers, lets replies under way finish, and says goodbye.
func (s *Server) Serve(ctx context.Context) {
	calls, cutOff := context.WithCancel(context.WithoutCancel(ctx))
	defer cutOff()
	var running sync.WaitGroup
	for protocol, handle := range map[string]func(context.Context, net.Conn){
		Telnet: s.telnetIn(""), PETSCII: s.telnetIn(door.PETSCII), ATASCII: s.telnetIn(door.ATASCII),
		SSH: s.ssh, RLogin: s.rlogin,
	} {
		if listener := s.listeners[protocol]; listener != nil {
			running.Go(func() { s.accept(calls, listener, &running, handle) })
		}
	}
	for protocol, routes := range map[string]func() http.Handler{HTTP: s.apiRoutes, Web: s.pageRoutes} {
		if listener := s.listeners[protocol]; listener != nil {
			running.Go(func() { s.serveHTTP(calls, listener, routes()) })
		}
	}
	if s.bot != nil {
		running.Go(func() { s.bot.Run(ctx) })
	}

	<-ctx.Done()
	close(s.closing)
	s.stopListening()
	defer time.AfterFunc(s.config.Door.Settings().Callers.Patience+2*time.Second, cutOff).Stop()
	running.Wait()
}

func (s *Server) accept(
	ctx context.Context, listener net.Listener, running *sync.WaitGroup, handle func(context.Context, net.Conn),
) {
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil { // out of descriptors, most likely
			s.config.Log.Warn("a call could not be taken", "cause", err)
			time.Sleep(time.Second)
			continue
		}
		running.Go(func() {
			defer conn.Close()
			defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
			handle(ctx, conn)
		})
	}
}
