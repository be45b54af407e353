package master

import (
	"fmt"
	"slices"
	"strings"

	"bbs.example/master/internal/text/boardcode"
)

// Dialect is the markup that a host expands in the text that it displays.
type Dialect string

// The dialects. No answer holds a control byte in any of them.
const (
	Plain      Dialect = "plain"
	Pipe       Dialect = "pipe"       // |07 and |UN, as on Mystic, ENiGMA½, Renegade and WWIV
	Synchronet Dialect = "synchronet" // @HANGUP@ and @X1F, and pipe codes too
)

// ParseDialect reads a dialect's name. The empty name is Plain.
func ParseDialect(name string) (Dialect, error) {
	switch dialect := Dialect(strings.ToLower(name)); dialect {
	case "":
		return Plain, nil
	case Plain, Pipe, Synchronet:
		return dialect, nil
	}
	return "", fmt.Errorf("unknown dialect %q; the dialects are plain, pipe and synchronet", name)
}

// Escape breaks each code in s with a space, so that the host shows it as text. Addresses are left alone.
func (d Dialect) Escape(s string) string {
	if d == Pipe || d == Synchronet {
		s = boardcode.BreakPipes(s)
	}
	if d == Synchronet {
		s = boardcode.BreakAts(s)
	}
	return s
}

// In returns the answer with all its texts escaped for a dialect.
func (a Answer) In(d Dialect) Answer {
	a.Question, a.Text = d.Escape(a.Question), d.Escape(a.Text)
	a.ReadAs, a.Preface = d.Escape(a.ReadAs), d.Escape(a.Preface)
	if a.Rejected != nil {
		a.Rejected = &Rejection{d.Escape(a.Rejected.Question), a.Rejected.Fact}
	}
	a.Facts = slices.Clone(a.Facts)
	a.Suggestions = slices.Clone(a.Suggestions)
	a.Problems = slices.Clone(a.Problems)
	for i, fact := range a.Facts {
		a.Facts[i].Title, a.Facts[i].Text = d.Escape(fact.Title), d.Escape(fact.Text)
	}
	for i, topic := range a.Suggestions {
		a.Suggestions[i].Title = d.Escape(topic.Title)
	}
	for i, problem := range a.Problems {
		a.Problems[i].Text = d.Escape(problem.Text)
	}
	return a
}
