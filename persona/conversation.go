package persona

import (
	"context"
	"slices"
	"sync"

	"bbs.example/master/llm"
)

// Conversation is one caller's talk with a character. Its history lives nowhere else: dropping it is hanging up.
type Conversation struct {
	chat Chat

	mu      sync.Mutex
	history []llm.Message
}

// Begin starts a conversation that remembers the persona's History of messages.
func (c Chat) Begin() *Conversation { return &Conversation{chat: c} }

// Say is Chat.Reply with a memory. Only an exchange with the model is remembered.
func (c *Conversation) Say(ctx context.Context, turn Turn) Reply {
	c.mu.Lock()
	defer c.mu.Unlock()
	turn.History = c.history
	reply := c.chat.Reply(ctx, turn)
	if reply.Source == FromModel {
		all := slices.Concat(c.history, []llm.Message{
			{Role: llm.User, Text: Clean(turn.Text)}, {Role: llm.Assistant, Text: reply.Text},
		})
		// Whole exchanges, as chat templates want a user first.
		c.history = all[max(0, len(all)-max(0, c.chat.Persona.History)/2*2):]
	}
	return reply
}
