package persona

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"unicode"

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
	// Setting goes before the text, whole and as it is. It must not be a caller's own.
	Setting string
	// History is what was said before. A Conversation fills it.
	History []llm.Message
	// Fallback, if set, stands in for the persona's canned replies.
	Fallback string
	// OnText, if set, gets the text of Chat.Reply in whole words, as they come.
	OnText func(words string)
	// Grammar and Schema are as in llm.Request.
	Grammar string
	Schema  json.RawMessage
	// Enough, if set, is shown the reply as it grows.
	// By returning some text it stops the model, and that text is the reply.
	Enough func(soFar string) string
	// Accept, if set, judges the whole reply. cut says that the token limit ended it.
	Accept func(reply string, cut bool) bool
}

// Reply is what a character said, as plain text on one line.
type Reply struct {
	Text  string
	Draft string // as the model wrote it, with its Markdown but no control bytes, even after an error
	Cut   bool   // the token limit ended it
	// IsStopped says that Turn.Enough ended it, so the Draft may break off in mid-sentence.
	IsStopped bool
	Usage     llm.Usage
	Source    Source
	Cause     error // why Chat.Reply fell back or broke off
}

// Prompt is the conversation that the model is given for a turn.
func (c Chat) Prompt(turn Turn) []llm.Message {
	messages := []llm.Message{{Role: llm.System, Text: c.Persona.System}}
	for _, example := range c.Persona.Examples {
		messages = append(messages, llm.Message{Role: llm.User, Text: example.User}, llm.Message{
			Role: llm.Assistant, Text: example.Assistant,
		})
	}
	messages = append(messages, turn.History...)
	asked := Clean(turn.Text)
	if len(turn.Facts) > 0 {
		asked = "Facts:\n- " + strings.Join(turn.Facts, "\n- ") + "\nQuestion: " + asked
	}
	if turn.Setting != "" {
		asked = turn.Setting + "\n\n" + asked
	}
	return append(messages, llm.Message{Role: llm.User, Text: asked})
}

// Generate asks the model, whatever the persona's rules say. With an error, the Reply has no text.
func (c Chat) Generate(ctx context.Context, turn Turn) (Reply, error) {
	request := llm.Request{
		Messages: c.Prompt(turn), Options: c.Persona.Options, Grammar: turn.Grammar, Schema: turn.Schema,
	}
	watch := watcher{chat: c, enough: turn.Enough}
	if turn.Enough != nil {
		request.OnText = watch.add
	}
	result, err := c.Model.Complete(ctx, request)
	said := c.unlabelled(text.Plain(result.Text))
	isStopped := errors.Is(err, errEnough)
	if isStopped { // the server counts tokens only at the end; a piece is about one
		said = watch.final
		result = llm.Result{Text: watch.soFar.String(), Usage: llm.Usage{Completion: watch.pieces}}
		err = nil
	}
	switch {
	case err != nil:
	case said == "":
		err = llm.ErrEmpty
	case turn.Accept != nil && !turn.Accept(said, result.Cut):
		err = ErrRejected
	default:
		draft := text.Lines(result.Text)
		return Reply{Text: said, Cut: result.Cut, IsStopped: isStopped, Draft: draft, Usage: result.Usage}, nil
	}
	return Reply{Draft: text.Lines(result.Text), Usage: result.Usage}, err
}

// label is how models open their own lines.
func (c Chat) label() string { return c.Persona.Name + ":" }

func (c Chat) unlabelled(said string) string {
	return strings.TrimSpace(strings.TrimPrefix(said, c.label()))
}

var errEnough = errors.New("enough has been said")

// watcher shows a growing reply to a Turn's Enough,
// each time that one of the first words after a punctuation mark comes.
type watcher struct {
	chat   Chat
	enough func(string) string
	soFar  strings.Builder
	pieces int
	due    int // how many more pieces are looked at
	looks  int
	final  string
}

func (w *watcher) add(piece string) error {
	const afterMark, mostLooks = 6, 80 // each look reads the whole reply again
	w.soFar.WriteString(piece)
	w.pieces++
	if strings.ContainsAny(piece, ".!?,;:") || w.pieces == 1 {
		w.due = afterMark
	}
	if w.due == 0 || w.looks == mostLooks || !strings.ContainsFunc(piece, unicode.IsLetter) {
		return nil
	}
	w.due--
	w.looks++
	w.final = w.enough(w.chat.unlabelled(text.Plain(w.soFar.String())))
	if w.final != "" {
		return errEnough
	}
	return nil
}
