package text

import (
	"regexp"
	"strings"
	"sync"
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
var markdown = sync.OnceValue(func() []rewrite {
	return []rewrite{
		{regexp.MustCompile(`(?m)^ *(?:#{1,6}|[-*]) +`), ""},
		{regexp.MustCompile(`\[([^\]\n]+)\]\(([^) \n]+)\)`), "$1 ($2)"},
		{regexp.MustCompile("\\*{2,}|`"), ""},
		{regexp.MustCompile(`\*([^*\s.](?:[^*\n]*[^*\s])?)\*`), "$1"},
		{regexp.MustCompile(`(^| )_(\pL+)_\b`), "$1$2"},
	}
})

type rewrite struct {
	pattern *regexp.Regexp
	keep    string
}

// Plain is Line without Markdown and emoji, for a model's words. #general and *.ZIP are not Markdown, and stay.
func Plain(s string) string {
	s = strings.Map(func(r rune) rune {
		if unicode.Is(emoji, r) {
			return -1
		}
		return r
	}, Lines(s))
	for _, mark := range markdown() {
		s = mark.pattern.ReplaceAllString(s, mark.keep)
	}
	return Line(s)
}
