// Package text makes untrusted text safe and plain for a terminal.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// escapeSequence matches ECMA-48 control sequences and strings whole, so that no "[31m" is left behind.
var escapeSequence = Pattern(`(?:\x1b\[|\x{9b})[0-?]*[ -/]*[@-~]?` +
	`|(?:\x1b[\]PX^_]|[\x{90}\x{9d}])[^\x07\x1b\x{9c}\n]*(?:\x07|\x1b\\|\x{9c})?` +
	`|\x1b[ -/]*[0-~]?`)

// Lines removes escape sequences, control and invisible characters and bytes that are not UTF-8.
// Line feeds stay.
func Lines(s string) string {
	if isPlainASCII(s) {
		return s
	}
	s = strings.ToValidUTF8(s, "")
	if strings.ContainsAny(s, "\x1b\u009b\u0090\u009d") {
		s = escapeSequence().ReplaceAllString(s, "")
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Cf, r), r == utf8.RuneError:
			return -1
		}
		return r
	}, s))
}

func isPlainASCII(s string) bool {
	for i := range len(s) {
		if (s[i] < ' ' || s[i] > '~') && s[i] != '\n' {
			return false
		}
	}
	return true
}

// Line is Lines on one line, with single spaces and none at the ends.
func Line(s string) string {
	s = strings.TrimSpace(Lines(s))
	if strings.Contains(s, "  ") || strings.Contains(s, "\n") {
		return strings.Join(strings.Fields(s), " ")
	}
	return s
}

// Limit is Line cut to at most n characters. Its cost does not grow with the length of s.
func Limit(s string, n int) string {
	const slack = 16 // bytes read for each character kept, which leaves room for escapes and spaces
	s = Line(s[:min(len(s), n*slack)])
	for i := range s {
		if n--; n < 0 {
			return strings.TrimSpace(s[:i])
		}
	}
	return s
}

// Compose joins letters to their accents, as Lines does, and changes nothing else.
func Compose(s string) string { return norm.NFC.String(s) }

var straight = strings.NewReplacer("‘", "'", "’", "'", "“", `"`, "”", `"`, "\u00a0", " ")

// Straighten undoes what a word processor does to quotes and spaces.
func Straighten(s string) string { return straight.Replace(s) }
