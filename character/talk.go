package character

import (
	"context"
	"errors"
	"sync"

	"bbs.example/master"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
	"bbs.example/master/validate"
)

// The kinds of answer that only these characters give.
const (
	Free   master.Kind = "free"   // the model's own words, which nothing has checked
	Riddle master.Kind = "riddle" // a move in the riddle game
	Reward master.Kind = "reward" // the move that wins it, for a board that has a prize to give
)

// Talk is one caller's conversation. Its history and riddles live nowhere else.
type Talk struct {
	character *Character
	turn      sync.Mutex
	free      *persona.Conversation
	game      game
}

// Begin starts a conversation.
func (c *Character) Begin() *Talk {
	return &Talk{character: c, free: c.chat.Begin(), game: game{book: c.riddles, asker: c.Name()}}
}

// Say answers a line. onText, if set, gets the whole text: free talk word by word, anything else at once.
func (t *Talk) Say(ctx context.Context, question master.Question, onText func(string)) master.Answer {
	t.turn.Lock()
	defer t.turn.Unlock()
	return t.say(ctx, question, onText)
}

// Start is Say for an event loop: it returns at once, and the answer arrives on the channel.
// While an earlier answer is under way it starts nothing, and reports false.
func (t *Talk) Start(ctx context.Context, question master.Question, onText func(string)) (<-chan master.Answer, bool) {
	if !t.turn.TryLock() {
		return nil, false
	}
	answers := make(chan master.Answer, 1)
	go func() {
		answer := t.say(ctx, question, onText)
		t.turn.Unlock()
		answers <- answer
	}()
	return answers, true
}

var kinds = map[persona.Source]master.Kind{persona.FromModel: Free, persona.FromRule: master.Deflected, persona.FromFallback: master.Unknown}

func (t *Talk) say(ctx context.Context, question master.Question, onText func(string)) master.Answer {
	answer := master.Answer{Question: persona.Clean(question.Text), Facts: []master.Fact{}, Suggestions: []master.Topic{}, Problems: []validate.Problem{}}
	if answer.Text, answer.Kind = t.game.play(answer.Question); answer.Text == "" && t.character.facts != nil {
		if known := t.character.facts.Ask(ctx, question); len(known.Facts) > 0 {
			answer = known
		}
	}
	if answer.Text != "" {
		if onText != nil {
			onText(answer.Text)
		}
		return answer
	}
	reply := t.free.Say(ctx, persona.Turn{Text: answer.Question, OnText: onText})
	answer.Text, answer.Kind, answer.Usage, answer.Cause, answer.Draft = reply.Text, kinds[reply.Source], reply.Usage, reply.Cause, reply.Draft
	if err := reply.Cause; err != nil && !errors.Is(err, context.Canceled) && !errors.Is(err, llm.ErrBreakerOpen) {
		t.character.log.Warn("a character's reply failed", "character", t.character.Name(), "cause", err)
	}
	return answer
}
