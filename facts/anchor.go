package facts

import (
	"cmp"
	"iter"
	"slices"

	"bbs.example/master/internal/text/words"
)

// Kind is a sort of anchor.
type Kind string

// The kinds of anchor, with the Parts that each has.
const (
	Path    Kind = "path"    // Main > Mail > Read: the labels as written
	Keys    Kind = "keys"    // S on the main menu, then R: s, r
	Hotkey  Kind = "hotkey"  // Alt+X: alt-x
	Command Kind = "command" // /WHO: /who
	Address Kind = "address" // bbs.example.org:23/news: host, port, path
	Version Kind = "version" // v1.2.0: 1.2.0
	Date    Kind = "date"    // 10 April: year, month, day, weekday, each empty if not given
	Time    Kind = "time"    // 8 pm: 20:00
	Number  Kind = "number"  // ten minutes: 10
	Name    Kind = "name"    // Moon Rover: moon, rover
)

// Direction reports whether anchors of the kind tell a caller where to go or what to press.
func (k Kind) Direction() bool {
	return k == Path || k == Keys || k == Hotkey || k == Command || k == Address
}

// Anchor is a piece of a text that must survive rewording unchanged.
type Anchor struct {
	Kind       Kind
	Start, End int // byte offsets in the text
	Text       string
	Parts      []string // the value, spelt one way
	// Of is the menu that the first of some Keys is pressed on, or the stem of what a Number counts.
	Of string
}

// Read finds the anchors of a text, in order. It needs no markup.
func Read(text string) []Anchor {
	r := reader{text: text, tokens: words.Scan(text)}
	r.taken = make([]bool, len(r.tokens))
	// Each pass leaves alone what an earlier one took: the 64 of "Doors > Commodore 64" is no number.
	for _, read := range []func(int){
		r.path, r.address, r.hotkey, r.command, r.keys, r.date, r.clock, r.number, r.name,
	} {
		for i := range r.tokens {
			if !r.taken[i] {
				read(i)
			}
		}
	}
	slices.SortStableFunc(r.anchors, func(a, b Anchor) int { return cmp.Compare(a.Start, b.Start) })
	return r.anchors
}

type reader struct {
	text    string
	tokens  []words.Token
	taken   []bool
	anchors []Anchor
}

// at is token i, or a full stop beyond either end.
func (r *reader) at(i int) words.Token {
	if i < 0 || i >= len(r.tokens) {
		return words.Token{Fold: ".", Mark: true, Start: -1}
	}
	return r.tokens[i]
}

// free reports whether token i is a word that no anchor holds.
func (r *reader) free(i int) bool { return !r.at(i).Mark && !r.taken[i] }

// wrappers stand round a label or key without being part of it.
var wrappers = words.NewSet(`" ' * ` + "`" + ` [ ] ( ) …`)

// beside is the nearest token before (step -1) or after (step 1) token i that is no wrapper.
func (r *reader) beside(i, step int) int {
	i += step
	for wrappers[r.at(i).Fold] {
		i += step
	}
	return i
}

func (r *reader) opensSentence(i int) bool { return words.OpensSentence(r.tokens, i) }

// add records tokens first to last as an anchor.
func (r *reader) add(kind Kind, first, last int, parts ...string) *Anchor {
	for i := first; i <= last; i++ {
		r.taken[i] = true
	}
	return r.span(kind, first, last, parts)
}

// span is add for an anchor that may have others inside it.
func (r *reader) span(kind Kind, first, last int, parts []string) *Anchor {
	start, end := r.tokens[first].Start, r.tokens[last].End()
	r.anchors = append(r.anchors, Anchor{Kind: kind, Start: start, End: end, Text: r.text[start:end], Parts: parts})
	return &r.anchors[len(r.anchors)-1]
}

// Directions yields a text in stretches, each with whether it is a direction: a key, path, command or address.
func Directions(said string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		done := 0
		for _, anchor := range Read(said) {
			if !anchor.Kind.Direction() || anchor.Start < done {
				continue
			}
			if anchor.Start > done && !yield(said[done:anchor.Start], false) || !yield(anchor.Text, true) {
				return
			}
			done = anchor.End
		}
		if done < len(said) {
			yield(said[done:], false)
		}
	}
}
