package door

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"bbs.example/master"
	"bbs.example/master/internal/text/words"
)

// The methods in this file are the steps of a conversation one by one, for a program with buttons in place of commands.

// TooSoonError says that a caller has reached their rate.
type TooSoonError struct{ Wait time.Duration }

func (e TooSoonError) Error() string { return fmt.Sprintf("too many; try again in %d s", e.Seconds()) }

// Seconds is the wait, rounded up.
func (e TooSoonError) Seconds() int { return int(e.Wait/time.Second) + 1 }

// Why a note is not taken, or not found.
var (
	ErrNoNotes   = errors.New("this board takes no notes here")
	ErrEmptyNote = errors.New("the note is empty")
	ErrNoTicket  = errors.New("no note has that ticket")
)

// Ask answers a question, and takes no word of it for a command. Its only error is a TooSoonError.
// onText is as for Say.
func (c *Conversation) Ask(ctx context.Context, question master.Question, onText func(string)) (master.Answer, error) {
	if err := c.admit(ctx); err != nil {
		return master.Answer{}, err
	}
	answer, _ := c.answer(ctx, question, onText)
	return answer, nil
}

// Pick is Say for a topic that the caller has chosen by other means than its number.
func (c *Conversation) Pick(ctx context.Context, topic string) Reply {
	c.markRead(ctx)
	c.writing, c.expects = false, anything
	question := master.Question{Topic: topic}
	if slices.ContainsFunc(c.offered, func(offered master.Topic) bool { return offered.ID == topic }) {
		question.Text = c.offeredFor
	}
	return c.ask(ctx, question, nil)
}

// Topics lists what the caller can ask about. A filter narrows it to those with that text in their title or group.
func (c *Conversation) Topics(filter string) []master.Topic {
	if !c.isHelpDesk() {
		return nil
	}
	filter = words.Fold(filter)
	return slices.DeleteFunc(c.door.board.Topics(c.caller.Level), func(topic master.Topic) bool {
		return !strings.Contains(words.Fold(topic.Title+"\n"+topic.Group+"\n"+topic.ID), filter)
	})
}

// LeaveNote keeps a note for the sysop. The last question goes with it, if that got no good answer.
// With no error, the note is on the disk.
func (c *Conversation) LeaveNote(ctx context.Context, text string) (Reply, error) {
	c.writing = false
	return c.store(ctx, c.subject, text)
}

// Replies lists the caller's notes whose replies they have not seen. One with no account of their own has none.
func (c *Conversation) Replies(ctx context.Context) ([]Note, error) {
	if !c.takesNotes() {
		return nil, ErrNoNotes
	} else if !c.caller.hasOwnAccount() {
		return nil, nil
	}
	return c.door.config.Records.Replies(ctx, c.caller.identity())
}

// NoteOf finds the note that a ticket was given for. Each try counts against the rate, which bounds guessing.
func (c *Conversation) NoteOf(ctx context.Context, code string) (Note, error) {
	if !c.takesNotes() {
		return Note{}, ErrNoNotes
	} else if err := c.admit(ctx); err != nil {
		return Note{}, err
	}
	note, isFound, err := c.door.config.Records.NoteByTicket(ctx, ticket(code).hash())
	if err == nil && !isFound {
		err = ErrNoTicket
	}
	return note, err
}

// MarkSeen keeps that replies have reached the caller, so that they are not shown again.
func (c *Conversation) MarkSeen(ctx context.Context, notes ...Note) {
	c.unread = append(c.unread, notes...)
	c.markRead(ctx)
}
