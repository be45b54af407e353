package records

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// Verdict is what callers have said of one fact as the answer to one question.
type Verdict struct {
	Times    int          `json:"times"`
	Question string       `json:"question"`
	Fact     master.Topic `json:"fact"`
	// Instead is the topic that callers who rejected the fact then picked most.
	Instead *master.Topic `json:"instead,omitempty"`
	Level   int           `json:"-"` // the highest of those who asked
}

// Rejected lists the answers that callers called wrong, the most often first.
// One goes once its fact is gone, or its question has been taught to another.
func (h *History) Rejected() []Verdict {
	taughtTo := map[string]string{}
	for _, fact := range h.Board.Facts() {
		for _, question := range fact.Questions {
			taughtTo[words.Wording(question)] = fact.ID
		}
	}
	rejected := slices.DeleteFunc(h.verdicts(isRejection), func(v Verdict) bool {
		id, isTaught := taughtTo[words.Wording(v.Question)]
		return isTaught && id != v.Fact.ID
	})
	picked := map[string][]master.Topic{}
	for _, v := range h.verdicts(isConfirmation) {
		wording := words.Wording(v.Question)
		picked[wording] = append(picked[wording], v.Fact)
	}
	for i, v := range rejected {
		topics := picked[words.Wording(v.Question)]
		if at := slices.IndexFunc(topics, func(topic master.Topic) bool { return topic != v.Fact }); at >= 0 {
			rejected[i].Instead = &topics[at]
		}
	}
	return rejected
}

// Confirmed lists up to so many offers that callers took, and that the board still does not give at once.
func (h *History) Confirmed(most int) []Verdict {
	confirmed := []Verdict{}
	isRejected := words.Set{}
	for _, v := range h.verdicts(isRejection) {
		isRejected[words.Wording(v.Question)] = true
	}
	for _, v := range h.verdicts(isConfirmation) {
		if len(confirmed) == most {
			break
		}
		if isRejected[words.Wording(v.Question)] { // that list has the pick
			continue
		}
		found := h.Board.Search(master.Question{Text: v.Question, Level: v.Level}).Facts
		if len(found) == 0 || found[0].Fact.ID != v.Fact.ID {
			confirmed = append(confirmed, v)
		}
	}
	return confirmed
}

func isRejection(q door.Question) bool    { return q.Kind == door.Rejected }
func isConfirmation(q door.Question) bool { return q.Picked }

func (h *History) verdicts(counts func(door.Question) bool) []Verdict {
	all, places := []Verdict{}, map[[2]string]int{}
	for q := range h.unsettled() {
		if !counts(q) || len(q.Facts) == 0 || q.Text == "" {
			continue
		}
		id := q.Facts[0]
		isGone := len(h.titles) > 0 && h.titles[id] == "" && !strings.HasPrefix(id, "live:")
		if isGone {
			continue
		}
		key := [2]string{words.Wording(q.Text), id}
		if _, isListed := places[key]; !isListed {
			places[key] = len(all)
			fact := master.Topic{ID: id, Title: text.Line(titleOf(id, h.titles))}
			all = append(all, Verdict{Question: text.Line(q.Text), Fact: fact})
		}
		v := &all[places[key]]
		v.Times++
		v.Level = max(v.Level, q.Level)
	}
	slices.SortStableFunc(all, func(a, b Verdict) int { return b.Times - a.Times })
	return all
}

// Print writes a verdict for a terminal. verb says what became of the fact.
func (v Verdict) Print(out io.Writer, verb string) {
	fmt.Fprintf(out, "%4dx  %s\n       %s: %s (%s)\n", v.Times, v.Question, verb, v.Fact.Title, text.Line(v.Fact.ID))
	if v.Instead != nil {
		fmt.Fprintf(out, "       then picked: %s (%s)\n", v.Instead.Title, text.Line(v.Instead.ID))
	}
}
