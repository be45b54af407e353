package terminal

import (
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// typeIn feeds bytes one at a time, and returns the lines entered.
func typeIn(charset Charset, input string) []string {
	decoder, editor := Decoder{Charset: charset}, Editor{Charset: charset, Limit: 12}
	var lines []string
	for _, b := range []byte(input) {
		for _, key := range decoder.Decode([]byte{b}) {
			if key == Enter {
				lines = append(lines, editor.Take())
			} else {
				editor.Press(key)
			}
		}
	}
	return lines
}

func TestTyping(t *testing.T) {
	for input, want := range map[string]string{
		"a\rb\r\nc\r\x00d\n\n":                     "a|b|c|d|",
		"a\x7fb\rx\by\r":                           "b|y",
		"ac\x1b[Db\x1b[H>\x1b[3~\x1bOF!\r":         ">bc!",
		"one\rtwo\r\x1b[A\x1b[A!\rx\x1b[A\x1b[B\r": "one|two|one!|x",
		"a\x1b[24;80R\x1b[1;5Pb\x1bc\r":            "abc",
		"one two\x17three\rjunk\x15ok\r":           "one three|ok",
		"0123456789abcdef\r":                       "0123456789ab",
		"caf\xc3\xa9 \xff\x07\r":                   "café",
	} {
		assert.Equal(t, want, strings.Join(typeIn(UTF8, input), "|"), "%q", input)
	}
}

func TestAccentsUnderCP437(t *testing.T) {
	assert.Equal(
		t, []string{"café", "café", "straße", "abc"},
		typeIn(CP437, "caf\x82\rcaf\xc3\xa9\rstra\xe1e\ra\x04b\x15c\r"),
	)
	assert.Equal(t, []Key{Other}, (&Decoder{Charset: CP437}).Decode([]byte{0x04}), "a stripped ä must not end the call")
}

func TestFold(t *testing.T) {
	const said = "“Café”\u00a0— Ő… → ─█ 日 🙂"
	assert.Equal(t, `"Café" - O... -> ─█ ? `, CP437.Fold(said))
	assert.Equal(t, `"Cafe" - O... -> -# ? `, ASCII.Fold(said))
	assert.Equal(t, []byte("\x82\xc4"), CP437.encode(nil, "é─"))
}

// FuzzEditor draws on a dumb terminal, which must always show the part of the line round the cursor.
func FuzzEditor(f *testing.F) {
	f.Add([]byte("the quick brown fox\x1b[D\x1b[D\b\x01…é\x05\x17\rjumps\x1b[A"))
	f.Fuzz(func(t *testing.T, input []byte) {
		const width = 10
		decoder, editor := Decoder{Charset: UTF8}, Editor{Charset: ASCII, Limit: 50}
		field, at := []rune(strings.Repeat(" ", width)), 0
		for _, key := range decoder.Decode(input) {
			if key == Enter {
				editor.Take()
			} else {
				editor.Press(key)
			}
			for _, r := range editor.Draw(width) {
				if r == '\b' {
					at--
					continue
				}
				require.False(t, unicode.IsControl(r))
				field[at] = r
				at++
			}
			require.True(t, strings.HasSuffix(editor.fold(editor.line[:editor.cursor]), string(field[:at])))
			require.True(
				t,
				strings.HasPrefix(
					editor.fold(editor.line[editor.cursor:])+strings.Repeat(" ", width), string(field[at:]),
				),
			)
		}
	})
}
