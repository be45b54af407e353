package persona

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"bbs.example/master/internal/text"
	"bbs.example/master/llm"
)

// Source says where a Reply came from.
type Source int

// The sources of a reply.
const (
	FromModel Source = iota
	FromRule
	FromFallback
)

// Reply talks freely: a deflect rule answers, or else the model, or else the turn's or the persona's fallback.
// There is always text. With OnText and no Accept, a model's reply is passed on as it comes, and kept if it breaks off.
func (c Chat) Reply(ctx context.Context, turn Turn) Reply {
	var reply Reply
	reply.Text, reply.Cause = c.Persona.Deflect(turn.Text)
	if reply.Text != "" {
		reply.Source = FromRule
	} else if c.Model != nil && Clean(turn.Text) != "" {
		if turn.OnText == nil || turn.Accept != nil {
			var err error
			reply, err = c.Generate(ctx, turn)
			reply.Cause = err
		} else {
			reply = c.stream(ctx, turn)
			if reply.Text != "" { // it has been shown already
				return reply
			}
		}
	}
	if reply.Text == "" {
		canned, slow := c.Persona.Fallback(turn.Text)
		reply.Text = cmp.Or(text.Line(turn.Fallback), canned)
		reply.Source = FromFallback
		reply.Cause = errors.Join(reply.Cause, slow)
	}
	if turn.OnText != nil {
		turn.OnText(reply.Text)
	}
	return reply
}

func (c Chat) stream(ctx context.Context, turn Turn) Reply {
	var filter text.Stream
	var shown strings.Builder
	opening := "" // held while it may be the start of the label
	show := func(words string, last bool) {
		if shown.Len() == 0 {
			opening = strings.TrimSpace(opening + words)
			if !last && strings.HasPrefix(c.label(), opening) {
				return
			}
			words = c.unlabelled(opening)
		}
		if words != "" {
			shown.WriteString(words)
			turn.OnText(words)
		}
	}
	result, err := c.Model.Complete(ctx, llm.Request{
		Messages: c.Prompt(turn), Options: c.Persona.Options, Grammar: turn.Grammar, Schema: turn.Schema,
		OnText: func(piece string) error { show(filter.Add(piece), false); return nil },
	})
	show(filter.Flush(), true)
	if shown.Len() == 0 && err == nil {
		err = llm.ErrEmpty
	}
	return Reply{Text: shown.String(), Cut: result.Cut, Draft: text.Lines(result.Text), Usage: result.Usage, Cause: err}
}
