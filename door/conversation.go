package door

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"bbs.example/master"
	"bbs.example/master/character"
	"bbs.example/master/persona"
)

// Conversation is one caller's call, line by line. It takes one line at a time.
type Conversation struct {
	door   *Door
	caller Caller
	name   string
	// character and talk are set if another character answers in place of the help character.
	character *character.Character
	talk      *character.Talk

	offered    []master.Topic // what numbers pick
	offeredFor string         // the question that they were offered for
	confirming bool           // the last reply asked whether the first of them is meant
	unanswered string         // the last question that got no answer
	writing    bool           // the next line is a note
	notes      int
	hasAsked   bool
}

// Reply is what a caller is shown after a line, in this order. All of it is plain, printable text.
type Reply struct {
	Text     string         // the character's words
	Commands []Command      // the list that HELP asks for
	Lead     string         // says how to pick one of the topics
	Topics   []master.Topic // numbered from 1
	Hint     string

	WantsNote bool // the next line is taken as a note, even if it is empty
	Ends      bool // the caller has left
}

// Begin starts a conversation. It fails only if the settings seat a character that cannot be read.
func (d *Door) Begin(caller Caller) (*Conversation, error) {
	c := &Conversation{door: d, caller: caller.completed(), name: cmp.Or(d.board.Persona().Name, "Master")}
	if seated := d.Settings().Character; seated != "" {
		who, err := d.Character(seated)
		if err != nil {
			return nil, err
		}
		c.character, c.talk = who, who.Begin()
		c.name = who.Name()
	}
	return c, nil
}

// Name is that of the character who answers.
func (c *Conversation) Name() string { return c.name }

func (c *Conversation) isHelpDesk() bool { return c.character == nil }

// Greeting opens the call.
func (c *Conversation) Greeting() Reply {
	greeting := cmp.Or(c.door.board.Persona().Greeting, "Ask me anything about the board.")
	if !c.isHelpDesk() {
		greeting = c.character.Greeting()
	}
	var names []string
	for _, each := range c.commands() {
		names = append(names, each.names[0])
	}
	last := len(names) - 1
	return Reply{
		Text: "Hello, " + cmp.Or(c.caller.Handle, "caller") + "! " + greeting,
		Hint: "Or type " + strings.Join(names[:last], ", ") + " or " + names[last] + ".",
	}
}

// Say takes a caller's line: a question, a command, or the number of a topic. Once the context ends, it returns soon
// with the best that it has. onText, if set, may be given the whole Text first, word by word as it comes.
func (c *Conversation) Say(ctx context.Context, line string, onText func(words string)) (reply Reply) {
	defer func() {
		if cause := recover(); cause != nil { // a caller must never see a stack trace, nor one call end a server
			c.door.log.Error("internal error", "cause", cause)
			reply = Reply{Text: "Something went wrong at my end. Try other words."}
		}
	}()
	line = persona.Clean(line)
	if c.writing {
		return c.finishNote(ctx, line)
	}
	if reply, isObeyed := c.obey(ctx, line); isObeyed {
		return reply
	}
	return c.ask(ctx, master.Question{Text: line}, onText)
}

// End is for a line that has dropped. A note that was begun is kept.
func (c *Conversation) End(ctx context.Context) {
	if c.writing {
		c.finishNote(ctx, "")
	}
}

func (c *Conversation) ask(ctx context.Context, question master.Question, onText func(string)) Reply {
	if !c.hasAsked {
		c.hasAsked = true
		c.door.recallRate(ctx, c.caller)
	}
	if wait := c.door.Admit(c.caller); wait > 0 {
		return Reply{Text: fmt.Sprintf("Not so fast! Ask again in %d s.", wait/time.Second+1)}
	}
	if !c.isHelpDesk() {
		return Reply{Text: c.door.Chat(ctx, c.caller, c.talk, question.Text, onText).Text}
	}
	answer := c.door.Ask(ctx, c.caller, question)
	if answer.Kind == master.Unknown {
		return c.notKnown(answer)
	}
	reply := Reply{Text: answer.Text}
	c.offer(&reply, "See also, by number:", seeAlso(answer), "")
	return reply
}

func (c *Conversation) notKnown(answer master.Answer) Reply {
	c.unanswered, c.confirming = answer.Question, answer.Likely
	reply := Reply{Text: answer.Text}
	lead := "These come close; pick one by number:"
	if answer.Likely {
		lead = "Type YES, or pick one by number:"
	}
	c.offer(&reply, lead, answer.Suggestions, answer.Question)
	if c.takesNotes() {
		reply.Hint = "Type NOTE to leave this question for the sysop."
	}
	return reply
}

// offer leaves the last list to pick from, if there is no new one.
func (c *Conversation) offer(reply *Reply, lead string, topics []master.Topic, question string) {
	if len(topics) > 0 {
		reply.Lead, reply.Topics = lead, topics
		c.offered, c.offeredFor = topics, question
	}
}

func seeAlso(answer master.Answer) (topics []master.Topic) {
	if answer.Kind == master.Phrased && 5*len(answer.Text) < 4*len(answer.Facts[0].Text) { // the model left some of it out
		topics = append(topics, master.Topic{ID: answer.Facts[0].ID, Title: "In full: " + answer.Facts[0].Title})
	}
	if len(answer.Facts) > 1 {
		topics = append(topics, master.Topic{ID: answer.Facts[1].ID, Title: answer.Facts[1].Title})
	}
	return topics
}
