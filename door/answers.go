package door

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"bbs.example/master"
)

// admit counts a line against the caller's rate.
func (c *Conversation) admit(ctx context.Context) error {
	if !c.hasAsked {
		c.hasAsked = true
		c.door.recallRate(ctx, c.caller)
	}
	if wait := c.door.Admit(c.caller); wait > 0 {
		return TooSoonError{wait}
	}
	return nil
}

// NotSoFast is the reply to a caller who has reached their rate.
func NotSoFast(wait time.Duration) Reply {
	return Reply{Text: fmt.Sprintf("Not so fast! Ask again in %d s.", TooSoonError{wait}.Seconds()), Wait: wait}
}

func (c *Conversation) ask(ctx context.Context, question master.Question, onText func(string)) Reply {
	if tooSoon, isRefused := errors.AsType[TooSoonError](c.admit(ctx)); isRefused {
		return NotSoFast(tooSoon.Wait)
	}
	_, reply := c.answer(ctx, question, onText)
	return reply
}

func (c *Conversation) answer(
	ctx context.Context, question master.Question, onText func(string),
) (answer master.Answer, reply Reply) {
	if c.isHelpDesk() {
		question.Conversation = &c.memory
		answer = c.door.Ask(ctx, c.caller, question)
		reply = c.replyTo(answer)
	} else {
		answer = c.door.Chat(ctx, c.caller, c.talk, question.Text, onText)
		reply.Text = answer.Text
	}
	reply.Text = strings.TrimSpace(answer.Preface + " " + reply.Text)
	if answer.More != "" {
		reply.Hint = "Type MORE for the rest."
	}
	reply.Warning, reply.Ends = answer.Warning, answer.SmallTalk == master.Goodbye
	return answer, reply
}

func (c *Conversation) replyTo(answer master.Answer) Reply {
	reply := Reply{Text: answer.Text}
	switch {
	case answer.Kind == master.Unknown:
		return c.notKnown(answer)
	case answer.Rejected != nil:
		c.subject = subject{answer.Rejected.Question, "(the answer did not help)"}
		c.offer(&reply, "One of these may fit better; pick it by number:", answer.Suggestions, answer.Rejected.Question)
		c.offerNote(&reply, "Type NOTE to pass your question on to the sysop.")
	case answer.SmallTalk == master.WantsHuman || answer.SmallTalk == master.CallsWrong:
		c.offer(&reply, "See also, by number:", answer.Suggestions, answer.Question)
		c.offerNote(&reply, "Type NOTE to leave a note for the sysop.")
		c.expects = noteWanted
	case len(answer.Facts) == 0:
		c.subject = subject{}
	default:
		c.subject, c.hasAnswer = subject{}, true
		c.offer(&reply, "See also, by number:", seeAlso(answer), "")
		if answer.Preface != "" {
			c.subject = subject{question: answer.ReadAs}
			c.offerNote(&reply, "If that does not answer you, type NOTE to ask the sysop.")
		}
	}
	return reply
}

func (c *Conversation) notKnown(answer master.Answer) Reply {
	question := cmp.Or(answer.ReadAs, answer.Question)
	c.subject = subject{question: question}
	reply := Reply{Text: answer.Text}
	c.offerNote(&reply, "Type NOTE to leave this question for the sysop.")
	lead := "These come close; pick one by number:"
	if answer.Likely {
		lead = "Type YES, or pick one by number:"
		c.expects = guessed
	}
	c.offer(&reply, lead, answer.Suggestions, question)
	return reply
}

func (c *Conversation) offerNote(reply *Reply, hint string) {
	if c.takesNotes() {
		reply.Hint, c.expects = hint, noteOffered
	}
}

// offer leaves the last list to pick from, if there is no new one.
func (c *Conversation) offer(reply *Reply, lead string, topics []master.Topic, question string) {
	if len(topics) > 0 {
		reply.Lead, reply.Topics = lead, topics
		c.offered, c.offeredFor = topics, question
	}
}

func seeAlso(answer master.Answer) (topics []master.Topic) {
	isShortened := answer.Kind == master.Phrased && 5*len(answer.Text) < 4*len(answer.Facts[0].Text)
	if isShortened {
		topics = append(topics, master.Topic{ID: answer.Facts[0].ID, Title: "In full: " + answer.Facts[0].Title})
	}
	if len(answer.Facts) > 1 {
		topics = append(topics, master.Topic{ID: answer.Facts[1].ID, Title: answer.Facts[1].Title})
	}
	return topics
}
