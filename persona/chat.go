package persona

import (
	"context"
	"errors"
	"strings"

	"bbs.example/master/internal/text"
	"bbs.example/master/llm"
)

// ErrRejected says that a Turn's Accept turned the model's reply down.
var ErrRejected = errors.New("the model's reply was rejected")

// Chat is a persona with a model to talk through.
type Chat struct {
	Persona *Persona
	Model   llm.Model
}

// Turn is one thing said to a character.
type Turn struct {
	Text  string
	Facts []string // go with the text, as small models ignore them in the system prompt
	// Accept, if set, judges the whole reply. cut says that the token limit ended it.
	Accept func(reply string, cut bool) bool
}

// Reply is what a model said, as plain text on one line.
type Reply struct {
	Text  string
	Usage llm.Usage
}

// Prompt is the conversation that the model is given for a turn.
func (c Chat) Prompt(turn Turn) []llm.Message {
	messages := []llm.Message{{Role: llm.System, Text: c.Persona.System}}
	for _, example := range c.Persona.Examples {
		messages = append(messages, llm.Message{Role: llm.User, Text: example.User}, llm.Message{Role: llm.Assistant, Text: example.Assistant})
	}
	asked := Clean(turn.Text)
	if len(turn.Facts) > 0 {
		asked = "Facts:\n- " + strings.Join(turn.Facts, "\n- ") + "\nQuestion: " + asked
	}
	return append(messages, llm.Message{Role: llm.User, Text: asked})
}

// Generate asks the model, whatever the persona's rules say. With an error, the Reply has no text.
func (c Chat) Generate(ctx context.Context, turn Turn) (Reply, error) {
	result, err := c.Model.Complete(ctx, llm.Request{Messages: c.Prompt(turn), Options: c.Persona.Options})
	said := text.Plain(result.Text)
	switch {
	case err != nil:
	case said == "":
		err = llm.ErrEmpty
	case turn.Accept != nil && !turn.Accept(said, result.Cut):
		err = ErrRejected
	default:
		return Reply{Text: said, Usage: result.Usage}, nil
	}
	return Reply{Usage: result.Usage}, err
}
