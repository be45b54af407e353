// Package boardcode knows the codes that bulletin boards expand in text: |07, |UN, @X1F, @ALIAS@, Ctrl-A and Ctrl-C.
package boardcode

import (
	"strings"

	"bbs.example/master/internal/text"
)

const (
	colours  = `\|[0-2]\d|\|#\d|@X[[:xdigit:]]{2}|\x01.|\x03\d`
	commands = `\|[A-Z][A-Z\d]\b|\|(?:CL|CR|PA)|@[A-Z\d][^\s@]{0,60}@`
)

var (
	colour   = text.Pattern(colours)
	anyCode  = text.Pattern(colours + `|` + commands)
	nextCode = text.Pattern(`^(?:` + colours + `|` + commands + `)`)
)

// mayHave spares most texts the patterns.
func mayHave(s string) bool { return strings.ContainsAny(s, "|@\x01\x03") }

// Leading returns the code that s opens with, or "".
func Leading(s string) string {
	if s == "" || !mayHave(s[:1]) {
		return ""
	}
	return nextCode().FindString(s)
}

// In reports whether s has a code of any kind.
func In(s string) bool { return mayHave(s) && anyCode().MatchString(s) }

// HasColours reports whether s has a colour code.
func HasColours(s string) bool { return mayHave(s) && colour().MatchString(s) }

// Strip removes every code.
func Strip(s string) string {
	if !mayHave(s) {
		return s
	}
	return anyCode().ReplaceAllString(s, "")
}

// StripColours removes the colour codes, and leaves those that a board fills in or acts on.
func StripColours(s string) string {
	if !mayHave(s) {
		return s
	}
	return colour().ReplaceAllString(s, "")
}

// BreakPipes puts a space after each bar, so that no board takes it for a code.
func BreakPipes(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "|", "| "), "|  ", "| ")
}

// openingAt is wider than the codes above, as no code of any board may get past it.
// It matches an @ with another later in its word, or a colour that is no e-mail address.
var openingAt = text.Pattern(`@(\S*@|[Xx][[:xdigit:]]{2}[\w-]*(?:[^\w.-]|\.\W|\.?$))`)

// BreakAts puts a space after each @ that a board could take for the start of a code.
func BreakAts(s string) string {
	for openingAt().MatchString(s) {
		s = openingAt().ReplaceAllString(s, "@ $1")
	}
	return s
}
