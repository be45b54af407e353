package door

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"bbs.example/master/internal/line/terminal"
)

// Charset is what a terminal can show.
type Charset = terminal.Charset

// The character sets.
const (
	CP437   = terminal.CP437
	UTF8    = terminal.UTF8
	ASCII   = terminal.ASCII
	PETSCII = terminal.PETSCII
	ATASCII = terminal.ATASCII
	// Ask has the caller press one key, which tells PETSCII and ATASCII from CP437.
	Ask = terminal.Ask
)

// Window is a screen's size, which Set(columns, rows) may change during a call. The zero value is 80 by 24.
type Window = terminal.Size

// Call describes a caller and their terminal. The zero value is a guest on a UTF-8 terminal of 80 by 24.
type Call struct {
	Caller  Caller
	Charset Charset // by default the board's setting, or else UTF-8
	Plain   bool    // no ANSI
	BareLF  bool    // the line adds the carriage return to each line feed itself
	Window  *Window

	TimeLeft time.Duration // 0 for no limit
	// Linger is how long the reason for letting an idle caller go stays up, for boards that then clear the screen.
	Linger time.Duration
	// Closing, once closed, ends the call as soon as no reply is under way.
	Closing <-chan struct{}
}

// Why a call ends, other than by the caller's own word.
var (
	ErrHungUp  = errors.New("the caller hung up")
	ErrIdle    = errors.New("the caller was idle")
	ErrTimeUp  = errors.New("the caller's time ran out")
	ErrClosing = errors.New("the server is closing")
	ErrStalled = terminal.ErrStalled

	errInterrupted = errors.New("the caller pressed Ctrl-C")
)

func farewellFor(cause error) string {
	return map[error]string{
		errInterrupted: "Goodbye!",
		ErrIdle:        "You have been quiet for a while, so I am letting you go. Goodbye!",
		ErrTimeUp:      "Your time is up. Goodbye!",
		ErrClosing:     "The help desk is closing now. Goodbye!",
	}[cause]
}

// Talk holds a whole call on a line that passes each key as it is typed, and does not echo.
// It says why the call ended: nil if the caller chose to leave, and the line is then the program's again.
// After any other end, a read or a write may still be waiting on the line, until it is closed.
func (d *Door) Talk(ctx context.Context, line io.ReadWriter, call Call) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	if call.TimeLeft > 0 {
		call.Caller.Until = time.Now().Add(call.TimeLeft)
	}
	conversation, err := d.Begin(call.Caller)
	if err != nil {
		return err
	}
	defer conversation.End(ctx)
	timed := ctx
	if call.TimeLeft > 0 {
		var stop context.CancelFunc
		timed, stop = context.WithTimeoutCause(ctx, call.TimeLeft, ErrTimeUp)
		defer stop()
	}
	s := newSession(conversation, line, call)
	err = s.converse(timed)
	s.leave(ctx, err)
	if errors.Is(err, errInterrupted) {
		conversation.writing = false // unlike a hang-up, Ctrl-C cancels a note
		conversation.markRead(ctx)
		return nil
	}
	return err
}
