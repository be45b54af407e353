package text

import (
	"strings"
	"unicode/utf8"
)

// Unquote takes off quotation marks that wrap the whole of a line.
func Unquote(line string) string {
	for _, marks := range [][2]string{{`"`, `"`}, {"“", "”"}, {"'", "'"}, {"‘", "’"}} {
		inner, opens := strings.CutPrefix(line, marks[0])
		inner, closes := strings.CutSuffix(inner, marks[1])
		if opens && closes && !strings.Contains(inner, " "+marks[0]) {
			return strings.TrimSpace(inner)
		}
	}
	return line
}

// CutSpeech takes at most n characters off a line: whole sentences if it can, or else whole words.
// A sentence ends only before a space, so a version or an address stays whole.
func CutSpeech(line string, n int) (head, rest string) {
	sentence, word, count := 0, 0, 0
	for i, r := range line {
		if r == ' ' {
			word = i
			if last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(line[:i], `"”')`)); strings.ContainsRune(".!?…", last) {
				sentence = i
			}
		}
		if count++; count > max(n, 1) {
			for _, end := range []int{sentence, word, i} {
				if end > 0 {
					return line[:end], strings.TrimSpace(line[end:])
				}
			}
		}
	}
	return line, ""
}
