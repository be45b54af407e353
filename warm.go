package master

import (
	"encoding/json"
	"errors"
	"maps"

	"bbs.example/master/llm"
	"bbs.example/master/persona"
)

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
