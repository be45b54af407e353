// Package wording asks a model for close phrasing: its voice round the facts' sentences, which the code puts in.
// The model need not retype them, so it is quick, and cannot change them. Whatever it writes is still checked.
package wording

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/persona"
	"bbs.example/master/validate"
)

// Placeholder stands, in a model's reply, for the sentences that answer.
const Placeholder = "[facts]"

const instruction = "Reply in this form: a short greeting in your own voice, then " + Placeholder +
	", then a short farewell if you like. " +
	"Write " + Placeholder + " just so: the facts are put there for you, word for word. " +
	"Your own words tell nothing about the board, and never say yes or no."

// Style is a persona as it is prompted for close phrasing.
type Style struct {
	// Persona has the instruction in its prompt, and examples in that form.
	Persona *persona.Persona
	voices  voices

	inAnyWords, inStockWords constraint
}

// StyleOf rewrites a persona's examples so that they show only its voice. names are what the character may name.
func StyleOf(who *persona.Persona, names []string) *Style {
	s := &Style{Persona: new(*who), voices: voicesOf(who, names)}
	s.inAnyWords = constraint{openGrammar, schemaOf(nil, nil)}
	s.inStockWords = constraint{s.voices.grammar(), schemaOf(s.voices.openers, s.voices.signOffs)}
	s.Persona.System = strings.TrimSpace(who.System + "\n" + instruction)
	s.Persona.Examples = slices.Clone(who.Examples)
	for i := range s.Persona.Examples {
		voice := s.voices.nth(i)
		s.Persona.Examples[i].Assistant = strings.TrimSpace(voice.Opener + " " + Placeholder + " " + voice.SignOff)
	}
	// A voice is chosen for variety, and no choice can make a reply false.
	s.Persona.Options = maps.Clone(who.Options)
	if s.Persona.Options == nil {
		s.Persona.Options = map[string]json.RawMessage{}
	}
	s.Persona.Options["temperature"] = json.RawMessage("0.9")
	return s
}

// Constrain holds a turn to the form: in any words, or in the persona's stock ones, which always pass.
func (s *Style) Constrain(turn *persona.Turn, stock bool) {
	held := s.inAnyWords
	if stock {
		held = s.inStockWords
	}
	turn.Grammar, turn.Schema = held.grammar, held.schema
}

// Stock lists the openers and sign-offs that need no proof.
func (s *Style) Stock() []string { return slices.Concat(s.voices.openers, s.voices.signOffs) }

// IsStock reports whether a voice is all from the stock.
func (s *Style) IsStock(voice validate.Voice) bool {
	return slices.Contains(s.voices.openers, voice.Opener) &&
		(voice.SignOff == "" || slices.Contains(s.voices.signOffs, voice.SignOff))
}

// AnyStock draws a voice from the stock.
func (s *Style) AnyStock() validate.Voice { return s.voices.nth(rand.IntN(1 << 16)) }

var placeholder = text.Pattern(`(?i)[\[{<]+\s*facts?\s*[\]}>]+[.,]?`)

// Expand puts the sentences in a reply of any form: with the placeholder, or as the schema has it.
// Any other is left as it is.
func Expand(reply, sentences string) string {
	var voice validate.Voice
	if object := asObject(reply); strings.HasPrefix(object, "{") && json.Unmarshal([]byte(object), &voice) == nil {
		return validate.Voice{Opener: unmarked(voice.Opener), SignOff: unmarked(voice.SignOff)}.Round(sentences)
	}
	if parts := placeholder().Split(reply, 2); len(parts) == 2 {
		return validate.Voice{Opener: strings.TrimSpace(parts[0]), SignOff: unmarked(parts[1])}.Round(sentences)
	}
	return reply
}

func unmarked(said string) string { return text.Plain(placeholder().ReplaceAllString(said, "")) }

// asObject takes off what is left of a code fence round JSON.
func asObject(reply string) string { return strings.TrimSpace(strings.TrimPrefix(reply, "json")) }

// IsInForm reports whether an unfinished reply is leaving the sentences to the code.
func IsInForm(soFar string) bool {
	return strings.HasPrefix(asObject(soFar), "{") || strings.Contains(strings.ToLower(soFar), Placeholder[:2])
}

// ExampleFacts reads the facts and the question of an example that is shaped as a real turn is.
func ExampleFacts(example persona.Example) (all []facts.Fact, question string, shaped bool) {
	listed, question, shaped := strings.Cut(strings.TrimPrefix(example.User, "Facts:"), "Question:")
	for fact := range strings.SplitSeq(listed, "\n- ") {
		fact = strings.TrimSpace(fact)
		if fact != "" {
			all = append(all, facts.Fact{Text: fact})
		}
	}
	return all, question, shaped
}
