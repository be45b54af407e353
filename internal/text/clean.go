// Package text makes untrusted text safe and plain for a terminal.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

// sevenBit spells out the one-character openings of escape sequences, which the library takes for text in UTF-8.
var sevenBit = strings.NewReplacer("\u009b", "\x1b[", "\u0090", "\x1bP", "\u009d", "\x1b]", "\u009c", "\x1b\\")

// withoutEscapes goes line by line, so that a sequence which is never closed takes no more than its own.
func withoutEscapes(s string) string {
	lines := strings.Split(sevenBit.Replace(s), "\n")
	for i, line := range lines {
		lines[i] = ansi.Strip(line)
	}
	return strings.Join(lines, "\n")
}

// Lines removes escape sequences, control and invisible characters and bytes that are not UTF-8.
// Line feeds stay.
func Lines(s string) string {
	if isPlainASCII(s) {
		return s
	}
	s = strings.ToValidUTF8(s, "")
	if strings.ContainsAny(s, "\x1b\u009b\u0090\u009d") {
		s = withoutEscapes(s)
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
	return strings.TrimSpace(s[:offsetOf(s, n)])
}

// Compose joins letters to their accents, as Lines does, and changes nothing else.
func Compose(s string) string { return norm.NFC.String(s) }

var straight = strings.NewReplacer("‘", "'", "’", "'", "“", `"`, "”", `"`, "\u00a0", " ")

// Straighten undoes what a word processor does to quotes and spaces.
func Straighten(s string) string { return straight.Replace(s) }
