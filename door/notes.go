package door

import (
	"context"
	"errors"
	"strings"
	"time"

	"bbs.example/master/internal/text"
)

const mostNotes = 5

// cancels is what a caller who has thought better of a note types at its prompt.
var cancels = text.Pattern(`(?i)^/?(?:cancel(?: (?:it|that|note))?|abort|exit|quit|q|back|no|nothing|stop|` +
	`never ?mind|nvm|forget (?:it|that))\W*` + politely)

func (c *Conversation) takesNotes() bool { return c.isHelpDesk() && c.door.keepsRecords() }

func noMoreNotes() Reply { return Reply{Text: "That is all the notes I can take in one call."} }

// subject is what a note would be about, if the caller left one now.
type subject struct {
	question string
	remark   string // says what became of the question, unless it simply got no answer
}

func (s subject) String() string { return strings.TrimSpace(s.question + " " + s.remark) }

func (c *Conversation) beginNote(context.Context) Reply {
	if c.notes == mostNotes {
		return noMoreNotes()
	}
	c.writing = true
	said := "Write your note, or press Enter to cancel."
	if c.subject.question != "" {
		said = `I will pass on "` + c.subject.question + `". Add anything you like and press Enter, or type CANCEL.`
	}
	return Reply{Text: said, WantsNote: true}
}

func (c *Conversation) finishNote(ctx context.Context, added string) Reply {
	c.writing = false
	if c.subject.question+added == "" || cancels().MatchString(added) {
		return Reply{Text: "No note was left."}
	}
	return c.keepNote(ctx, c.subject, added)
}

// keepNote confirms only what is on the disk. Neither a key nor a hang-up cuts it short.
func (c *Conversation) keepNote(ctx context.Context, about subject, said string) (reply Reply) {
	if c.notes == mostNotes {
		return noMoreNotes()
	}
	said, reply.Warning = c.door.board.Clean(said, c.caller.Level)
	note := Note{
		At: time.Now(), Caller: c.caller.identity(),
		Text: strings.Trim(about.String()+" - "+said, " -"), Question: about.question,
	}
	reply.Text = "I have left that for the sysop. Any reply will be here at your next call."
	if !c.caller.hasOwnAccount() {
		code := newTicket()
		note.Ticket = code.hash()
		reply.Text = "I have left that for the sysop."
		reply.Hint = "Write this down. To see any reply, come back and type: TICKET " + string(code)
	}
	err := errors.New("the board keeps no records")
	if c.takesNotes() {
		err = c.door.config.Records.KeepNote(context.WithoutCancel(ctx), note)
	}
	if err != nil {
		c.door.log.Error("a caller's note could not be kept", "cause", err)
		return Reply{Text: "I am sorry: your note could not be kept. Please reach the sysop in another way."}
	}
	c.subject = subject{}
	c.notes++
	c.door.announceSoon()
	return reply
}
