package teach

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/records"
)

// WalkGaps asks the sysop about each gap and each rejected answer, and then writes all the answers at once.
func (s *Session) WalkGaps(ctx context.Context) error {
	const days, most = 90, 50
	h, err := records.ReadHistory(ctx, s.board, days)
	if err != nil {
		return err
	}
	var lessons []Lesson
	var junk []string
	for _, next := range s.casesOf(h, most) {
		fact, choice := s.askAbout(next)
		if choice == dismiss {
			junk = append(junk, s.agreedWordings(next.Gap, "Dismiss %q too?")...)
		} else if fact.Text != "" {
			lessons = append(lessons, s.moving(s.lessonOf(fact, s.agreedWordings(next.Gap, "Does it also answer %q?"))))
		}
		fmt.Fprintln(s.out)
		if choice == finish {
			break
		}
	}
	if len(junk) > 0 {
		if err := s.Dismiss(ctx, junk); err != nil {
			return err
		}
	}
	return s.write(ctx, lessons, true)
}

// openCase is a question for the sysop to settle.
type openCase struct {
	records.Gap
	rejected *records.Verdict // nil if it got no answer at all
}

func (s *Session) casesOf(h *records.History, most int) (cases []openCase) {
	for _, gap := range h.Gaps(most) {
		cases = append(cases, openCase{Gap: gap})
	}
	rejected := h.Rejected()
	for _, verdict := range rejected[:min(most, len(rejected))] {
		nearest := records.Nearest(s.board.Board, master.Question{Text: verdict.Question, Level: verdict.Level})
		nearest = slices.DeleteFunc(nearest, func(topic master.Topic) bool { return topic.ID == verdict.Fact.ID })
		gap := records.Gap{Questions: []string{verdict.Question}, Nearest: nearest, Picked: verdict.Instead}
		cases = append(cases, openCase{gap, &verdict})
	}
	return cases
}

// choice is what the sysop wants done, besides naming a fact.
type choice int

const (
	goOn choice = iota
	dismiss
	finish
)

// agreedWordings asks about each wording after the first, as questions that look alike may want different facts.
func (s *Session) agreedWordings(gap records.Gap, question string) []string {
	agreed := gap.Questions[:1:1]
	for _, other := range gap.Questions[1:] {
		answer, answered := s.prompt(fmt.Sprintf(question, other) + " [Y/n] ")
		if answered && !strings.HasPrefix(strings.ToLower(answer), "n") {
			agreed = append(agreed, other)
		}
	}
	return agreed
}

// askAbout returns the fact that answers a gap, which has no text if the sysop skips it.
func (s *Session) askAbout(gap openCase) (fact facts.Fact, next choice) {
	offered := gap.Nearest
	if gap.Picked != nil {
		offered = append(
			[]master.Topic{*gap.Picked},
			slices.DeleteFunc(offered, func(topic master.Topic) bool { return topic == *gap.Picked })...)
	}
	gap.Nearest = nil
	if gap.rejected != nil {
		gap.rejected.Print(s.out, "rejected")
	} else {
		gap.Print(s.out)
	}
	s.offer(offered)
	for {
		answer, answered := s.prompt("Number, words to search for, n new fact, d dismiss, Enter skip, q finish: ")
		if n, err := strconv.Atoi(answer); err == nil && n >= 1 && n <= len(offered) {
			answer = offered[n-1].ID
		}
		switch known, found := s.byID[answer]; {
		case !answered || answer == "q":
			return fact, finish
		case answer == "":
			return fact, goOn
		case answer == "d":
			return fact, dismiss
		case answer == "n":
			fact.Text, _ = s.prompt("The fact: ")
			keys, _ := s.prompt("Its keys, with commas between: ")
			fact.Keys = strings.Split(keys, ",")
			return fact, goOn
		case found:
			return known, goOn
		}
		if found := records.Nearest(s.board.Board, master.Question{Text: answer, Level: math.MaxInt}); len(found) > 0 {
			offered = found
			s.offer(offered)
		} else {
			fmt.Fprintf(s.out, "Nothing was found for %q.\n", answer)
		}
	}
}

func (s *Session) offer(topics []master.Topic) {
	for i, topic := range topics {
		said, _ := text.Shorten(topic.Title+": "+s.byID[topic.ID].Text, 68)
		fmt.Fprintf(s.out, "       %d) %s\n", i+1, said)
	}
}
