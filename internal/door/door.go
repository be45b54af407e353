// Package door holds a conversation with one caller on a terminal.
// It knows neither who replies nor whether the bytes come by pty, socket or SSH.
package door

import (
	"context"
	"errors"
	"io"
	"time"

	"bbs.example/master/internal/art"
	"bbs.example/master/internal/terminal"
)

// Desk is who the caller talks to.
type Desk struct {
	Name     string
	Board    string
	Title    string // stands in the built-in header in place of the help desk's logo
	Greeting string
	Remark   string // a line under the header
	// Header returns the sysop's picture for a screen of that width, or nil for the built-in one.
	Header func(columns int) art.Picture
	// Reply must return soon after its context ends, with the best that it has.
	Reply  func(context.Context, Request) Reply
	Topics func() []Topic
	// Note, if set, keeps a note for the sysop.
	Note func(text string)
}

// Request is a caller's line, or a topic that the caller picked.
type Request struct {
	Text  string // with Topic, the question that the topic was offered for, if any
	Topic string
	// OnText shows whole words of the reply at once. If it is called at all, it must be given the whole text.
	OnText func(words string)
}

// Reply is printable text, with topics to pick from.
type Reply struct {
	Text       string
	Topics     []Topic
	Unanswered bool
	Likely     bool // the text asks whether the first topic is meant
}

// Topic is something that the caller can pick by number.
type Topic struct{ ID, Title string }

// Call is one caller's connection.
type Call struct {
	In       io.Reader
	Out      io.Writer
	Terminal terminal.Profile
	Handle   string
	TimeLeft time.Duration // 0 for no limit
	Idle     time.Duration
	Stall    time.Duration // how long a write may take
	Linger   time.Duration // how long the reason for letting an idle caller go stays up, for boards that clear the screen
	// Closing, once closed, ends the call as soon as no reply is under way.
	Closing <-chan struct{}
}

// Why a call ends, other than by the caller's own word.
var (
	ErrHungUp  = errors.New("the caller hung up")
	errIdle    = errors.New("the caller was idle")
	errTimeUp  = errors.New("the caller's time ran out")
	errClosing = errors.New("the server is closing")

	errLeft = errors.New("the caller left")
)

var farewells = map[error]string{
	errLeft:    "Goodbye!",
	errIdle:    "You have been quiet for a while, so I am letting you go. Goodbye!",
	errTimeUp:  "Your time is up. Goodbye!",
	errClosing: "The help desk is closing now. Goodbye!",
}

// Run talks with the caller until the call ends, and says why: nil if the caller chose to leave.
// A read or write of the call's may still be blocked then; closing the line ends it.
func Run(ctx context.Context, desk Desk, call Call) error {
	line, hangUp := context.WithCancel(ctx)
	defer hangUp()
	talk := line
	if call.TimeLeft > 0 {
		var stop context.CancelFunc
		talk, stop = context.WithTimeoutCause(line, call.TimeLeft, errTimeUp)
		defer stop()
	}
	s := newSession(desk, call)
	go s.listen(line)
	err := s.converse(talk)
	s.leave(line, err)
	if errors.Is(err, errIdle) {
		select {
		case <-time.After(call.Linger):
		case <-s.arriving:
		case <-line.Done():
		}
	}
	if errors.Is(err, errLeft) {
		return nil
	}
	return err
}
