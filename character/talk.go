package character

import (
	"context"
	"errors"
	"strings"
	"sync"

	"bbs.example/master"
	"bbs.example/master/internal/engine/smalltalk"
	"bbs.example/master/internal/text/secret"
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
	memory    master.Conversation
	quoted    master.Conversation // of the board's facts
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

var kinds = map[persona.Source]master.Kind{
	persona.FromModel: Free, persona.FromRule: master.Deflected, persona.FromFallback: master.Unknown,
}

func (t *Talk) say(ctx context.Context, question master.Question, onText func(string)) master.Answer {
	answer := master.Answer{Facts: []master.Fact{}, Suggestions: []master.Topic{}, Problems: []validate.Problem{}}
	line := persona.Clean(question.Text)
	answer.Question, answer.Warning = t.cleaned(line, question.Level)
	answer.Text, answer.Kind = t.game.play(line)
	if answer.Text != "" { // a riddle's answer may well be a password
		answer.Warning = ""
	} else if known := t.fromFacts(ctx, question); len(known.Facts) > 0 {
		answer, t.quoted = known, master.Conversation{}
	} else if quoted, isBoards := t.fromBoard(question); isBoards {
		answer = quoted
	} else {
		t.talkFreely(ctx, &answer, onText)
		return answer
	}
	if onText != nil {
		onText(strings.TrimSpace(answer.Preface + " " + answer.Text))
	}
	return answer
}

func (t *Talk) cleaned(line string, level int) (cleaned, warning string) {
	if t.character.facts != nil {
		return t.character.facts.Clean(master.Question{Text: line, Level: level, Conversation: &t.memory})
	}
	if masked, hadPassword := secret.MaskPasswords(line, secret.Setting{}); hadPassword {
		return masked, master.PasswordWarning
	}
	return line, ""
}

func (t *Talk) fromFacts(ctx context.Context, question master.Question) master.Answer {
	if t.character.facts == nil {
		return master.Answer{}
	}
	question.Conversation = &t.memory
	return t.character.facts.Ask(ctx, question)
}

// fromBoard reports false for a line that may be left to the model.
func (t *Talk) fromBoard(question master.Question) (answer master.Answer, isBoards bool) {
	board, who := t.character.board, t.character.chat.Persona
	if board == nil || who.Knows == "" {
		return answer, false
	}
	if _, isDeflected := who.DeflectedBy(question.Text); isDeflected {
		return answer, false
	}
	question.Conversation = &t.quoted
	answer, isBoards = board.Quote(question, who.Knows)
	instead, err := who.LookUp(question.Text)
	if err != nil {
		t.character.log.Warn("a persona rule was skipped", "cause", err)
	}
	if len(answer.Facts) > 0 || instead == "" {
		return answer, isBoards
	}
	question.Text = instead
	found, _ := board.Quote(question, who.Knows)
	found.Question, found.Warning = answer.Question, answer.Warning
	return found, true
}

// Solves reports whether a line answers the open riddle. Such a line is no command, even if it is EXIT or HELP.
func (t *Talk) Solves(line string) bool {
	t.turn.Lock()
	defer t.turn.Unlock()
	return t.game.open != nil && t.game.isRight(t.game.unaddressed(persona.Clean(line)))
}

// talkFreely leaves small talk to the model, unless the persona has words for it. No model may say that it is a person.
func (t *Talk) talkFreely(ctx context.Context, answer *master.Answer, onText func(string)) {
	who, turn := t.character.chat.Persona, persona.Turn{Text: answer.Question, OnText: onText}
	kind := smalltalk.Whole(turn.Text, who.Name)
	if kind == "" && smalltalk.Mostly(turn.Text, who.Name) == smalltalk.Bot {
		kind = smalltalk.Bot
	}
	if kind != "" {
		answer.SmallTalk = master.SmallTalk(kind)
		turn.Fallback = who.SmallTalkReply(string(kind), turn.Text)
	} else if request, isForeign := smalltalk.Foreign(turn.Text); isForeign {
		turn.Fallback = who.SmallTalkReply(string(master.OtherTongue), turn.Text) + " " + request
	}
	var reply persona.Reply
	if kind == smalltalk.Bot || who.SmallTalk[string(kind)] != "" {
		reply = persona.Chat{Persona: who}.Reply(ctx, turn)
	} else {
		reply = t.free.Say(ctx, turn)
	}
	answer.Text, answer.Draft = reply.Text, reply.Draft
	answer.Usage, answer.Cause = reply.Usage, reply.Cause
	answer.Kind = kinds[reply.Source]
	if kind != "" && answer.Kind == master.Unknown {
		answer.Kind = master.Deflected
	}
	if err := reply.Cause; err != nil && !errors.Is(err, context.Canceled) && !errors.Is(err, llm.ErrBreakerOpen) {
		t.character.log.Warn("a character's reply failed", "character", t.character.Name(), "cause", err)
	}
}
