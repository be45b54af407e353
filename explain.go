package master

import (
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
	"bbs.example/master/retrieve"
)

// Facts lists the sysop's facts and the packs', of every level and without the live ones.
func (b *Board) Facts() []facts.Fact { return slices.Clone(b.Contents().Facts) }

// Persona is the board's help character, which must not be changed.
func (b *Board) Persona() *persona.Persona { return b.current.Load().persona }

// Search finds the facts for a question, with no persona and no language model.
func (b *Board) Search(question Question) retrieve.Result {
	found, _ := withoutUnknown(b.search(b.snapshot(), persona.Clean(question.Text), question.Level))
	return found
}

// Explanation shows how a question's facts are chosen, and which way it would go.
type Explanation struct {
	retrieve.Explanation
	Route            Route
	IsUnknownSubject bool          // the question matches a fact that is marked Unknown
	Prompt           []llm.Message // what the model would be sent, with ByModel
}

// Explain reads a question as Ask does, without asking the model.
func (b *Board) Explain(question Question) Explanation {
	s, text := b.snapshot(), persona.Clean(question.Text)
	found, within := s.search(text, question.Level), &s.own
	if hits := slices.Concat(found.Facts, found.Close); len(hits) > 0 {
		within = s.tierOf(hits[0].Fact)
	} else if len(within.facts) == 0 {
		within = &s.packs
	}
	found, refusal := withoutUnknown(found)
	explanation := Explanation{Explanation: within.index().Explain(within.query(text, question.Level))}
	explanation.Route, explanation.IsUnknownSubject = ByFallback, refusal != ""
	if _, deflected := s.persona.DeflectedBy(text); deflected {
		explanation.Route = ByRule
	} else if len(found.Facts) > 0 {
		var p phrasing
		explanation.Route, p, _ = b.route(b.open, s, text, found)
		if explanation.Route == ByModel {
			explanation.Prompt = persona.Chat{Persona: p.who}.Prompt(p.turn)
		}
	}
	return explanation
}
