package door

import (
	"context"
	"slices"
	"strings"
	"time"

	"bbs.example/master/internal/terminal"
	"bbs.example/master/internal/text"
)

// listen reads for the whole call, so that a hang-up is seen while a reply is under way.
func (s *session) listen(ctx context.Context) {
	defer close(s.arriving)
	decoder := terminal.Decoder{Charset: s.call.Terminal.Charset}
	buffer := make([]byte, 512)
	for {
		n, err := s.call.In.Read(buffer)
		if keys := decoder.Decode(buffer[:n]); len(keys) > 0 {
			select {
			case s.arriving <- keys:
			case <-ctx.Done():
				return
			}
		}
		if err != nil {
			return
		}
	}
}

// readKey shows what is pending and waits for a key.
func (s *session) readKey(ctx context.Context) (terminal.Key, error) {
	if len(s.typed) == 0 {
		if err := s.screen.Flush(ctx); err != nil {
			return 0, err
		}
		select {
		case s.typed = <-s.arriving:
			if len(s.typed) == 0 {
				return 0, ErrHungUp
			}
		case <-time.After(s.call.Idle):
			return 0, errIdle
		case <-s.call.Closing:
			return 0, errClosing
		case <-ctx.Done():
		}
	}
	if ctx.Err() != nil {
		return 0, context.Cause(ctx)
	}
	key := s.typed[0]
	s.typed = s.typed[1:]
	return key, nil
}

func (s *session) readLine(ctx context.Context, prompt string) (string, error) {
	s.screen.Print(quiet + prompt + bright)
	defer s.screen.Print(plain)
	s.editor.Forget()
	for {
		key, err := s.readKey(ctx)
		switch {
		case err != nil:
			return "", err
		case key == terminal.Interrupt && s.editor.Empty():
			s.screen.Print("\n\n")
			return "", errLeft
		case key == terminal.Enter:
			return s.takeLine(prompt), nil
		}
		if s.editor.Press(key); len(s.typed) == 0 {
			s.screen.Print(s.editor.Draw(s.width() - len(prompt)))
		}
	}
}

// takeLine leaves the whole line on the screen, wrapped if it had scrolled.
func (s *session) takeLine(prompt string) string {
	field := s.width() - len(prompt)
	s.screen.Print(s.editor.Draw(field))
	scrolled := s.editor.Scrolled()
	line := text.Line(s.editor.Take())
	if scrolled && line != "" {
		s.screen.Print(s.editor.Draw(field) + strings.TrimLeft(s.wrap(strings.Repeat(" ", len(prompt)), line), " "))
	} else {
		s.screen.Print("\n")
	}
	return line
}

// keep holds on to keys that arrived during a reply, unless they were only a tap to hurry it.
func (s *session) keep(keys []terminal.Key) {
	const maxTypedAhead = 64 << 10
	if len(s.typed) > 0 || len(keys) > 1 && slices.ContainsFunc(keys[1:], terminal.Key.Printable) {
		s.typed = append(s.typed, keys[:min(len(keys), max(0, maxTypedAhead-len(s.typed)))]...)
	}
}
