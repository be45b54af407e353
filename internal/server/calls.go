package server

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"os"
	"strings"
	"time"

	"bbs.example/master/internal/desk"
	"bbs.example/master/internal/door"
	"bbs.example/master/internal/telnet"
	"bbs.example/master/internal/terminal"
	"bbs.example/master/internal/text"
)

const maxHandle = 40

// talk runs a call. Nobody proves who they are on these lines, so the caller has the lowest level and no name is recorded.
func (s *Server) talk(ctx context.Context, protocol string, remote net.Addr, call door.Call) {
	key, relayed := origin(remote.String())
	switch {
	case call.Handle != "" && (relayed || protocol == RLogin): // a board's callers share its address
		key += " " + call.Handle
	case relayed:
		key = remote.String()
	}
	call.Closing = s.closing
	err := s.config.Desk.Talk(ctx, desk.Caller{Via: protocol, Key: key}, call)
	s.config.Log.Debug("a call ended", "via", protocol, "cause", err)
}

// profile is a terminal in the board's character set, or in the one usual for the protocol.
func (s *Server) profile(usual terminal.Charset) terminal.Profile {
	callers := s.config.Desk.Settings.Callers
	return terminal.Profile{Charset: cmp.Or(callers.Charset, usual), ANSI: !callers.Plain, Size: &terminal.Size{}}
}

// charsetOf guesses from a terminal's name. BBS terminals call themselves ansi or syncterm; the rest speak UTF-8.
func charsetOf(name string) terminal.Charset {
	name = strings.ToLower(name)
	if name == "" || strings.Contains(name, "ansi") || strings.Contains(name, "syncterm") || strings.Contains(name, "437") {
		return terminal.CP437
	}
	return terminal.UTF8
}

func (s *Server) telnet(ctx context.Context, conn net.Conn) {
	size := &terminal.Size{}
	keys := &telnet.Reader{Source: conn, OnSize: size.Set}
	if _, err := io.WriteString(conn, telnet.Greeting); err != nil {
		return
	}
	// The first screen depends on the client's answers. One that gives none is waited for only briefly.
	const brief = 300 * time.Millisecond
	_ = conn.SetReadDeadline(time.Now().Add(brief)) // this fails only on a closed connection, as the read then does
	terminalName, early, err := keys.AwaitTerminal(conn)
	if err != nil && len(early) == 0 && !errors.Is(err, os.ErrDeadlineExceeded) {
		return
	}
	_ = conn.SetReadDeadline(time.Time{})
	profile := s.profile(charsetOf(terminalName))
	profile.Size = size
	s.talk(ctx, Telnet, conn.RemoteAddr(), door.Call{In: io.MultiReader(bytes.NewReader(early), keys), Out: conn, Terminal: profile})
}

// rlogin follows RFC 1282. Some boards send a password in the opening fields, so none of them is logged or recorded.
func (s *Server) rlogin(ctx context.Context, conn net.Conn) {
	const longestField = 256
	_ = conn.SetReadDeadline(time.Now().Add(handshakeTime))
	in := bufio.NewReaderSize(conn, longestField)
	var fields [4]string // empty, the client's user, the server's user, terminal/speed
	for i := range fields {
		field, err := in.ReadSlice(0)
		if err != nil || i == 0 && len(field) > 1 {
			return
		}
		fields[i] = string(field[:len(field)-1])
	}
	_ = conn.SetReadDeadline(time.Time{})
	if _, err := conn.Write([]byte{0}); err != nil {
		return
	}
	handle := fields[2]
	if _, untagged, tagged := strings.Cut(handle, "]"); tagged && strings.HasPrefix(handle, "[") {
		handle = untagged
	}
	// Boards pass these bytes on unconverted, whatever they say of the terminal.
	s.talk(ctx, RLogin, conn.RemoteAddr(), door.Call{In: in, Out: conn, Terminal: s.profile(terminal.CP437), Handle: text.Limit(handle, maxHandle)})
}
