package door

import (
	"context"
	"errors"
	"strings"
	"time"
)

const mostNotes = 5

func (c *Conversation) takesNotes() bool { return c.isHelpDesk() && c.door.keepsRecords() }

func noMoreNotes() Reply { return Reply{Text: "That is all the notes I can take in one call."} }

func (c *Conversation) beginNote(context.Context) Reply {
	if c.notes == mostNotes {
		return noMoreNotes()
	}
	c.writing = true
	if c.unanswered == "" {
		return Reply{Text: "Write your note, or press Enter to cancel.", WantsNote: true}
	}
	return Reply{Text: `I will pass on "` + c.unanswered + `". Add anything you like, and press Enter.`, WantsNote: true}
}

func (c *Conversation) finishNote(ctx context.Context, added string) Reply {
	c.writing = false
	note := strings.Trim(c.unanswered+" - "+added, " -")
	if note == "" {
		return Reply{}
	}
	return c.keepNote(ctx, note)
}

// keepNote confirms only what is on the disk. Neither a key nor a hang-up cuts it short.
func (c *Conversation) keepNote(ctx context.Context, said string) Reply {
	if c.notes == mostNotes {
		return noMoreNotes()
	}
	err := errors.New("the board keeps no records")
	if c.takesNotes() {
		note := Note{At: time.Now(), Caller: c.caller.identity(), Text: said}
		err = c.door.config.Records.KeepNote(context.WithoutCancel(ctx), note)
	}
	if err != nil {
		c.door.log.Error("a caller's note could not be kept", "cause", err)
		return Reply{Text: "I am sorry: your note could not be kept. Please reach the sysop in another way."}
	}
	c.unanswered = ""
	c.notes++
	return Reply{Text: "I have left that for the sysop."}
}
