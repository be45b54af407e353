package door

import (
	"context"
	"io"
	"strings"
	"time"

	"bbs.example/master/internal/line/terminal"
	"bbs.example/master/internal/text"
)

// keyboard reads the line only when keys are wanted. So a caller who pastes costs no memory,
// and a program gets its line back with no read waiting on it.
type keyboard struct {
	line    io.Reader
	decoder terminal.Decoder
	typed   []terminal.Key // arrived, and not yet used
	reading chan input     // nil unless a read is under way
	isOver  bool           // the input has ended
}

type input struct {
	bytes []byte
	err   error
}

const readSize = 256

// listen starts a read unless one is under way. What comes must be given to take.
func (k *keyboard) listen() <-chan input {
	if k.reading == nil {
		reading := make(chan input, 1)
		k.reading = reading
		go func() {
			buffer := make([]byte, readSize)
			n, err := k.line.Read(buffer)
			reading <- input{buffer[:n], err}
		}()
	}
	return k.reading
}

func (k *keyboard) take(came input) []terminal.Key {
	k.reading, k.isOver = nil, came.err != nil
	return k.decoder.Decode(came.bytes)
}

func (k *keyboard) hasKeys() bool { return len(k.typed) > 0 }

// readKey shows what is pending and waits for a key.
func (s *session) readKey(ctx context.Context) (terminal.Key, error) {
	if !s.keyboard.hasKeys() {
		if err := s.screen.Flush(ctx); err != nil {
			return 0, err
		}
		if err := s.awaitKeys(ctx); err != nil {
			return 0, err
		}
	}
	if ctx.Err() != nil {
		return 0, context.Cause(ctx)
	}
	key := s.keyboard.typed[0]
	s.keyboard.typed = s.keyboard.typed[1:]
	return key, nil
}

func (s *session) awaitKeys(ctx context.Context) error {
	idle := time.After(s.idle)
	for !s.keyboard.hasKeys() {
		if s.keyboard.isOver {
			return ErrHungUp
		}
		select {
		case came := <-s.keyboard.listen():
			s.keyboard.typed = s.keyboard.take(came)
		case <-idle:
			return ErrIdle
		case <-s.call.Closing:
			return ErrClosing
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return nil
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
			return "", errInterrupted
		case key == terminal.Enter:
			return s.takeLine(prompt), nil
		}
		s.editor.Press(key)
		if !s.keyboard.hasKeys() {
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
