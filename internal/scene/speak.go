package scene

import (
	"context"
	"errors"

	"bbs.example/master/internal/text"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
)

// speak returns the messages of one turn: a line with any direction, or why there is none.
func (p *performance) speak(ctx context.Context, cue Cue, turn int) []Message {
	const attempts = 3
	name := p.Character.Name
	chat := persona.Chat{Persona: p.persona(cue), Model: p.Model}
	request := p.request(cue)
	pass := Message{Channel: Meta, MessageType: commentary, Source: name, Turn: turn, Content: "no fit line"}
	for range attempts {
		for _, message := range chat.Prompt(request) {
			p.Log.Debug("prompt", "role", message.Role, "text", message.Text)
		}
		reply, err := chat.Generate(ctx, request)
		if err != nil && !errors.Is(err, llm.ErrEmpty) {
			err = llm.WithServerWords(err)
			p.Log.Error("the model failed", "cause", err)
			pass.MessageType, pass.Content = failure, err.Error()
			break
		}
		if messages := p.messagesOf(reply, cue, turn); messages != nil {
			return messages
		}
		p.Log.Warn("a line is dropped: it is empty, another's or a repeat", "draft", reply.Draft, "cause", err)
		request.Text = "Say something new, as " + name + " only. " + p.request(cue).Text
	}
	return []Message{pass}
}

// curtain is how models mark that a scene is over.
var curtain = text.Pattern(`(?im)(?:^[ *]*|[(\[] *)(?:the end|end|end (?:of )?scene|scene ends|curtain(?: falls)?|` +
	`blackout|fade (?:out|to black))\.? *(?:[)\]]|\**$)`)

var farewell = text.Pattern(`(?i)\b(?:good-?bye|good ?night|farewell|see you (?:later|tomorrow|soon))\b`)

// messagesOf gives none if the reply has no fit line.
func (p *performance) messagesOf(reply persona.Reply, cue Cue, turn int) []Message {
	name := p.Character.Name
	own := echoed().ReplaceAllString(reply.Draft, "")
	draft := curtain().ReplaceAllString(own, "")
	line, action := p.Scene.readLine(draft, name, (reply.Cut || reply.IsStopped) && own == reply.Draft)
	line = withoutRepeats(line, cue.Heard, p.Character.samples())
	if _, wasSaid := p.said.Load(Slug(line)); wasSaid || Slug(line) == "" || loops(line) {
		return nil
	}
	isFarewellReturned := len(cue.Heard) > 0 && farewell().MatchString(cue.Heard[len(cue.Heard)-1]) &&
		farewell().MatchString(line)
	spoken := Message{
		Channel: Dialog, From: name, Content: line, Addressing: p.Scene.named(line, name), Turn: turn,
		Ends: draft != own || isFarewellReturned,
	}
	spoken.Emotion, action = emotionOf(action)
	if action == "" {
		return []Message{spoken}
	}
	return []Message{{Channel: Directions, Character: name, Action: action, Turn: turn}, spoken}
}
