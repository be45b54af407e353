package server

import (
	"bufio"
	"context"
	"crypto/subtle"
	"io"
	"net"
	"strconv"
	"strings"
	"time"

	"bbs.example/master/door"
	"bbs.example/master/internal/line/terminal"
	"bbs.example/master/internal/text"
)

// rlogin follows RFC 1282. Boards and terminals put a password in either of its two names,
// so neither is logged or recorded.
func (s *Server) rlogin(ctx context.Context, conn net.Conn) {
	const longestField = 256
	// This fails only on a closed connection, as the read then does.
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
	line := struct {
		io.Reader
		io.Writer
	}{in, conn}
	// Boards pass these bytes on unconverted, whatever they say of a terminal that is no 8-bit machine's.
	call := door.Call{Charset: s.charset(door.CP437)}
	if named := terminal.CharsetOf(fields[3]); named.Is8Bit() {
		call.Charset = s.charset(named)
	}
	if caller, isVouched := vouchedFor(s.config.RLoginSecret, fields[1], fields[2]); isVouched {
		call.Caller = caller
		s.talk(ctx, line, call)
		return
	}
	if s.config.RLoginSecret != "" {
		s.config.Log.Info("an RLogin caller came without the secret, and is a guest")
	}
	call.Caller = door.Caller{Handle: handleIn(fields[1], fields[2]), Via: RLogin}
	s.talkAsGuest(ctx, line, conn.RemoteAddr(), fields[1]+"\x00"+fields[2], call)
}

// shortestSecret is too long to guess, however fast one tries.
const shortestSecret = 16

// vouchedFor believes a board that has put SECRET or SECRET:LEVEL in one name, and its caller's handle in the other.
func vouchedFor(secret, clientUser, serverUser string) (caller door.Caller, isVouched bool) {
	hasSecret := func(field string) bool {
		return subtle.ConstantTimeCompare([]byte(field[:min(len(field), len(secret))]), []byte(secret)) == 1
	}
	proof, handle := clientUser, serverUser
	if !hasSecret(proof) {
		proof, handle = handle, proof
	}
	if secret == "" || !hasSecret(proof) {
		return door.Caller{}, false
	}
	caller.Via = RLogin
	if !strings.Contains(handle, secret) {
		caller.Handle = handle
	}
	if written, hasLevel := strings.CutPrefix(proof[len(secret):], ":"); hasLevel {
		if level, err := strconv.ParseUint(written, 10, 16); err == nil {
			caller.Level = int(level)
		}
	}
	if tagged := taggedHandle().FindStringSubmatch(caller.Handle); tagged != nil { // two boards may each have a Zed
		caller.ID, caller.Handle = caller.Handle, tagged[1]
	}
	return caller, true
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
