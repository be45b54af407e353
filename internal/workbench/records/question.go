package records

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bbs.example/master/door"
	"bbs.example/master/internal/text/words"
)

// QuestionOf is what a note asks, without what it goes on to say, which may be private.
// It is an error if that is a question of its own, as a reply may then be to either.
func QuestionOf(note door.Note) (string, error) {
	question, added, _ := strings.Cut(note.Text, " - ")
	question = cmp.Or(note.Question, strings.SplitAfter(question, "?")[0])
	if asksAnother(added, question) {
		return "", fmt.Errorf("note %d asks two things, %q and %q", note.ID, question, added)
	}
	return question, nil
}

var (
	requesting = words.NewSet("what which who where when why how please pls any")
	pointers   = words.NewSet("it that this them one")
	replying   = words.StemSet("reply answer respond advise call back news add email mail soon asap")
)

// asksAnother reports whether a line is a question or request on nothing that an earlier one names.
func asksAnother(line, earlier string) bool {
	said, named := words.Of(line), words.Set{}
	for _, word := range words.Of(earlier) {
		named[word.Stem] = true
	}
	if len(said) == 0 || !words.IsAuxiliary(said[0].Text) && !requesting[said[0].Text] {
		return false
	}
	isTopic := func(word words.Word) bool { return word.Class == words.Content && !replying[word.Stem] }
	isShared := func(word words.Word) bool { return isTopic(word) && named[word.Stem] || pointers[word.Text] }
	return slices.ContainsFunc(said, isTopic) && !slices.ContainsFunc(said, isShared)
}
