package server

import (
	"cmp"
	"context"
	"io"
	"net"

	"bbs.example/master/door"
)

// talk runs a call. Nobody proves who they are on these lines, so the caller is a guest, whatever name they give.
// account tells apart the callers whom a board or a proxy passes on from one address.
func (s *Server) talk(ctx context.Context, line io.ReadWriter, remote net.Addr, account string, call door.Call) {
	key, isRelayed := origin(remote.String())
	switch {
	case account != "" && (isRelayed || call.Caller.Via == RLogin):
		key += " " + account
	case isRelayed:
		key = remote.String()
	}
	call.Caller.Key, call.Caller.Unproven = key, true
	call.Closing = s.closing
	err := s.config.Door.Talk(ctx, line, call)
	s.config.Log.Debug("a call ended", "via", call.Caller.Via, "cause", err)
}

// charset is the board's, or else the one usual for a kind of line.
func (s *Server) charset(usual door.Charset) door.Charset {
	return cmp.Or(door.Charset(s.config.Door.Settings().Callers.Charset), usual)
}

func (s *Server) telnet(ctx context.Context, conn net.Conn) {
	line, call, err := s.config.Door.Telnet(conn)
	if err == nil {
		call.Caller.Via = Telnet
		s.talk(ctx, line, conn.RemoteAddr(), "", call)
	}
}
