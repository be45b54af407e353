package facts

import (
	"cmp"
	"strconv"
	"strings"
)

// Source is where something was written. It is zero for what comes from no file, and its Line is 0 for a whole file.
type Source struct {
	File string
	Line int
}

// String is the place as editors take it: file:line.
func (s Source) String() string {
	if s.Line == 0 {
		return s.File
	}
	return s.File + ":" + strconv.Itoa(s.Line)
}

// Compare orders places by file, and then by line.
func (s Source) Compare(other Source) int {
	return cmp.Or(strings.Compare(s.File, other.File), s.Line-other.Line)
}

// Warning is something in a file that is allowed, and looks like a slip.
type Warning struct {
	Source Source
	Text   string
}

func (w Warning) String() string { return w.Source.String() + ": " + w.Text }
