package door

import (
	"context"
	"strings"
	"time"

	"bbs.example/master/internal/terminal"
	"bbs.example/master/persona"
)

// The colours of the conversation.
const (
	plain     = "\x1b[0m"
	speaker   = "\x1b[0;1;36m"
	highlight = "\x1b[0;1;33m"
	bright    = "\x1b[0;1;37m"
	quiet     = "\x1b[0;36m"
	shade     = "\x1b[0;34m"
	accent    = "\x1b[0;1;34m"
)

type session struct {
	desk   Desk
	call   Call
	screen terminal.Screen
	editor terminal.Editor

	arriving chan []terminal.Key // closed at the end of input
	typed    []terminal.Key      // arrived, and not yet used

	offered    []Topic // what numbers pick
	offeredFor string
	confirming bool   // the last reply asked whether the first of them is meant
	unanswered string // the last question that got no answer
	notes      int
}

func newSession(desk Desk, call Call) *session {
	if call.Terminal.Size == nil {
		call.Terminal.Size = &terminal.Size{}
	}
	return &session{
		desk: desk, call: call, arriving: make(chan []terminal.Key),
		screen: terminal.Screen{Profile: call.Terminal, Out: call.Out, Stall: call.Stall},
		editor: terminal.Editor{Charset: call.Terminal.Charset, Limit: persona.MaxInput},
	}
}

func (s *session) converse(ctx context.Context) error {
	s.greet()
	for {
		s.screen.Print("\n")
		line, err := s.readLine(ctx, "You: ")
		if err == nil && line != "" {
			s.screen.Print("\n")
			err = s.obey(ctx, line)
		}
		if err != nil {
			return err
		}
	}
}

// leave says goodbye if anyone is left to hear it, without waiting long for a slow line.
func (s *session) leave(ctx context.Context, cause error) {
	if farewell := farewells[cause]; farewell != "" {
		if cause != errLeft { //nolint:errorlint // never wrapped
			s.screen.Print("\n\n")
		}
		s.screen.Print(s.spoken(farewell))
	}
	s.screen.Print(plain)
	brief, stop := context.WithTimeout(ctx, time.Second)
	defer stop()
	_ = s.screen.Flush(brief) // the call is over either way
}

// width leaves the last column free, as terminals differ in when they wrap.
func (s *session) width() int {
	columns, _ := s.screen.Size.Get()
	return columns - 1
}

// wrap lays text out under a prefix.
func (s *session) wrap(prefix, text string) string {
	var lines strings.Builder
	writer := persona.NewTypewriter(&lines, s.screen.Charset.Fold(prefix), s.width())
	_, _ = writer.Write([]byte(s.screen.Charset.Fold(text))) // a Builder cannot fail
	_ = writer.Finish()
	return lines.String()
}

// spoken lays text out as the character's words.
func (s *session) spoken(text string) string { return s.wrap(s.prefix(), text) }

func (s *session) hint(text string) string { return s.wrap("", quiet+text+plain) }
