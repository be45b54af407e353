package server

import (
	"cmp"
	"context"
	"io"
	"net"

	"bbs.example/master/door"
)

// talkAsGuest runs a call on a line where nobody proves who they are, whatever name they give.
// account tells apart the callers whom a board or a proxy passes on from one address.
func (s *Server) talkAsGuest(ctx context.Context, line io.ReadWriter, remote net.Addr, account string, call door.Call) {
	address := addressOf(remote.String())
	key, isRelayed := originOf(address), s.config.Door.Settings().Serve.IsProxy(address)
	switch {
	case account != "" && (isRelayed || call.Caller.Via == RLogin):
		key += " " + account
	case isRelayed:
		key = remote.String()
	}
	call.Caller.Key, call.Caller.Unproven = key, true
	s.talk(ctx, line, call)
}

func (s *Server) talk(ctx context.Context, line io.ReadWriter, call door.Call) {
	call.Closing = s.closing
	err := s.config.Door.Talk(ctx, line, call)
	s.config.Log.Debug("a call ended", "via", call.Caller.Via, "cause", err)
}

// charset is the board's, or else the one usual for a kind of line.
func (s *Server) charset(usual door.Charset) door.Charset {
	return cmp.Or(door.Charset(s.config.Door.Settings().Callers.Charset), usual)
}

// telnetIn takes the calls of a port that has one character set, or with "" any.
func (s *Server) telnetIn(charset door.Charset) func(context.Context, net.Conn) {
	return func(ctx context.Context, conn net.Conn) {
		line, call, err := s.config.Door.TelnetIn(conn, charset)
		if err == nil {
			call.Caller.Via = Telnet
			s.talkAsGuest(ctx, line, conn.RemoteAddr(), "", call)
		}
	}
}
