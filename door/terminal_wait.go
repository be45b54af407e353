package door

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"bbs.example/master/internal/line/terminal"
	"bbs.example/master/persona"
)

// waiting is a reply under way.
type waiting struct {
	*session
	hurry      context.CancelFunc
	keys       <-chan input // nil while keys are not listened for
	isHurried  bool
	signLength int
	frame      int
	typewriter *persona.Typewriter // nil unless the reply comes word by word
	err        error
}

// await shows a sign of life while the reply is made, or its words as they come.
// Any key then, like the end of input, asks for the best that there is now.
func (s *session) await(ctx context.Context, line string) (reply Reply, wasTyped bool, err error) {
	patient, hurry := context.WithCancel(ctx)
	defer hurry()
	replies, coming := make(chan Reply, 1), make(chan string)
	go func() { replies <- s.conversation.Say(patient, line, func(words string) { coming <- words }) }()
	const beat = 150 * time.Millisecond
	ticker := time.NewTicker(beat)
	defer ticker.Stop()
	w := waiting{session: s, hurry: hurry}
	for {
		select {
		case reply := <-replies:
			w.eraseSign()
			if w.typewriter != nil {
				return reply, true, cmp.Or(w.err, w.typewriter.Finish())
			}
			return reply, false, w.err
		case words := <-coming:
			w.typeOut(words)
			w.flush(ctx)
		case came := <-w.keys:
			w.hear(came)
		case <-ticker.C:
			w.listen()
			w.turnSign()
			w.flush(ctx)
		}
	}
}

func (w *waiting) listen() {
	switch {
	case w.isHurried:
	case w.keyboard.isOver || len(w.keyboard.typed) > readSize:
		w.isHurried = true
		w.hurry()
	default:
		w.keys = w.keyboard.listen()
	}
}

// hear holds on to the keys, unless they were only a tap to hurry the reply.
func (w *waiting) hear(came input) {
	keys := w.keyboard.take(came)
	w.keys = nil
	if len(keys) == 0 && came.err == nil { // such as the second half of an Enter
		return
	}
	w.isHurried = true
	w.hurry()
	if w.keyboard.hasKeys() || len(keys) > 1 && slices.ContainsFunc(keys[1:], terminal.Key.Printable) {
		w.keyboard.typed = append(w.keyboard.typed, keys...)
	}
}

func (w *waiting) turnSign() {
	const sign = "thinking (any key skips)  "
	if w.typewriter != nil {
		return
	}
	if w.signLength == 0 {
		w.screen.Print(quiet + sign)
		w.signLength = len(sign)
	}
	w.screen.Print("\b" + string(`-\|/`[w.frame%4]))
	w.frame++
}

func (w *waiting) eraseSign() {
	w.screen.Print(strings.Repeat("\b \b", w.signLength))
	w.signLength = 0
}

func (w *waiting) typeOut(words string) {
	if w.typewriter == nil {
		w.eraseSign()
		w.typewriter = persona.NewTypewriter(printer{&w.screen}, w.prefix(), w.width())
	}
	fmt.Fprint(w.typewriter, w.screen.Charset.Fold(words), " ")
}

func (w *waiting) flush(ctx context.Context) {
	if w.err == nil {
		w.err = w.screen.Flush(ctx)
	}
	if w.err != nil {
		w.hurry()
	}
}

type printer struct{ screen *terminal.Screen }

func (p printer) Write(piece []byte) (int, error) {
	p.screen.Print(string(piece))
	return len(piece), nil
}
