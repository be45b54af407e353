package words

import (
	"slices"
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

var requesting = NewSet("what which who where when why how please pls any")

// AsksAnother reports whether a line is a question or request of its own, on nothing that an earlier one names.
func AsksAnother(line, earlier string) bool {
	said, named := Of(line), Set{}
	for _, word := range Of(earlier) {
		named[word.Stem] = true
	}
	if len(said) == 0 || !IsAuxiliary(said[0].Text) && !requesting[said[0].Text] {
		return false
	}
	isShared := func(word Word) bool { return word.Class == Content && named[word.Stem] || pointers[word.Text] }
	isTopic := func(word Word) bool { return word.Class == Content && !replying[word.Stem] }
	return slices.ContainsFunc(said, isTopic) && !slices.ContainsFunc(said, isShared)
}

var (
	pointers = NewSet("it that this them one")
	replying = StemSet("reply answer respond add email mail soon asap")
)
