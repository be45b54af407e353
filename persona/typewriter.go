package persona

import (
	"io"
	"strings"

	"bbs.example/master/internal/text"
)

// Typewriter word-wraps a reply that arrives in pieces, under a hanging indent:
//
//	ORACLE: The line is quiet
//	        tonight, caller.
//
// A word is held until it is whole, and a space or line break until a word follows, so a reply never ends in blanks.
// ANSI colour codes pass through and take no room. Lines end in "\n".
type Typewriter struct {
	out    io.Writer
	prefix string
	room   int // for words, on each line
	used   int
	word   strings.Builder
	breaks int // line breaks seen since the last word
	begun  bool
	err    error
}

// NewTypewriter writes lines of at most width columns, the first one after prefix.
func NewTypewriter(out io.Writer, prefix string, width int) *Typewriter {
	const leastRoom = 2 // any one character must fit
	return &Typewriter{out: out, prefix: prefix, room: max(width-text.Width(prefix), leastRoom)}
}

// Write takes the next piece. After an error of the underlying writer, nothing more is written.
func (t *Typewriter) Write(piece []byte) (int, error) {
	for _, b := range piece {
		if b != ' ' && b != '\n' {
			t.word.WriteByte(b)
			continue
		}
		t.flush()
		if b == '\n' {
			t.breaks++
		}
	}
	return len(piece), t.err
}

// Finish writes the last word and ends the line.
func (t *Typewriter) Finish() error {
	t.flush()
	if t.begun {
		t.put("\n")
	}
	return t.err
}

func (t *Typewriter) flush() {
	word := t.word.String()
	t.word.Reset()
	if word == "" {
		return
	}
	switch {
	case !t.begun:
		t.put(t.prefix)
	case t.breaks > 0 || t.used+1+text.Width(word) > t.room:
		t.newLines(max(1, min(t.breaks, 2)))
	default:
		t.put(" ")
		t.used++
	}
	t.begun, t.breaks = true, 0
	for {
		head, rest, width := text.Fit(word, t.room-t.used)
		t.put(head)
		t.used += width
		if rest == "" {
			return
		}
		t.newLines(1)
		word = rest
	}
}

func (t *Typewriter) newLines(n int) {
	t.put(strings.Repeat("\n", n) + strings.Repeat(" ", text.Width(t.prefix)))
	t.used = 0
}

func (t *Typewriter) put(s string) {
	if t.err == nil {
		_, t.err = io.WriteString(t.out, s)
	}
}
