package master

import (
	"encoding/json"
	"errors"
	"maps"

	"bbs.example/master/llm"
	"bbs.example/master/persona"
)

// Warm has the model server load its model and read the persona's prompt,
// so that the first caller does not wait for that.
// It returns at once. The request gives way to the first real one, and is not sent to a paid service.
func (b *Board) Warm() {
	if b.model == nil || b.paid {
		return
	}
	s := b.current.Load()
	b.background.Go(func() {
		chat := persona.Chat{Persona: s.persona}
		if !s.settings.FreePhrasing {
			chat.Persona = s.style().Persona
		}
		options := llm.Options{}
		maps.Copy(options, chat.Persona.Options)
		options["max_tokens"] = json.RawMessage("1")
		if !b.callers.areAway() {
			return
		}
		ctx, stop := b.callers.whileAway(b.open)
		defer stop(nil)
		_, err := b.model.Complete(ctx, llm.Request{
			Messages: chat.Prompt(persona.Turn{Text: "hello", Facts: []string{"-"}}), Options: options,
		})
		if err != nil && ctx.Err() == nil && !errors.Is(err, llm.ErrEmpty) {
			b.log.Warn("the model could not be warmed", "cause", err)
		}
	})
}
