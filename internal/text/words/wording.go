package words

import (
	"strings"
)

// Wording is the same for questions that differ only in capitals, spaces and closing punctuation.
func Wording(question string) string {
	return strings.TrimRight(strings.Join(strings.Fields(strings.ToLower(question)), " "), "?!. ")
}

// Join writes words as a line, with no punctuation.
func Join(all []Word) string {
	texts := make([]string, len(all))
	for i, word := range all {
		texts[i] = word.Text
	}
	return strings.Join(texts, " ")
}
