package wording

import (
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/internal/words"
)

// Voice is what a persona's examples show of how it talks.
type Voice struct {
	openers   []string // short exclamations that replies begin with
	addresses []string // what it calls the caller
}

// VoiceOf reads the example replies of a persona.
func VoiceOf(replies []string) Voice {
	var v Voice
	for _, reply := range replies {
		tokens := words.Scan(reply)
		for i := 2; i < len(tokens); i++ {
			word := tokens[i-1]
			if tokens[i-2].Fold != "," || !forms[word.Fold] || !tokens[i].EndsClause() {
				continue
			}
			if !slices.Contains(v.addresses, word.Text) {
				v.addresses = append(v.addresses, word.Text)
			}
			if opener := reply[:word.End()] + "."; i <= maxOpener && len(facts.Read(opener)) == 0 && saysNothing(opener) && !slices.Contains(v.openers, opener) {
				v.openers = append(v.openers, opener)
			}
		}
	}
	return v
}

const maxOpener = 7 // tokens

// saysNothing reports whether an opener is mere manner. "On the wall, caller." would answer a question by itself.
func saysNothing(opener string) bool {
	return !slices.ContainsFunc(words.Of(opener), func(word words.Word) bool {
		return verdicts[word.Text] || word.Class.Telling() && !forms[word.Text]
	})
}
