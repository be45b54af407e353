package text

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// RuneWidth is how many columns a character takes.
func RuneWidth(r rune) int {
	switch {
	case r < 0x300:
		return 1
	case unicode.Is(unicode.Mn, r):
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

// Fit splits s after the last character that fits in columns, and gives the width of that part.
// Colour codes take no room.
func Fit(s string, columns int) (head, rest string, used int) {
	inCode := false
	for i, r := range s {
		switch {
		case r == '\x1b' || inCode:
			inCode = r != 'm'
		case used+RuneWidth(r) > columns:
			return s[:i], s[i:], used
		default:
			used += RuneWidth(r)
		}
	}
	return s, "", used
}

// Width is how many columns s takes.
func Width(s string) int {
	_, _, used := Fit(s, 2*len(s))
	return used
}

// Shorten is Fit for a title: one that is too long ends at a word, with dots after it.
func Shorten(s string, columns int) (short string, used int) {
	const dots = "..."
	short, rest, used := Fit(s, columns)
	if rest == "" || columns <= len(dots) {
		return short, used
	}
	short, rest, _ = Fit(s, columns-len(dots))
	if space := strings.LastIndexByte(short, ' '); rest[0] != ' ' && space > len(short)/2 {
		short = short[:space]
	}
	return short + dots, Width(short + dots)
}
