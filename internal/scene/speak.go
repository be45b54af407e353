package scene

import (
	"context"
	"errors"

	"bbs.example/master/llm"
	"bbs.example/master/persona"
)

// speak returns the messages of one turn: a line with any direction, or why there is none.
func (p *performance) speak(ctx context.Context, request persona.Turn, turn int) []Message {
	const attempts = 3
	name := p.Character.Name
	pass := Message{Channel: Meta, MessageType: commentary, Source: name, Turn: turn}
	for range attempts {
		for _, message := range p.chat.Prompt(request) {
			p.Log.Debug("prompt", "role", message.Role, "text", message.Text)
		}
		reply, err := p.chat.Generate(ctx, request)
		if err != nil && !errors.Is(err, llm.ErrEmpty) {
			err = llm.WithServerWords(err)
			p.Log.Error("the model failed", "cause", err)
			pass.MessageType, pass.Content = failure, err.Error()
			break
		}
		line, action := readLine(reply.Draft, name, p.Scene.Cast, reply.Cut)
		if _, repeats := p.said.Load(Slug(line)); repeats || Slug(line) == "" || loops(line) {
			p.Log.Warn("a line is dropped: it is empty, another's or a repeat", "draft", reply.Draft, "cause", err)
			pass.Content, request.Text = "no fit line", "Say something new, as "+name+" only. What does "+name+" say?"
			continue
		}
		spoken := Message{
			Channel: Dialog, From: name, Content: line, Addressing: named(line, name, p.Scene.Cast), Turn: turn,
		}
		if action == "" {
			return []Message{spoken}
		}
		return []Message{{Channel: Directions, Character: name, Action: action, Turn: turn}, spoken}
	}
	return []Message{pass}
}
