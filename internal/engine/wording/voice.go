package wording

import (
	"slices"
	"strings"

	"bbs.example/master/internal/text/words"
	"bbs.example/master/persona"
	"bbs.example/master/validate"
)

// voices is a persona's stock of things to say round a fact.
type voices struct{ openers, signOffs []string }

// These serve a persona that lists none of its own. Its form of address goes before the stop.
var (
	plainOpeners = []string{
		"Glad to help", "Good question", "Here you go", "Here is how it goes", "Happy to help", "Let me see",
	}
	plainSignOffs = []string{"Hope that helps.", "Enjoy!", "Ask me any time."}
)

// voicesOf takes the persona's own lists.
// Without them it takes what its examples open with, and plain ones in its form of address.
func voicesOf(who *persona.Persona, names []string) voices {
	v := voices{who.Openers, who.SignOffs}
	if len(v.openers) > 0 {
		return v
	}
	address := ""
	for _, example := range who.Examples {
		if found := addressIn(example.Assistant); found != "" {
			address = ", " + found
		}
		given, _, _ := ExampleFacts(example)
		if opener := validate.OpenerOf(validate.Input{
			Facts: given, Reply: example.Assistant, Names: names,
		}); opener != "" &&
			len(given) > 0 {
			v.openers = append(v.openers, opener)
		}
	}
	for _, opener := range plainOpeners {
		opener += address + "."
		if !slices.Contains(v.openers, opener) {
			v.openers = append(v.openers, opener)
		}
	}
	if len(v.signOffs) == 0 {
		v.signOffs = plainSignOffs
	}
	return v
}

// addressIn finds what a reply calls the caller: the "friend" of "Press G, friend."
func addressIn(reply string) string {
	tokens := words.Scan(reply)
	for i := 2; i < len(tokens); i++ {
		word := tokens[i-1]
		if tokens[i-2].Fold == "," && tokens[i].EndsClause() &&
			words.Tones([]words.Word{words.New(word.Fold)})[0] == words.Address {
			return word.Text
		}
	}
	return ""
}

// nth gives one of the stock's voices. Every other one has a sign-off.
func (v voices) nth(n int) validate.Voice {
	voice := validate.Voice{Opener: v.openers[n%len(v.openers)]}
	if n%2 == 1 && len(v.signOffs) > 0 {
		voice.SignOff = v.signOffs[n/2%len(v.signOffs)]
	}
	return voice
}

func literals(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
	}
	return strings.Join(quoted, " | ")
}
