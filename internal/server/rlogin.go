package server

import (
	"bufio"
	"context"
	"io"
	"net"
	"time"

	"bbs.example/master/door"
	"bbs.example/master/internal/text"
)

// rlogin follows RFC 1282. Boards and terminals put a password in either of its two names,
// so neither is logged or recorded.
func (s *Server) rlogin(ctx context.Context, conn net.Conn) {
	const longestField = 256
	_ = conn.SetReadDeadline(
		time.Now().Add(handshakeTime),
	) // this fails only on a closed connection, as the read then does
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
	line := struct {
		io.Reader
		io.Writer
	}{in, conn}
	// Boards pass these bytes on unconverted, whatever they say of the terminal.
	call := door.Call{
		Caller: door.Caller{Handle: handleIn(fields[1], fields[2]), Via: RLogin}, Charset: s.charset(door.CP437),
	}
	s.talk(ctx, line, conn.RemoteAddr(), fields[1]+"\x00"+fields[2], call)
}

// taggedHandle is how a board that passes a caller on names them: [TAG]Handle.
var taggedHandle = text.Pattern(`^\[[A-Z\d]{1,8}\](.+)`)

// handleIn gives a name only if it cannot be the password: both fields have it, or it has a board's tag.
func handleIn(clientUser, serverUser string) string {
	if tagged := taggedHandle().FindStringSubmatch(serverUser); tagged != nil {
		return tagged[1]
	}
	if clientUser == serverUser {
		return serverUser
	}
	return ""
}
