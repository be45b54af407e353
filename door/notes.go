package door

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"bbs.example/master"
	"bbs.example/master/internal/engine/smalltalk"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// mostNotes is for one call. notesAnHour bounds a caller who keeps coming back to a server.
const mostNotes, notesAnHour = 5, 20

var (
	// cancels is what a caller who has thought better of a note types.
	cancels = text.Pattern(`(?i)^/?(?:(?:oops|oh|no|nah|actually|wait|sorry|ok|please)\b\W*)*` +
		`(?:(?:cancel|abort|scrap|delete|forget|don'?t send|do not send)` +
		`(?: (?:it|that|this|(?:the |my |that )?note))?|exit|quit|q|bye|back|stop|never ?mind|nvm)\W*` + politely)
	// addsNothing answers "Add anything you like".
	addsNothing = text.Pattern(`(?i)^(?:(?:no|nope|nah|nothing|none)\b\W*)*` + politely)
	// wantsNote is NOTE in other words.
	wantsNote = text.Pattern(`(?i)^(?:(?:yes|ok|please|can i|i(?: want|'d like| would like) to)\b\W*)*` +
		`(?:(?:leave|write|send) (?:a |the )?)?note(?: (?:for|to) (?:the )?sysop)?\W*` + politely)
	// noteLine is NOTE with its text. A looseNoteLine may be a question, such as "note taking apps".
	noteLine      = text.Pattern(`^(?:NOTE:? |(?i:/note:? |note ?:)) *(.+)`)
	looseNoteLine = text.Pattern(`(?i)^note +(.+)`)
)

// obeyNote reports false for a line that is not about leaving a note.
func (c *Conversation) obeyNote(ctx context.Context, line string, before expectation) (reply Reply, isObeyed bool) {
	if !strings.Contains(strings.ToLower(line), "note") && before != justLeftNote && before != noteWanted {
		return Reply{}, false
	}
	note, about := noteLine().FindStringSubmatch(line), subject{}
	isOffered := before == noteOffered || before == noteWanted || before == guessed
	loose := looseNoteLine().FindStringSubmatch(line)
	if note == nil && loose != nil && (isOffered || isClause(loose[1])) {
		note = loose
	}
	if isOffered {
		about = c.subject
	}
	isWanted := wantsNote().MatchString(line) || before == noteWanted && yes().MatchString(line)
	switch {
	case !c.takesNotes() && (note != nil || strings.EqualFold(line, "note")):
		return Reply{Text: "This board takes no notes here. Please reach the sysop in another way."}, true
	case !c.takesNotes():
	case isWanted:
		return c.beginNote(ctx), true
	case note != nil && cancels().MatchString(note[1]):
		return Reply{Text: "No note was left."}, true
	case note != nil:
		return c.keepNote(ctx, about, note[1]), true
	case c.notes > 0 && cancels().MatchString(line) && smalltalk.Whole(line) == "":
		return Reply{Text: "That note has gone to the sysop already. You can leave another to take it back."}, true
	}
	return Reply{}, false
}

// isClause tells "the door crashed" from "taking apps", and from the "that I am new" before a question.
func isClause(said string) bool {
	const fewestWords, mostInAName = 3, 4
	all := words.Of(said)
	if len(all) < fewestWords || all[0].Text == "that" {
		return false
	}
	return len(all) > mostInAName || all[0].Class >= words.Courtesy
}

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
	if addsNothing().MatchString(added) {
		added = ""
	}
	if c.subject.question+added == "" || cancels().MatchString(added) {
		return Reply{Text: "No note was left."}
	}
	return c.keepNote(ctx, c.subject, added)
}

// keepNote says in the caller's words why a note is not kept.
func (c *Conversation) keepNote(ctx context.Context, about subject, said string) Reply {
	reply, err := c.store(ctx, about, said)
	if _, isTooSoon := errors.AsType[TooSoonError](err); isTooSoon {
		return noMoreNotes()
	} else if errors.Is(err, ErrEmptyNote) {
		return Reply{Text: "No note was left."}
	} else if err != nil {
		c.door.log.Error("a caller's note could not be kept", "cause", err)
		return Reply{Text: "I am sorry: your note could not be kept. Please reach the sysop in another way."}
	}
	return reply
}

// store confirms only what is on the disk. Neither a key nor a hang-up cuts it short.
func (c *Conversation) store(ctx context.Context, about subject, said string) (reply Reply, err error) {
	typed := master.Question{Text: said, Level: c.caller.Level, Conversation: &c.memory}
	said, reply.Warning = c.door.board.Clean(typed)
	switch {
	case !c.takesNotes():
		return Reply{}, ErrNoNotes
	case about.question+said == "":
		return Reply{}, ErrEmptyNote
	}
	if wait := c.door.noteRate.take(c.caller.Key, notesAnHour, time.Hour); wait > 0 || c.notes == mostNotes {
		return Reply{}, TooSoonError{cmp.Or(wait, c.door.Settings().Callers.Idle)}
	}
	note := Note{
		At: time.Now(), Caller: c.caller.identity(),
		Text: strings.Trim(about.String()+" - "+said, " -"), Question: about.question,
	}
	reply.Text = "I have left that for the sysop. Any reply will be here at your next call."
	if !c.caller.hasOwnAccount() {
		code := newTicket()
		note.Ticket, reply.Ticket = code.hash(), string(code)
		reply.Text = "I have left that for the sysop."
		reply.Hint = "Write this down. To see any reply, come back and type: TICKET " + reply.Ticket
	}
	if err := c.door.config.Records.KeepNote(context.WithoutCancel(ctx), note); err != nil {
		return Reply{}, err
	}
	c.subject = subject{}
	c.notes++
	c.expects = justLeftNote
	c.door.announceSoon()
	return reply, nil
}
