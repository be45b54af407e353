package records

import (
	"fmt"
	"io"

	"bbs.example/master/internal/text"
)

// List is what the sysop has to attend to.
type List struct {
	Gaps []Gap `json:"gaps"`
	Feedback

	history *History
	hasMore bool
}

// Feedback is what callers have said, apart from questions.
type Feedback struct {
	Rejected  []Verdict    `json:"rejected"`
	Confirmed []Verdict    `json:"confirmed"`
	Notes     []ListedNote `json:"notes"` // the open ones
}

// List has the open notes, and at most so many of each other thing.
func (h *History) List(most int) List {
	gaps := h.Gaps(most + 1)
	return List{
		Gaps: append([]Gap{}, gaps[:min(most, len(gaps))]...), Feedback: h.feedback(most),
		history: h, hasMore: len(gaps) > most,
	}
}

func (h *History) feedback(most int) Feedback {
	rejected := h.Rejected()
	return Feedback{
		Rejected: rejected[:min(most, len(rejected))], Confirmed: h.Confirmed(most),
		Notes: ListNotes(h.Notes, h.Board.Contents().Settings.Zone, false),
	}
}

// Print writes it for a terminal.
func (f Feedback) Print(out io.Writer) {
	heading := func(title string, entries int) {
		if entries > 0 {
			fmt.Fprintf(out, "\n%s\n", title)
		}
	}
	heading("Answers that callers rejected", len(f.Rejected))
	for _, verdict := range f.Rejected {
		verdict.Print(out, "told")
	}
	heading("Guesses that callers confirmed", len(f.Confirmed))
	for _, verdict := range f.Confirmed {
		verdict.Print(out, "picked")
	}
	heading("Notes", len(f.Notes))
	for _, note := range f.Notes {
		note.Print(out)
	}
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
	}
	l.Feedback.Print(out)
	if dir != "" && len(l.Gaps)+len(l.Rejected) > 0 {
		fmt.Fprintln(out, "\nGo through the questions with: master teach --board", text.Argument(dir))
	}
	if dir != "" && len(l.Notes) > 0 {
		fmt.Fprintln(out, "\nAnswer a note with: master notes reply --board", text.Argument(dir), "NUMBER TEXT")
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
