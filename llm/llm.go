// Package llm talks to language models. It knows nothing of facts, personas or callers.
package llm

import (
	"context"
	"encoding/json"
)

// Model completes a conversation.
type Model interface {
	// Complete returns the model's reply. On an error the Result holds the text that came before it.
	Complete(ctx context.Context, request Request) (Result, error)
}

// Role says who speaks a Message.
type Role string

// The roles of a conversation.
const (
	System    Role = "system"
	User      Role = "user"
	Assistant Role = "assistant"
)

// Message is one turn of a conversation.
type Message struct {
	Role Role
	Text string
}

// Options are fields of the request body, such as temperature or max_tokens, as JSON.
type Options map[string]json.RawMessage

// Request is what a model is asked.
type Request struct {
	Messages []Message
	Options  Options
	// Grammar, in GBNF, and Schema, a JSON Schema, are two ways to say what form the reply should have.
	// A server is sent the one that it takes, if either. Nothing says that it was obeyed.
	Grammar string
	Schema  json.RawMessage
	// OnText, if set, gets each piece of the reply as it comes. An error from it ends the request, and is returned.
	OnText func(piece string) error
}

// Result is a model's reply, without its thinking. Its text is untrusted and may hold control bytes.
type Result struct {
	Text    string
	Cut     bool // the token limit ended it
	Thought bool // thinking came with it, and was dropped
	Usage   Usage
	// Refused names the optional fields that were left out of the request, because the server refuses them.
	Refused []string
}

// Usage counts tokens, where the server reports them.
type Usage struct {
	Prompt     int
	Completion int
}
