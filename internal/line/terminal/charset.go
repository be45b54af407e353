// Package terminal is a caller's screen and keyboard: character sets, colours, keys and line editing.
// It knows nothing of how the bytes travel.
package terminal

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blevesearch/bleve/v2/analysis/char/asciifolding"
	"golang.org/x/text/encoding/charmap"
)

// Charset is what a terminal can show.
type Charset string

// The character sets.
const (
	CP437   Charset = "cp437"
	UTF8    Charset = "utf-8"
	ASCII   Charset = "ascii"
	PETSCII Charset = "petscii"
	ATASCII Charset = "atascii"
	// Ask stands for whichever the caller's first key shows.
	Ask Charset = "ask"
)

// ParseCharset reads a character set's usual or IANA name.
func ParseCharset(name string) (Charset, error) {
	switch strings.ToLower(name) {
	case "cp437", "ibm437", "437":
		return CP437, nil
	case "utf-8", "utf8":
		return UTF8, nil
	case "ascii", "us-ascii":
		return ASCII, nil
	case "petscii", "petascii":
		return PETSCII, nil
	case "atascii":
		return ATASCII, nil
	case "ask":
		return Ask, nil
	}
	return "", fmt.Errorf("unknown character set %q; give cp437, utf-8, ascii, petscii, atascii or ask", name)
}

var lookalikes = map[rune]string{
	'…': "...", '→': "->", '←': "<-", '↑': "^", '↓': "v", '⇒': "=>", '›': ">", '»': ">>", '«': "<<",
	'▸': ">", '►': ">", '•': "*", '·': ".", '×': "x", '€': "EUR", '£': "GBP", '©': "(c)", '®': "(R)",
	'™': "(TM)", '½': "1/2", '°': "o", '\u00a0': " ", '─': "-", '═': "=", '│': "|", '║': "|", '░': ".",
	'▒': ":", '▀': `"`, '▄': "_",
}

// Fold replaces what the set lacks with what it has, and drops emoji. It comes before wrapping, as widths change.
func (c Charset) Fold(s string) string {
	if c.Is8Bit() {
		return c.foldForEightBit(s)
	} else if c == UTF8 || !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return s
	}
	var folded strings.Builder
	for _, r := range s {
		// The no-break space would be CP437's 0xFF, which is also telnet's escape.
		if _, has := charmap.CodePage437.EncodeRune(r); r < utf8.RuneSelf || c == CP437 && has && r != '\u00a0' {
			folded.WriteRune(r)
		} else {
			folded.WriteString(lookalike(r))
		}
	}
	return folded.String()
}

func lookalike(r rune) string {
	switch plain := string(asciifolding.New().Filter([]byte(string(r)))); {
	case lookalikes[r] != "":
		return lookalikes[r]
	case plain != string(r):
		return plain
	case r >= '─' && r <= '╿':
		return "+"
	case r >= '▀' && r <= '■':
		return "#"
	case unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsPunct(r):
		return "?"
	}
	return ""
}

// encode appends the bytes of text that Fold has been over.
func (c Charset) encode(out []byte, folded string) []byte {
	if c != CP437 {
		return append(out, folded...)
	}
	for _, r := range folded {
		b, _ := charmap.CodePage437.EncodeRune(r)
		out = append(out, b)
	}
	return out
}
