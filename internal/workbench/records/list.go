package records

import (
	"cmp"
	"fmt"
	"io"
	"time"

	"bbs.example/master/internal/text"
)

// List is what the sysop has to attend to.
type List struct {
	Gaps  []Gap        `json:"gaps"`
	Notes []ListedNote `json:"notes"`

	history *History
	hasMore bool
}

// ListedNote is a note as it is shown.
type ListedNote struct {
	At     time.Time `json:"at"`
	Handle string    `json:"handle"`
	Text   string    `json:"text"`
}

// List has the notes, and at most so many gaps.
func (h *History) List(most int) List {
	gaps := Gaps(h.Board, h.Questions, most+1)
	list := List{Gaps: append([]Gap{}, gaps[:min(most, len(gaps))]...), Notes: []ListedNote{}, history: h, hasMore: len(gaps) > most}
	zone := h.Board.Contents().Settings.Zone
	for _, note := range h.Notes {
		list.Notes = append(list.Notes, ListedNote{note.At.In(zone), text.Line(note.Caller.Handle), text.Line(note.Text)})
	}
	return list
}

// Print writes the list for a terminal. With the board's folder, it says how to go on.
func (l List) Print(out io.Writer, dir string) {
	for _, gap := range l.Gaps {
		gap.Print(out)
	}
	if l.hasMore {
		fmt.Fprintln(out, "       and more, which a larger --most lists")
	}
	if len(l.Gaps) == 0 {
		asked, days := text.Count(len(l.history.Questions), "question"), text.Count(l.history.Days, "day")
		fmt.Fprintf(out, "No gaps in the %s of the last %s.\n", asked, days)
	} else if dir != "" {
		fmt.Fprintln(out, "\nGo through them with: master teach --board", text.Argument(dir))
	}
	if len(l.Notes) > 0 {
		fmt.Fprintln(out, "\nNotes")
	}
	for _, note := range l.Notes {
		fmt.Fprintf(out, "  %s  %s: %s\n", note.At.Format("2006-01-02 15:04"), cmp.Or(note.Handle, "a guest"), note.Text)
	}
}

// Print writes a gap for a terminal.
func (g Gap) Print(out io.Writer) {
	fmt.Fprintf(out, "%4dx  %s\n", g.Asked, g.Questions[0])
	for _, other := range g.Questions[1:] {
		fmt.Fprintln(out, "       also:", other)
	}
	if g.Picked != nil {
		const line = "       callers picked: %s (%s), so this may be an example question for it\n"
		fmt.Fprintf(out, line, g.Picked.Title, g.Picked.ID)
	} else if len(g.Nearest) > 0 {
		fmt.Fprintf(out, "       nearest: %s (%s)\n", g.Nearest[0].Title, g.Nearest[0].ID)
	}
}
