package text

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
)

func TestLine(t *testing.T) {
	for dirty, want := range map[string]string{
		"\x1b[2J\x1b[1;31mred\x1b[0m":       "red",
		"a\x1b]0;title\x07b\x1bPq#0\x1b\\c": "abc",
		"a\u009b31mb\x07\x00\x7f":           "ab",
		" a\r\n\tb\u2028c ":                 "a b c",
		"e\u0301\xff\u202e\u200b":           "é",
	} {
		assert.Equal(t, want, Line(dirty))
	}
}

func TestLimitCountsCharacters(t *testing.T) {
	assert.Equal(t, "ééé", Limit(strings.Repeat("é", 1<<20), 3))
	assert.Equal(t, "ab", Limit("ab", 3))
}

func TestPlainKeepsWhatOnlyLooksLikeMarkdown(t *testing.T) {
	for marked, want := range map[string]string{
		"## Hi\n- **Main > Mail** and `G` 👍🏽": "Hi Main > Mail and G",
		"it is *very* near":                   "it is very near",
		"[the wiki](https://example.org)":     "the wiki (https://example.org)",
		"join #general for *.ZIP and *.ARJ":   "join #general for *.ZIP and *.ARJ",
		"press * or # for C#":                 "press * or # for C#",
	} {
		assert.Equal(t, want, Plain(marked))
	}
}

func FuzzNothingUnprintableSurvives(f *testing.F) {
	f.Add("\x1b\x1b[[2J\xc2\xff\x9b")
	f.Fuzz(func(t *testing.T, dirty string) {
		for _, clean := range []string{Line(dirty), Plain(dirty), Limit(dirty, 10)} {
			assert.True(t, utf8.ValidString(clean))
			assert.False(t, strings.ContainsFunc(clean, unicode.IsControl), "%q", clean)
		}
	})
}

func TestSentences(t *testing.T) {
	const line = `Call Dr. No at 5 p.m. sharp. Press ? Then see no. 4, e.g. Mail. Say "hi!" Version 1.2 is out`
	want := []string{
		"Call Dr. No at 5 p.m. sharp.", "Press ? Then see no. 4, e.g. Mail.", `Say "hi!"`, "Version 1.2 is out",
	}
	assert.Equal(t, want, Sentences(line))
}
