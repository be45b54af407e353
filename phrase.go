package master

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"bbs.example/master/internal/text"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
	"bbs.example/master/retrieve"
	"bbs.example/master/validate"
)

// Phrasings keeps replies that have passed validation, so that a repeated question needs no model.
type Phrasings interface {
	// Phrasing returns "" for a key that it does not have.
	Phrasing(ctx context.Context, key string) (string, error)
	KeepPhrasing(ctx context.Context, key, text string) error
}

// worthCutting is how long a reply must have been coming before it is cut short for being complete.
// A model that is quicker keeps nobody waiting, and may finish its thought.
const worthCutting = 500 * time.Millisecond

// phrasing is one question on its way through the model.
type phrasing struct {
	turn  persona.Turn
	check validate.Input
}

func (e *edition) phrasing(question string, hits []retrieve.Hit) phrasing {
	p := phrasing{persona.Turn{Text: question}, validate.Input{Question: question, Names: e.names, Examples: e.exampleFacts}}
	for _, hit := range hits {
		p.check.Facts, p.turn.Facts = append(p.check.Facts, *hit.Fact), append(p.turn.Facts, hit.Fact.Text)
	}
	if !e.settings.FreePhrasing {
		p.turn.Grammar = e.voice.Grammar(question, p.turn.Facts)
	}
	return p
}

// phrase replaces a verbatim answer's text with the model's, if that passes validation.
func (b *Board) phrase(ctx context.Context, e *edition, hits []retrieve.Hit, answer *Answer) {
	if slices.ContainsFunc(hits, func(hit retrieve.Hit) bool { return hit.Fact.Verbatim }) {
		return
	}
	p, chat := e.phrasing(answer.Question, hits), persona.Chat{Persona: e.persona, Model: b.model}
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

// phrasingKey covers all that the model is given, so that a reply goes only to the same question, facts, persona and model.
func (b *Board) phrasingKey(chat persona.Chat, turn persona.Turn) string {
	turn.Text = strings.ToLower(strings.TrimRight(turn.Text, "?!. "))
	sum := sha256.New()
	_ = json.NewEncoder(sum).Encode(struct { // the options came as JSON, and a hash cannot fail
		Model, Grammar string
		Prompt         []llm.Message
		Options        llm.Options
	}{b.modelName, turn.Grammar, chat.Prompt(turn), chat.Persona.Options})
	return hex.EncodeToString(sum.Sum(nil))
}

// keptPhrasing and keepPhrasing do not wait for a locked store: a phrasing can be made again.
func (b *Board) keptPhrasing(ctx context.Context, key string) string {
	if b.config.Phrasings == nil {
		return ""
	}
	ctx, stop := context.WithTimeout(ctx, 0)
	defer stop()
	kept, err := b.config.Phrasings.Phrasing(ctx, key)
	if err != nil {
		b.log.Debug("no phrasing could be read", "cause", err)
	}
	return text.Line(kept)
}

func (b *Board) keepPhrasing(ctx context.Context, key, said string) {
	if b.config.Phrasings == nil {
		return
	}
	ctx, stop := context.WithTimeout(ctx, 0)
	defer stop()
	if err := b.config.Phrasings.KeepPhrasing(ctx, key, said); err != nil {
		b.log.Debug("a phrasing was not kept", "cause", err)
	}
}

// Warm has the model server load its model and read the persona's prompt, so that the first caller does not wait for that.
// It returns at once. The request gives way to the first real one.
func (b *Board) Warm() {
	if b.model == nil {
		return
	}
	chat := persona.Chat{Persona: b.current.Load().persona}
	options := maps.Clone(chat.Persona.Options)
	if options == nil {
		options = llm.Options{}
	}
	options["max_tokens"] = json.RawMessage("1")
	b.background.Go(func() {
		_, err := b.model.Complete(b.warming, llm.Request{Messages: chat.Prompt(persona.Turn{Text: "hello", Facts: []string{"-"}}), Options: options})
		if err != nil && b.warming.Err() == nil && !errors.Is(err, llm.ErrEmpty) {
			b.log.Warn("the model could not be warmed", "cause", err)
		}
	})
}
