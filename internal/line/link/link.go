// Package link opens a door's line to its caller, and leaves it as it was found.
package link

import (
	"context"
	"io"
	"net"
	"os"
	"strconv"
	"time"

	"golang.org/x/term"
)

// Link is a line to a caller.
type Link struct {
	io.Reader
	io.Writer
	Columns, Rows int // 0 where the line does not tell
	undo          func() error
}

// Close undoes what opening did. It never shuts down a socket that belongs to the board.
func (l *Link) Close() error {
	if l.undo == nil {
		return nil
	}
	return l.undo()
}

// Stdio is standard input and output. A terminal is put in raw mode, as most boards hand over one that echoes.
func Stdio() (*Link, error) {
	const in, out = 0, 1
	link := &Link{Reader: os.Stdin, Writer: os.Stdout}
	input, output := standard(in), standard(out)
	if !term.IsTerminal(input) {
		return link, nil
	}
	link.Columns, link.Rows, _ = term.GetSize(output) // both are 0 if it has none
	before, err := term.MakeRaw(input)
	if err != nil {
		return nil, err
	}
	restoreColours := enableColours()
	link.undo = func() error {
		restoreColours()
		return term.Restore(input, before)
	}
	return link, nil
}

// Dial connects back to a board that listens on this machine.
func Dial(ctx context.Context, port int) (*Link, error) {
	dialer := net.Dialer{Timeout: 5 * time.Second}
	conn, err := dialer.DialContext(ctx, "tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, err
	}
	return &Link{Reader: conn, Writer: conn, undo: conn.Close}, nil
}
