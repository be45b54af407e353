package master

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"bbs.example/master/internal/wording"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
	"bbs.example/master/retrieve"
	"bbs.example/master/validate"
)

// worthCutting is how long a reply must have been coming before it is cut short for being complete.
// A model that is quicker keeps nobody waiting, and may finish its thought.
const worthCutting = 500 * time.Millisecond

// phrasing is one question on its way through the model.
type phrasing struct {
	turn  persona.Turn
	check validate.Input
}

func (e *edition) phrasing(question string, found retrieve.Result) phrasing {
	// A mistyped word must still pick its sentence, and keep the reply going until that is told.
	meant := strings.Join(append([]string{question}, found.Meant...), " ")
	p := phrasing{persona.Turn{Text: question}, validate.Input{Question: question, Meant: found.Meant, Names: e.names, Examples: e.exampleFacts}}
	for _, hit := range found.Facts {
		p.check.Facts, p.turn.Facts = append(p.check.Facts, *hit.Fact), append(p.turn.Facts, hit.Fact.Text)
	}
	if !e.settings.FreePhrasing {
		p.turn.Grammar = e.voice.Grammar(meant, p.turn.Facts)
	}
	return p
}

// phrase replaces a verbatim answer's text with the model's, if that passes validation.
func (b *Board) phrase(ctx context.Context, e *edition, found retrieve.Result, answer *Answer) {
	hits := found.Facts
	if slices.ContainsFunc(hits, func(hit retrieve.Hit) bool { return hit.Fact.Verbatim }) || wording.OnlyWhole(answer.Question, hits[0].Fact.Text) {
		return
	}
	p, chat := e.phrasing(answer.Question, found), persona.Chat{Persona: e.persona, Model: b.model}
	key := b.phrasingKey(chat, p.turn)
	if p.check.Reply = b.keptPhrasing(ctx, key); p.check.Reply != "" && len(validate.Check(p.check)) == 0 {
		answer.Kind, answer.Text = Phrased, p.check.Reply
		return
	}
	if !validate.CanPass(p.check) {
		return
	}
	b.stopWarming()
	start := time.Now()
	p.turn.Enough = func(soFar string) string {
		p.check.Reply = soFar
		progress := validate.CheckSoFar(p.check)
		if len(progress.Problems) > 0 {
			answer.Problems = progress.Problems
			return soFar
		} else if time.Since(start) < worthCutting {
			return ""
		}
		return progress.Complete
	}
	p.turn.Accept = func(reply string, cut bool) bool {
		if p.check.Reply, p.check.Cut = reply, cut; len(answer.Problems) == 0 {
			answer.Problems = append(answer.Problems, validate.Check(p.check)...)
		}
		return len(answer.Problems) == 0
	}
	reply, err := chat.Generate(ctx, p.turn)
	answer.Draft, answer.Usage, answer.Cause = reply.Draft, reply.Usage, err
	switch {
	case err == nil:
		answer.Kind, answer.Text = Phrased, reply.Text
		b.keepPhrasing(ctx, key, reply.Text)
	case !errors.Is(err, persona.ErrRejected) && !errors.Is(err, context.Canceled) && !errors.Is(err, llm.ErrResting):
		b.log.Warn("the fact is shown as written", "cause", err)
	}
}
