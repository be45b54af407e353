package terminal

import (
	"slices"
	"strings"

	"bbs.example/master/internal/text"
)

const maxRecalled = 20

// Editor edits one line at a time, and recalls earlier ones. It draws with backspaces and spaces only,
// so it works with no ANSI, and a long line scrolls sideways in its field.
type Editor struct {
	Charset Charset
	Limit   int // characters in a line

	line     []rune
	cursor   int
	history  []string
	recalled int    // how far back in the history the line is from
	draft    string // the line as it was before recalling

	offset int    // the first character in view
	shown  []rune // what the field shows
	column int    // where the terminal's cursor is in the field
}

// Empty reports whether nothing is typed.
func (e *Editor) Empty() bool { return len(e.line) == 0 }

// Press applies a key other than Enter.
func (e *Editor) Press(key Key) {
	switch key {
	case Erase:
		e.remove(max(0, e.cursor-1), e.cursor)
	case Delete:
		e.remove(e.cursor, min(len(e.line), e.cursor+1))
	case EraseLine:
		e.remove(0, len(e.line))
	case EraseWord:
		before := strings.TrimRight(string(e.line[:e.cursor]), " ")
		e.remove(len([]rune(before[:strings.LastIndexByte(before, ' ')+1])), e.cursor)
	case Left:
		e.cursor = max(0, e.cursor-1)
	case Right:
		e.cursor = min(len(e.line), e.cursor+1)
	case Home:
		e.cursor = 0
	case End:
		e.cursor = len(e.line)
	case Up:
		e.recall(e.recalled + 1)
	case Down:
		e.recall(e.recalled - 1)
	default:
		if key.Printable() && len(e.line) < e.Limit {
			e.line = slices.Insert(e.line, e.cursor, rune(key))
			e.cursor++
		}
	}
}

func (e *Editor) remove(from, to int) {
	e.line, e.cursor = slices.Delete(e.line, from, to), from
}

func (e *Editor) recall(back int) {
	if back < 0 || back > len(e.history) {
		return
	}
	if e.recalled == 0 {
		e.draft = string(e.line)
	}
	e.recalled, e.line = back, []rune(e.draft)
	if back > 0 {
		e.line = []rune(e.history[len(e.history)-back])
	}
	e.cursor = len(e.line)
}

// Take returns the line and starts a new one. What the field shows stays, until Draw or Forget.
func (e *Editor) Take() string {
	line := strings.TrimSpace(string(e.line))
	if line != "" {
		e.history = append(slices.DeleteFunc(e.history, func(old string) bool { return old == line }), line)
		e.history = e.history[max(0, len(e.history)-maxRecalled):]
	}
	e.line = nil
	e.cursor = 0
	e.recalled = 0
	return line
}

// Scrolled reports whether the field shows less than the whole line.
func (e *Editor) Scrolled() bool { return string(e.shown) != e.fold(e.line) }

// Forget tells the editor that the terminal has moved on to a fresh, empty field.
func (e *Editor) Forget() {
	e.shown = nil
	e.column = 0
	e.offset = 0
}

func (e *Editor) fold(line []rune) string { return e.Charset.Fold(string(line)) }

// Draw returns what brings a field of the given width up to date.
func (e *Editor) Draw(width int) string {
	if text.Width(e.fold(e.line)) < width {
		e.offset = 0
	} else if e.cursor <= e.offset || text.Width(e.fold(e.line[e.offset:e.cursor])) >= width {
		// Scrolling by a jump spares a slow line a redraw at each key.
		e.offset = e.cursor
		for e.offset > 0 && text.Width(e.fold(e.line[e.offset-1:e.cursor])) <= width*2/3 {
			e.offset--
		}
	}
	view, _, viewWidth := text.Fit(e.fold(e.line[e.offset:]), width)
	want, column := []rune(view), text.Width(e.fold(e.line[e.offset:e.cursor]))

	same, at := 0, 0
	for same < min(len(want), len(e.shown)) && want[same] == e.shown[same] &&
		at+text.RuneWidth(want[same]) <= e.column {
		at += text.RuneWidth(want[same])
		same++
	}
	var out string
	if slices.Equal(want, e.shown) && column <= e.column {
		out = strings.Repeat("\b", e.column-column)
	} else {
		blanks := max(0, text.Width(string(e.shown))-viewWidth)
		out = strings.Repeat("\b", e.column-at) + string(want[same:])
		out += strings.Repeat(" ", blanks) + strings.Repeat("\b", viewWidth+blanks-column)
	}
	e.shown, e.column = want, column
	return out
}
