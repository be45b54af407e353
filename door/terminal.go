package door

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"bbs.example/master/internal/line/terminal"
	"bbs.example/master/internal/text"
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

// session is a conversation on a terminal.
type session struct {
	conversation *Conversation
	call         Call
	idle         time.Duration
	screen       terminal.Screen
	editor       terminal.Editor
	keyboard     keyboard
}

func newSession(conversation *Conversation, line io.ReadWriter, call Call) *session {
	callers := conversation.door.Settings().Callers
	profile := terminal.Profile{
		ANSI:   !call.Plain && !callers.Plain,
		BareLF: call.BareLF,
		Size:   cmp.Or(call.Window, &Window{}),
	}
	s := &session{
		conversation: conversation, call: call, idle: callers.Idle,
		screen:   terminal.Screen{Profile: profile, Out: line, Stall: callers.Stall},
		editor:   terminal.Editor{Limit: persona.MaxInput},
		keyboard: keyboard{line: line},
	}
	s.use(cmp.Or(call.Charset, Charset(callers.Charset), UTF8))
	return s
}

// converse returns nil when the caller leaves.
func (s *session) converse(ctx context.Context) error {
	if s.screen.Charset == Ask {
		if err := s.askCharset(ctx); err != nil {
			return err
		}
	}
	reply, err := s.greet(ctx)
	for err == nil && !reply.Ends {
		prompt := "You: "
		if reply.WantsNote {
			prompt = "Note: "
		}
		s.screen.Print("\n")
		var line string
		line, err = s.readLine(ctx, prompt)
		if err == nil && (line != "" || reply.WantsNote) {
			s.screen.Print("\n")
			reply, err = s.say(ctx, line)
		}
	}
	return err
}

// leave says goodbye if anyone is left to hear it, without waiting long for a slow line.
func (s *session) leave(ctx context.Context, cause error) {
	if farewell := farewellFor(cause); farewell != "" {
		s.screen.Print("\n\n" + s.spoken(farewell))
	}
	s.screen.Print(plain)
	brief, stop := context.WithTimeout(ctx, time.Second)
	defer stop()
	_ = s.screen.Flush(brief) // the call is over either way
	if errors.Is(cause, ErrIdle) {
		select {
		case <-time.After(s.call.Linger):
		case <-s.keyboard.listen():
		case <-ctx.Done():
		}
	}
}

// width leaves the last column free, as terminals differ in when they wrap.
func (s *session) width() int {
	columns, _ := s.screen.Size.Get()
	return columns - 1
}

// wrap lays text out under a prefix.
func (s *session) wrap(prefix, said string) string {
	var lines strings.Builder
	writer := persona.NewTypewriter(&lines, s.screen.Charset.Fold(prefix), s.width())
	_, _ = writer.Write([]byte(s.screen.Charset.Fold(said))) // a Builder cannot fail
	_ = writer.Finish()
	return lines.String()
}

// spoken lays text out as the character's words.
func (s *session) spoken(said string) string { return s.wrap(s.prefix(), said) }

// commandWord is what a hint tells the caller to type.
var commandWord = text.Pattern(`\b[A-Z]{3,}\b(?: \w{4}-\w{4}-\w{4})?`)

func (s *session) hint(said string) string {
	return s.wrap("", quiet+commandWord().ReplaceAllString(said, highlight+"$0"+quiet)+plain)
}
