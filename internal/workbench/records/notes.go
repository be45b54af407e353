package records

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"bbs.example/master/door"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/text"
	"bbs.example/master/store"
)

// ListedNote is a note as the sysop sees it.
type ListedNote struct {
	ID       int64     `json:"id"`
	At       time.Time `json:"at"`
	Handle   string    `json:"handle"`
	Text     string    `json:"text"`
	Question string    `json:"question,omitempty"`
	Reply    string    `json:"reply,omitempty"`
	IsClosed bool      `json:"closed"`
	IsSeen   bool      `json:"seen"` // the reply, by the caller
}

// ListNotes makes notes fit to be shown. Closed ones are left out, unless all are wanted.
func ListNotes(notes []door.Note, zone *time.Location, all bool) []ListedNote {
	listed := []ListedNote{}
	for _, note := range notes {
		if all || !note.IsClosed {
			listed = append(listed, ListedNote{
				ID: note.ID, At: note.At.In(zone), Handle: text.Line(note.Caller.Handle),
				Text: text.Line(note.Text), Question: text.Line(note.Question), Reply: text.Line(note.Reply),
				IsClosed: note.IsClosed, IsSeen: note.IsSeen,
			})
		}
	}
	return listed
}

// From names the caller.
func (n ListedNote) From() string { return cmp.Or(n.Handle, "a guest") }

// Print writes a note for a terminal.
func (n ListedNote) Print(out io.Writer) {
	fmt.Fprintf(out, "%5d  %s  %s: %s\n", n.ID, n.At.Format("2006-01-02 15:04"), n.From(), n.Text)
	switch {
	case n.Reply != "" && n.IsSeen:
		fmt.Fprintln(out, "       your reply, seen:", n.Reply)
	case n.Reply != "":
		fmt.Fprintln(out, "       your reply, not seen yet:", n.Reply)
	case n.IsClosed:
		fmt.Fprintln(out, "       closed")
	}
}

// ReadNotes lists a board's notes, once it has erased what the settings no longer keep. It needs none of the facts.
func ReadNotes(ctx context.Context, place local.Place, kept *store.Store, all bool) ([]ListedNote, error) {
	board, err := place.Settings()
	if err == nil && place.Dir != "" {
		err = kept.Expire(ctx, board.OldestKept(time.Now()))
	}
	if err != nil {
		return nil, err
	}
	notes, err := kept.Notes(ctx, time.Time{})
	return ListNotes(notes, board.Zone, all), err
}
