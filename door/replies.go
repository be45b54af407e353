package door

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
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

var (
	ticketCode = text.Pattern(`(?i)\b[a-z\d]{4}(?:-[a-z\d]{4}-| [a-z\d]{4} |[a-z\d]{4})[a-z\d]{4}\b`)
	asksReply  = text.Pattern(`(?i)^(?:(?:any|is there an?y?|did i get an?y?) (?:reply|replies|answers?)` +
		`(?: (?:to|for) (?:my notes?|me)| from the sysop)?` +
		`|(?:did|has) the sysop (?:answer|reply|answered|replied)(?: to)?(?: me| my note)?)(?: yet)?\W*$`)
)

// ticketIn finds a code anywhere in a line. One with no dashes and no word "ticket" may be just a long word.
func ticketIn(line string) (code ticket, isClear bool) {
	isNamed := strings.Contains(strings.ToLower(line), "ticket")
	isOdd := func(word string) bool { return !words.Lookup(word).Real() }
	for _, found := range ticketCode().FindAllString(line, -1) {
		isDashed, isWhole := strings.Contains(found, "-"), len(strings.Trim(line, ".!?")) == len(found)
		hasSpaces := strings.Contains(found, " ")
		if slices.ContainsFunc(words.Bits(found), isOdd) && (isDashed || isNamed || isWhole && !hasSpaces) {
			return ticket(found), isDashed || isNamed && strings.HasSuffix(strings.Trim(line, ".!?"), found)
		}
	}
	return "", false
}

func explainTickets(context.Context) Reply {
	return Reply{Text: "Type TICKET and the code that you were given when you left your note."}
}

// obeyTicket reports false for a line that asks for no reply.
func (c *Conversation) obeyTicket(ctx context.Context, line string) (reply Reply, isObeyed bool) {
	if !c.takesNotes() {
		return Reply{}, false
	}
	code, isClear := ticketIn(line)
	if code == "" && text.HasAny(strings.ToLower(line), "repl", "answer") && asksReply().MatchString(line) {
		return c.lookForReplies(ctx), true
	} else if code == "" {
		return Reply{}, false
	}
	note, err := c.NoteOf(ctx, string(code))
	tooSoon, isTooSoon := errors.AsType[TooSoonError](err)
	switch {
	case isTooSoon:
		return NotSoFast(tooSoon.Wait), true
	case errors.Is(err, ErrNoTicket):
		return Reply{Text: "I have no note with that ticket. Check the code; old notes are erased in time."}, isClear
	case err != nil:
		c.door.log.Error("a ticket could not be looked up", "cause", err)
		return Reply{Text: "I cannot look that up just now. Please try again later."}, isClear
	case note.Reply != "":
		c.unread = append(c.unread, note)
		return Reply{Answered: []Note{note}}, true
	case note.IsClosed:
		return Reply{Text: "The sysop has read your note, and closed it with no reply."}, true
	}
	return Reply{Text: "The sysop has not replied to that note yet."}, true
}

func (c *Conversation) lookForReplies(ctx context.Context) Reply {
	if !c.caller.hasOwnAccount() {
		return explainTickets(ctx)
	}
	if notes := c.waitingReplies(ctx); len(notes) > 0 {
		return Reply{Answered: notes}
	}
	return Reply{Text: "I have no new reply for you."}
}

// briefly is how long a caller waits on the records for something that the next call can do as well.
const briefly = 200 * time.Millisecond

func (c *Conversation) waitingReplies(ctx context.Context) []Note {
	if !c.takesNotes() {
		return nil
	}
	ctx, stop := context.WithTimeout(ctx, briefly)
	defer stop()
	notes, err := c.Replies(ctx)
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
