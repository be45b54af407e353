package door

import (
	"cmp"
	"context"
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

	memory     master.Conversation
	offered    []master.Topic // what numbers pick
	offeredFor string         // the question that they were offered for
	expects    expectation
	subject    subject // of the next note
	writing    bool    // the next line is a note
	notes      int
	unread     []Note // whose replies have been sent, and not yet acknowledged by a line
	hasAnswer  bool   // a fact has been told
	hasAsked   bool
}

// Reply is what a caller is shown after a line, in this order. All of it is plain, printable text.
type Reply struct {
	Text     string         // the character's words
	Warning  string         // that a password was blanked out
	Answered []Note         // the caller's own notes, with the sysop's replies
	Commands []Command      // the list that HELP asks for
	Lead     string         // says how to pick one of the topics
	Topics   []master.Topic // numbered from 1; those of a Group are together
	Hint     string

	Ticket    string        // the code in the Hint, for a note that was left; only its caller may see it
	Wait      time.Duration // the line was not taken, as the caller has reached their rate
	WantsNote bool          // the next line is taken as a note, even if it is empty
	Ends      bool          // the caller has left
}

// Begin starts a conversation. It fails only if the settings seat a character that cannot be read.
func (d *Door) Begin(caller Caller) (*Conversation, error) {
	return d.BeginWith(caller, d.Settings().Character)
}

// BeginWith is Begin with one of the board's other characters, or for "" with the help character.
func (d *Door) BeginWith(caller Caller, seated string) (*Conversation, error) {
	c := &Conversation{door: d, caller: caller.completed(), name: cmp.Or(d.board.Persona().Name, "Master")}
	if seated != "" {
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

// Greeting opens the call, with any replies that the caller has not seen.
func (c *Conversation) Greeting(ctx context.Context) Reply {
	greeting := cmp.Or(c.door.board.Persona().Greeting, "Ask me anything about the board.")
	if !c.isHelpDesk() {
		greeting = c.character.Greeting()
	}
	var names []string
	for _, each := range c.commands() {
		if !each.isRare {
			names = append(names, each.names[0])
		}
	}
	last := len(names) - 1
	return Reply{
		Text:     "Hello, " + cmp.Or(c.caller.Handle, "caller") + "! " + greeting,
		Answered: c.waitingReplies(ctx),
		Hint:     "Or type " + strings.Join(names[:last], ", ") + " or " + names[last] + ".",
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
	c.markRead(ctx)
	line = persona.Clean(line)
	if c.writing {
		return c.finishNote(ctx, line)
	}
	if !c.isHelpDesk() && c.talk.Solves(line) {
		return c.ask(ctx, master.Question{Text: line}, onText)
	}
	if reply, isObeyed := c.obey(ctx, line); isObeyed {
		return reply
	}
	if own := c.aboutCaller(line); own != "" {
		return Reply{Text: own}
	}
	return c.ask(ctx, master.Question{Text: line}, onText)
}

// End is for a line that has dropped. A note that was begun is kept.
func (c *Conversation) End(ctx context.Context) {
	if c.writing {
		c.finishNote(ctx, "")
	}
}
