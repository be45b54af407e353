package terminal

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// The widths that a screen is laid out for, and what is assumed when none is known.
const (
	minColumns, maxColumns      = 40, 132
	defaultColumns, defaultRows = 80, 24
	minRows                     = 8
)

// Profile is what a terminal can do.
type Profile struct {
	Charset Charset
	ANSI    bool
	BareLF  bool // the board adds the carriage return to each line feed itself
	Size    *Size
}

// Size is a window's size, which may change during a call. The zero value is 80 by 24.
type Size struct{ columns, rows atomic.Int32 }

// Set records a size. A zero leaves that side as it was.
func (s *Size) Set(columns, rows int) {
	if columns > 0 {
		s.columns.Store(int32(min(max(columns, minColumns), maxColumns)))
	}
	if rows > 0 {
		s.rows.Store(int32(min(max(rows, minRows), 1000)))
	}
}

// Assume gives the size that holds unless the terminal tells its own.
func (s *Size) Assume(columns, rows int32) {
	s.columns.CompareAndSwap(0, columns)
	s.rows.CompareAndSwap(0, rows)
}

// Get returns the size.
func (s *Size) Get() (columns, rows int) {
	return int(cmp.Or(s.columns.Load(), defaultColumns)), int(cmp.Or(s.rows.Load(), defaultRows))
}

// ErrStalled says that the caller's end stopped taking output.
var ErrStalled = errors.New("the caller's line stopped taking output")

// Screen gathers output for one terminal. Text may hold colour codes, which are dropped for a terminal with no ANSI.
type Screen struct {
	Profile
	Out   io.Writer
	Stall time.Duration // how long one write may take

	translator *translator // for an 8-bit machine
	pending    []byte
	err        error
}

// Print adds text to the next Flush.
func (s *Screen) Print(text string) {
	if !s.ANSI && strings.Contains(text, "\x1b") {
		text = ansi.Strip(text)
	}
	if s.Charset.Is8Bit() {
		if s.translator == nil {
			s.translator = newTranslator(s.Charset)
		}
		s.pending = s.translator.encode(s.pending, s.Charset.Fold(text))
		return
	}
	if !s.BareLF {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	s.pending = s.Charset.encode(s.pending, s.Charset.Fold(text))
}

// PrintOwn adds a picture that is in an 8-bit machine's own codes. It may leave the screen in any case and colour.
func (s *Screen) PrintOwn(codes []byte) {
	const telnetEscape = 0xff
	s.pending = append(s.pending, bytes.ReplaceAll(codes, []byte{telnetEscape}, []byte{' '})...)
	s.translator = nil
}

// Flush sends whole characters in one write. After an error, nothing more is sent.
// Neither a pty nor an SSH channel takes a deadline, so a write that stalls is left behind,
// for closing the line to end.
func (s *Screen) Flush(ctx context.Context) error {
	pending := s.pending
	s.pending = nil
	if s.err != nil || len(pending) == 0 {
		return s.err
	}
	written := make(chan error, 1)
	go func() {
		_, err := s.Out.Write(pending)
		written <- err
	}()
	select {
	case s.err = <-written:
	case <-time.After(s.Stall):
		s.err = ErrStalled
	case <-ctx.Done():
		s.err = context.Cause(ctx)
	}
	return s.err
}
