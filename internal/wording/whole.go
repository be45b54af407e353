package wording

import (
	"slices"
	"strings"

	"bbs.example/master/internal/words"
)

var stepOpeners = words.NewSet("press hit type choose select pick enter then next finally")

// OnlyWhole reports whether a fact answers a question only as a whole, so that a short reply would leave part of the answer out.
// That holds for steps that follow each other, and for a list that is asked for in the plural, with no item picked out.
func OnlyWhole(question, fact string) bool {
	sentences, asked := sentencesOf([]string{fact}), words.Of(question)
	pickedOut, lastWasStep := false, false
	for _, s := range sentences {
		told := words.Of(s.parts[0])
		isStep := len(told) > 0 && stepOpeners[told[0].Text]
		if isStep && lastWasStep && !slices.ContainsFunc(told, func(w words.Word) bool { return purposes[w.Text] }) {
			return true
		}
		lastWasStep = isStep
		pickedOut = pickedOut || s.directed || s.shares(asked) > 0
	}
	const shortestList = 3
	asksForSeveral := slices.ContainsFunc(asked, func(w words.Word) bool {
		return w.Class == words.Content && strings.HasSuffix(w.Text, "s") && !strings.HasSuffix(w.Stem, "s")
	})
	return asksForSeveral && len(sentences) >= shortestList && !pickedOut
}

// purposes make an instruction one of its own: "Press R to reply."
var purposes = words.NewSet("to for if")
