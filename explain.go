package master

import (
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
	"bbs.example/master/retrieve"
)

// Facts lists the sysop's facts, of every level and without the live ones.
func (b *Board) Facts() []facts.Fact { return slices.Clone(b.current.Load().written) }

// Persona is the board's help character, which must not be changed.
func (b *Board) Persona() *persona.Persona { return b.current.Load().persona }

// Search finds the facts for a question, with no persona and no language model.
func (b *Board) Search(question Question) retrieve.Result {
	e := b.edition()
	return e.index.Search(e.query(persona.Clean(question.Text), question.Level))
}

// Explanation shows how a question's facts are chosen, and what a model would be given.
type Explanation struct {
	retrieve.Explanation
	Prompt  []llm.Message // nil if no fact answers
	Grammar string
}

// Explain reads a question as Ask does, without asking the model.
func (b *Board) Explain(question Question) Explanation {
	e, text := b.edition(), persona.Clean(question.Text)
	query := e.query(text, question.Level)
	explanation := Explanation{Explanation: e.index.Explain(query)}
	if found := e.index.Search(query); len(found.Facts) > 0 {
		turn := e.phrasing(text, found).turn
		explanation.Prompt, explanation.Grammar = persona.Chat{Persona: e.persona}.Prompt(turn), turn.Grammar
	}
	return explanation
}
