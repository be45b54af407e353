package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var abbreviations = []string{"e.g.", "i.e.", "mr.", "mrs.", "ms.", "dr.", "st.", "vs.", "approx."}

// Sentences splits a line at the spaces between its sentences, so a version or an address stays whole.
// A small letter opens none, as in "at 5 p.m. sharp".
func Sentences(line string) []string { return splitSentences(line, true) }

func splitSentences(line string, needCapitals bool) (all []string) {
	start := 0
	word := ""
	end := 0
	for next := range strings.FieldsSeq(line) {
		nextStart := end + strings.Index(line[end:], next)
		opening, _ := utf8.DecodeRuneInString(next)
		if endsSentence(word, opening) && (!needCapitals || !unicode.IsLower(opening)) {
			all = append(all, line[start:end])
			start = nextStart
		}
		word = next
		end = nextStart + len(next)
	}
	return append(all, line[start:])
}

func endsSentence(word string, opening rune) bool {
	word = strings.TrimRight(word, `"”')`)
	last, _ := utf8.DecodeLastRuneInString(word)
	isLabel := opening == '(' && TrailsOff(word) // as in "Settings… (F2)"
	if !strings.ContainsRune(".!?…", last) || isLabel {
		return false
	}
	word = strings.ToLower(strings.TrimLeft(word, `"“'(`))
	isKey := utf8.RuneCountInString(word) == 1 // as in "Press ? Twice"
	isShortened := slices.Contains(abbreviations, word) || word == "no." && unicode.IsDigit(opening)
	return !isKey && !isShortened
}

// CutSpeech takes at most n characters off a line: whole sentences if it can, or else whole words.
func CutSpeech(line string, n int) (head, rest string) {
	limit := offsetOf(line, max(n, 1))
	if limit == len(line) {
		return line, ""
	}
	end := strings.LastIndexByte(line[:limit+1], ' ')
	nextWordBegun := line[:offsetOf(line, n+2)]
	// A character may speak in small letters alone.
	if sentences := splitSentences(nextWordBegun, false); len(sentences) > 1 {
		end = len(strings.TrimRight(strings.TrimSuffix(nextWordBegun, sentences[len(sentences)-1]), " "))
	}
	if end <= 0 {
		end = limit
	}
	return line[:end], strings.TrimSpace(line[end:])
}

// offsetOf is where the character after the first n starts.
func offsetOf(s string, n int) int {
	for offset := range s {
		if n == 0 {
			return offset
		}
		n--
	}
	return len(s)
}

// TrailsOff reports whether a text ends in three dots.
func TrailsOff(s string) bool { return strings.HasSuffix(s, "…") || strings.HasSuffix(s, "...") }
