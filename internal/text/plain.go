package text

import (
	"strings"
	"unicode"
)

var emoji = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x20e3, Hi: 0x20e3, Stride: 1}, {Lo: 0x231a, Hi: 0x231b, Stride: 1}, {Lo: 0x23e9, Hi: 0x23fa, Stride: 1},
		{Lo: 0x2600, Hi: 0x2793, Stride: 1}, {Lo: 0x2b50, Hi: 0x2b55, Stride: 1}, {Lo: 0xfe00, Hi: 0xfe0f, Stride: 1},
	},
	R32: []unicode.Range32{{Lo: 0x1f000, Hi: 0x1faff, Stride: 1}},
}

// markdown lists the marks that models add, with what is kept of each.
var markdown = []rewrite{
	{Pattern(`(?m)^ *(?:#{1,6}(?: +|$)|[-*] +)`), ""},
	{Pattern(`(?m)([.!?]) +#+( |$)`), "$1$2"}, // a heading's mark that has lost its line; "press #" stays
	{Pattern(`(?m) #{2,}( |$)`), "$1"},
	{Pattern(`\[([^\]\n]+)\]\(([^) \n]+)\)`), "$1 ($2)"},
	{Pattern("\\*{2,}|`"), ""},
	{Pattern(`\*([^*\s.](?:[^*\n]*[^*\s])?)\*`), "$1"},
	{Pattern(`(^| )_(\pL+)_\b`), "$1$2"},
}

// Plain is Line without Markdown and emoji, for a model's words. #general and *.ZIP are not Markdown, and stay.
func Plain(s string) string {
	s = strings.Map(func(r rune) rune {
		if unicode.Is(emoji, r) {
			return -1
		}
		return r
	}, Lines(s))
	if strings.ContainsAny(s, "#-*[`_") {
		s = rewritten(s, markdown)
	}
	return Line(s)
}
