package records

import (
	"bytes"
	"cmp"
	"context"
	"iter"
	"math"
	"slices"
	"time"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/internal/files"
	"bbs.example/master/internal/local"
	"bbs.example/master/knowledge"
)

// History is what a board was asked in its last few days.
type History struct {
	Board     *master.Board
	Days      int
	Since     time.Time
	Questions []door.Question
	Notes     []door.Note

	titles      map[string]string // of the facts, by id
	isDismissed func(question string) bool
}

// ReadHistory first erases what the board's settings no longer keep.
func ReadHistory(ctx context.Context, board *local.Board, days uint) (h *History, err error) {
	if board.Store == nil {
		return nil, local.ErrNoState
	}
	const longest = 3660
	now, own := time.Now(), board.Settings()
	year, month, day := now.In(own.Zone).Date()
	h = &History{Board: board.Board, Days: int(min(max(days, 1), longest))}
	h.Since = time.Date(year, month, day+1-h.Days, 0, 0, 0, 0, own.Zone)
	if board.Place.Dir == "" { // the records are of some board whose settings are not at hand
		if board.Place.IsDemo() {
			h.Board, err = master.New(master.Contents{}, master.Config{})
		}
	} else {
		err = board.Store.Expire(ctx, own.OldestKept(now))
	}
	if err != nil {
		return nil, err
	}
	h.titles = titlesOf(h.Board)
	if h.Questions, err = board.Store.Questions(ctx, h.Since); err != nil {
		return nil, err
	}
	if h.isDismissed, err = board.Store.Dismissed(ctx); err != nil {
		return nil, err
	}
	h.Notes, err = board.Store.Notes(ctx, h.Since)
	return h, err
}

// unsettled yields the records that may need the sysop, and that have not been dismissed.
func (h *History) unsettled() iter.Seq[door.Question] {
	return func(yield func(door.Question) bool) {
		for _, q := range h.Questions {
			isListed := q.Kind == master.Unknown || q.Kind == door.Rejected || q.Picked
			if isListed && !h.isDismissed(q.Text) && !yield(q) {
				return
			}
		}
	}
}

// Gaps lists up to so many groups of questions that got no answer.
func (h *History) Gaps(most int) []Gap { return Gaps(h.Board, slices.Collect(h.unsettled()), most) }

func titlesOf(board *master.Board) map[string]string {
	titles := map[string]string{}
	for _, fact := range board.Facts() {
		titles[fact.ID] = knowledge.Heading(&fact)
	}
	if len(board.Contents().Settings.Live) > 0 {
		for _, topic := range board.Topics(math.MaxInt) {
			titles[topic.ID] = topic.Title
		}
	}
	return titles
}

// Report counts the questions.
func (h *History) Report() *Report {
	const shown = 10
	name := cmp.Or(h.Board.Contents().Settings.Name, "Help desk")
	report := NewReport(name, h.Questions, h.Since, h.titles)
	report.Feedback = h.feedback(shown)
	return report
}

// SavePage writes the report as a web page, which only its owner can read, as it quotes callers.
func (h *History) SavePage(report *Report, path string) error {
	const gapsShown = 10
	var page bytes.Buffer
	if err := report.HTML(&page, h.Gaps(gapsShown)); err != nil {
		return err
	}
	return files.Save(path, page.Bytes(), 0o600)
}
