package master

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strings"

	"bbs.example/master/internal/text"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
)

// Phrasings keeps replies that have passed validation, so that a repeated question needs no model.
type Phrasings interface {
	// Phrasing returns "" for a key that it does not have.
	Phrasing(ctx context.Context, key string) (string, error)
	KeepPhrasing(ctx context.Context, key, text string) error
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
