package door

import (
	"context"
	"time"

	"bbs.example/master"
	"bbs.example/master/llm"
	"bbs.example/master/validate"
)

// Records keeps what callers ask and leave.
type Records interface {
	// KeepQuestion must not keep the caller waiting. It reports its own failures.
	KeepQuestion(question Question)
	// KeepNote returns nil only once the note will outlast a crash. The caller is told which it was.
	KeepNote(ctx context.Context, note Note) error
	// Replies lists a caller's notes whose replies they have not seen, and none that has a ticket.
	Replies(ctx context.Context, caller Identity) ([]Note, error)
	// NoteByTicket finds the note that has a Ticket.
	NoteByTicket(ctx context.Context, ticket string) (note Note, isFound bool, err error)
	// MarkSeen keeps that a note's reply has reached its caller.
	MarkSeen(ctx context.Context, note Note) error
	// Announce calls tell for each open note that it has not yet succeeded for, and tries failures again for a while.
	Announce(ctx context.Context, tell func(Note) error) error
	// CountQuestions counts what a caller has asked since a moment.
	CountQuestions(ctx context.Context, caller Identity, since time.Time) (int, error)
	// Expire erases all that is older than a moment.
	Expire(ctx context.Context, before time.Time) error
}

// Rejected is the Kind of a record that is no new question: the caller called the fact that Text had got wrong.
const Rejected master.Kind = "rejected"

// Turn is the Kind of a record with no words. It counts a line to another character towards the caller's rate.
const Turn master.Kind = "turn"

// Question is a question with its outcome.
type Question struct {
	At       time.Time
	Via      string
	Caller   Identity
	Level    int
	Text     string // for a follow-up, as it was read
	Kind     master.Kind
	Picked   bool // the caller chose the fact from a list; Text is the question that the list was for
	Facts    []string
	Problems []validate.Problem
	Cause    string // why the model did not phrase it
	Wait     time.Duration
	Usage    llm.Usage
}

// Note is something that a caller left for the sysop.
type Note struct {
	At     time.Time
	Caller Identity
	Text   string
	// Question is what the caller had asked in vain, if the note is about that. Text has it too.
	Question string `json:",omitempty"`
	// Ticket is a hash of the code that shows the reply, for a caller with no account of their own.
	Ticket string `json:",omitempty"`

	// The records fill in the rest.
	ID       int64  `json:"-"`
	Reply    string `json:"-"`
	IsClosed bool   `json:"-"`
	IsSeen   bool   `json:"-"`
}

func (d *Door) keepsRecords() bool { return d.config.Records != nil && d.Settings().KeepsRecords() }

func (d *Door) expireHourly() {
	hourly := time.NewTicker(time.Hour)
	defer hourly.Stop()
	for {
		d.expire()
		select {
		case <-hourly.C:
		case <-d.open.Done():
			return
		}
	}
}

// expire tries at least once, even in a door that closes at once.
func (d *Door) expire() {
	if d.config.Records == nil {
		return
	}
	err := d.config.Records.Expire(d.open, d.Settings().OldestKept(time.Now()))
	if err != nil && d.open.Err() == nil {
		d.log.Warn("old records could not be erased yet", "cause", err)
	}
}
