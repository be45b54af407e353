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
func (d *Door) Telnet(conn net.Conn) (io.ReadWriter, Call, error) { return d.TelnetIn(conn, "") }

// TelnetIn is Telnet for a port whose callers all have one character set.
func (d *Door) TelnetIn(conn net.Conn, charset Charset) (io.ReadWriter, Call, error) {
	call := Call{Window: &Window{}, Charset: cmp.Or(charset, Charset(d.Settings().Callers.Charset))}
	keys, err := telnet.Greet(conn, call.Window.Set)
	var early []byte
	if err == nil && !call.Charset.Is8Bit() { // otherwise the first screen depends on no answer
		call.Charset, early, err = identify(conn, keys, call.Charset)
	}
	return struct {
		io.Reader
		io.Writer
	}{io.MultiReader(bytes.NewReader(early), keys), conn}, call, err
}

// identify waits for a client to name its terminal. If it does not, and no set is given, it is asked for a key.
// A name that comes late still counts, so a distant caller need press none.
func identify(conn net.Conn, keys *telnet.Reader, given Charset) (charset Charset, typed []byte, err error) {
	const firstWord, promisedName = 500 * time.Millisecond, 5 * time.Second
	typed, err = awaitWithin(conn, keys, firstWord, keys.HasAnswered)
	if keys.WillName() && err == nil && len(typed) == 0 {
		typed, err = awaitWithin(conn, keys, promisedName, keys.HasAnswered)
	}
	if given != "" && given != Ask {
		return given, typed, err
	}
	isNamed := func() bool { return terminal.CharsetOf(keys.Name()) != Ask }
	if !isNamed() && err == nil && len(typed) == 0 {
		if _, err = io.WriteString(conn, terminal.CharsetQuestion); err == nil {
			typed, err = awaitWithin(conn, keys, keyWait, isNamed)
		}
	}
	if isNamed() {
		return terminal.CharsetOf(keys.Name()), typed, err
	}
	charset, typed = charsetByKey(typed)
	return charset, typed, err
}

// awaitWithin takes the end of a wait for no error.
func awaitWithin(conn net.Conn, keys *telnet.Reader, wait time.Duration, isDone func() bool) ([]byte, error) {
	_ = conn.SetReadDeadline(time.Now().Add(wait)) // this fails only on a closed connection, as the read then does
	typed, err := keys.Await(isDone)
	_ = conn.SetReadDeadline(time.Time{})
	if len(typed) > 0 || errors.Is(err, os.ErrDeadlineExceeded) {
		return typed, nil
	}
	return nil, err
}
