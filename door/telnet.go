package door

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"net"
	"os"
	"time"

	"bbs.example/master/internal/line/telnet"
	"bbs.example/master/internal/line/terminal"
)

// Telnet agrees with a telnet client that has just connected on echo, its window's size and its character set.
// It returns the line and the call to give to Talk, once the Caller is filled in.
func (d *Door) Telnet(conn net.Conn) (io.ReadWriter, Call, error) {
	call := Call{Window: &Window{}}
	keys := &telnet.Reader{Source: conn, OnSize: call.Window.Set}
	if _, err := io.WriteString(conn, telnet.Greeting); err != nil {
		return nil, call, err
	}
	// The first screen depends on the client's answers. One that gives none is waited for only briefly.
	const brief = 300 * time.Millisecond
	_ = conn.SetReadDeadline(time.Now().Add(brief)) // this fails only on a closed connection, as the read then does
	terminalName, early, err := keys.AwaitTerminal(conn)
	if err != nil && len(early) == 0 && !errors.Is(err, os.ErrDeadlineExceeded) {
		return nil, call, err
	}
	_ = conn.SetReadDeadline(time.Time{})
	call.Charset = cmp.Or(Charset(d.Settings().Callers.Charset), terminal.CharsetOf(terminalName))
	return struct {
		io.Reader
		io.Writer
	}{io.MultiReader(bytes.NewReader(early), keys), conn}, call, nil
}
