package door

import (
	"context"
	"time"

	"bbs.example/master/internal/line/terminal"
)

// keyWait is how long a caller has to press the key that tells their machine.
const keyWait = 15 * time.Second

// charsetByKey takes the caller's first bytes, which may be none, and gives back those that are not the answer.
func charsetByKey(typed []byte) (Charset, []byte) {
	if len(typed) == 0 {
		return CP437, nil
	}
	charset, isSpent := terminal.CharsetOfKey(typed[0])
	if isSpent {
		return charset, typed[1:]
	}
	return charset, typed
}

func (s *session) askCharset(ctx context.Context) error {
	s.screen.Print(terminal.CharsetQuestion)
	if err := s.screen.Flush(ctx); err != nil {
		return err
	}
	var came input
	hasCome := false
	select {
	case came = <-s.keyboard.listen():
		hasCome = true
	case <-time.After(keyWait):
	case <-s.call.Closing:
		return ErrClosing
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	var charset Charset
	charset, came.bytes = charsetByKey(came.bytes)
	s.use(charset)
	if hasCome {
		s.keyboard.typed = s.keyboard.take(came)
	}
	return nil
}

// use sets the character set. An 8-bit machine has its own colours, whatever a board says of its ANSI.
func (s *session) use(charset Charset) {
	s.screen.Charset, s.editor.Charset = charset, charset
	s.keyboard.decoder.Charset = charset
	if charset.Is8Bit() {
		s.screen.ANSI = !s.conversation.door.Settings().Callers.Plain
		s.screen.Size.Assume(40, 24)
	}
}
