package master

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"bbs.example/master/internal/engine/wording"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
	"bbs.example/master/retrieve"
	"bbs.example/master/validate"
)

// Route is the way that a question goes.
type Route string

// The routes. Each reads as the reason for it.
const (
	ByRule     Route = "a rule of the persona takes it"
	ByFallback Route = "no fact is sure enough"
	NoModel    Route = "there is no model, so the fact is shown as written"
	AsWritten  Route = "the fact quotes a feed, which no model is given"
	Ordered    Route = "the question gives the model orders, so the fact is shown as written"
	ByKept     Route = "a kept phrasing of the fact serves it, so no model is asked"
	ByStock    Route = "the model has only chosen from the persona's stock voices, so the code does, " +
		"and no model is asked"
	ByModel Route = "no kept phrasing serves it, so the model is asked"
)

// phrasing is one question on its way through the model.
type phrasing struct {
	who    *persona.Persona
	turn   persona.Turn
	check  validate.Input
	needed string // the sentences that answer
}

// newPhrasing gives the model, under close phrasing, only the sentences that answer: reading them is most of its time.
func (s *snapshot) newPhrasing(question string, found retrieve.Result, stock bool) phrasing {
	p := phrasing{who: s.persona, turn: persona.Turn{Text: question}}
	p.check = validate.Input{
		Question: question, Meant: found.Meant, Free: s.settings.FreePhrasing, Names: s.names,
		Examples: s.exampleFacts,
	}
	for _, hit := range found.Facts {
		p.check.Facts = append(p.check.Facts, *hit.Fact)
		p.turn.Facts = append(p.turn.Facts, hit.Fact.Text)
	}
	p.needed = validate.Needed(p.check)
	if !p.check.Free {
		style := s.style()
		p.who = style.Persona
		p.turn.Facts = []string{p.needed}
		p.check.Voice = style.Stock()
		style.Constrain(&p.turn, stock)
	}
	return p
}

// route says how some facts are told. With ByKept and ByStock comes the text.
func (b *Board) route(
	ctx context.Context, s *snapshot, question string, found retrieve.Result,
) (route Route, p phrasing, kept string) {
	switch {
	case b.model == nil:
		return NoModel, p, ""
	case slices.ContainsFunc(found.Facts, func(hit retrieve.Hit) bool { return hit.Fact.Verbatim }):
		return AsWritten, p, ""
	}
	p = s.newPhrasing(question, found, true)
	kept = b.keptFor(ctx, s, p)
	if kept != "" {
		return ByKept, p, kept
	}
	kept = b.inStockVoice(ctx, s, p)
	if kept != "" {
		return ByStock, p, kept
	}
	if validate.GivesOrders(question) {
		return Ordered, p, ""
	}
	return ByModel, p, ""
}

// phrase replaces a verbatim answer's text with a phrasing that has passed validation, if one is kept or can be had.
func (b *Board) phrase(ctx context.Context, s *snapshot, found retrieve.Result, answer *Answer) {
	route, p, kept := b.route(ctx, s, answer.Question, found)
	if kept != "" {
		answer.Kind, answer.Text = Phrased, kept
	}
	if route != ByModel {
		return
	}
	defer b.callers.begin()()
	judged, reply, err := b.generate(ctx, p)
	answer.Draft = reply.Draft
	answer.Usage = reply.Usage
	answer.Cause = err
	switch {
	case err == nil:
		answer.Kind, answer.Text = Phrased, judged.Text
		b.keep(ctx, s, p, judged)
		b.countStockChoice(ctx, s, judged.Voice)
	case errors.Is(err, persona.ErrRejected):
		answer.Problems = judged.Problems
	case !errors.Is(err, context.Canceled) && !errors.Is(err, llm.ErrBreakerOpen):
		b.log.Warn("the fact is shown as written", "cause", err)
	}
}

// generate asks the model and judges its reply. With no error, the judgement has a text.
func (b *Board) generate(ctx context.Context, p phrasing) (validate.Judgement, persona.Reply, error) {
	p.turn.Enough = p.enough(time.Now())
	reply, err := persona.Chat{Persona: p.who, Model: b.model}.Generate(ctx, p.turn)
	if err != nil {
		return validate.Judgement{}, reply, err
	}
	p.check.Reply, p.check.Cut = wording.Expand(reply.Text, p.needed), reply.Cut
	judged := validate.Judge(p.check)
	if judged.Text == "" {
		err = persona.ErrRejected
	}
	return judged, reply, err
}

// enough stops a slow model at its first certain fault, or once it begins to retype a sentence that the code has.
// A quick one keeps nobody waiting, and may finish its thought.
func (p phrasing) enough(start time.Time) func(soFar string) string {
	const slow = 500 * time.Millisecond
	return func(soFar string) string {
		if wording.IsInForm(soFar) || time.Since(start) < slow {
			return ""
		}
		p.check.Reply = soFar
		switch progress := validate.CheckSoFar(p.check); {
		case len(progress.Problems) > 0:
			return soFar
		case progress.Begun:
			return strings.TrimSpace(progress.Opener + " " + wording.Placeholder)
		}
		return ""
	}
}
