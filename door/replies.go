package door

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// ticket is the code by which a caller with no account of their own comes back for a reply: 60 random bits.
type ticket string

func newTicket() ticket {
	code := rand.Text()
	return ticket(code[:4] + "-" + code[4:8] + "-" + code[8:12])
}

// hash is what is stored. A code has no 0, 1 or 8, so those are taken for the letters that they look like.
func (t ticket) hash() string {
	plain := strings.NewReplacer("-", "", " ", "", "0", "O", "1", "I", "8", "B").Replace(strings.ToUpper(string(t)))
	sum := sha256.Sum256([]byte(plain))
	return hex.EncodeToString(sum[:])
}

var ticketLine = text.Pattern(
	`^/?TICKET:? +([\w -]+)$|(?i)^(?:/?ticket:? +(\w{4}[ -]?\w{4}[ -]?\w{4})|(\w{4}-\w{4}-\w{4}))$`,
)

// ticketIn finds a code, with or without its command. "ticket availability" and "real-time-chat" are questions.
func ticketIn(line string) (code ticket, isFound bool) {
	parts := ticketLine().FindStringSubmatch(line)
	if parts == nil {
		return "", false
	}
	said := strings.Join(parts[1:], "")
	isOdd := func(word string) bool { return !words.Lookup(word).Real() }
	return ticket(said), slices.ContainsFunc(words.Bits(said), isOdd)
}

func explainTickets(context.Context) Reply {
	return Reply{Text: "Type TICKET and the code that you were given when you left your note."}
}

// showTicket counts against the caller's rate, which bounds guessing.
func (c *Conversation) showTicket(ctx context.Context, code ticket) Reply {
	if refusal, isRefused := c.admit(ctx); isRefused {
		return refusal
	}
	note, isFound, err := c.door.config.Records.NoteByTicket(ctx, code.hash())
	switch {
	case err != nil:
		c.door.log.Error("a ticket could not be looked up", "cause", err)
		return Reply{Text: "I cannot look that up just now. Please try again later."}
	case !isFound:
		return Reply{Text: "I have no note with that ticket. Check the code; old notes are erased in time."}
	case note.Reply != "":
		c.unread = append(c.unread, note)
		return Reply{Answered: []Note{note}}
	case note.IsClosed:
		return Reply{Text: "The sysop has read your note, and closed it with no reply."}
	}
	return Reply{Text: "The sysop has not replied to that note yet."}
}

// briefly is how long a caller waits on the records for something that the next call can do as well.
const briefly = 200 * time.Millisecond

func (c *Conversation) waitingReplies(ctx context.Context) []Note {
	if !c.takesNotes() || !c.caller.hasOwnAccount() {
		return nil
	}
	ctx, stop := context.WithTimeout(ctx, briefly)
	defer stop()
	notes, err := c.door.config.Records.Replies(ctx, c.caller.identity())
	if err != nil {
		c.door.log.Warn("the sysop's replies could not be read", "cause", err)
	}
	c.unread = notes
	return notes
}

// markRead is called at the caller's next line, so a reply that went to a dropped line is shown again.
func (c *Conversation) markRead(ctx context.Context) {
	if len(c.unread) == 0 {
		return
	}
	ctx, stop := context.WithTimeout(context.WithoutCancel(ctx), briefly)
	defer stop()
	for _, note := range c.unread {
		if err := c.door.config.Records.MarkSeen(ctx, note); err != nil {
			c.door.log.Warn("a reply will be shown again", "cause", err)
		}
	}
	c.unread = nil
}
