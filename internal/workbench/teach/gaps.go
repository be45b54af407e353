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

// WalkGaps asks the sysop about each gap, and then writes all the answers at once.
func (s *Session) WalkGaps(ctx context.Context) error {
	const days, most = 90, 50
	h, err := records.ReadHistory(ctx, s.board, days)
	if err != nil {
		return err
	}
	var lessons []Lesson
	for _, gap := range records.Gaps(h.Board, h.Questions, most) {
		fact, goOn := s.askAbout(gap)
		if fact.Text != "" {
			lessons = append(lessons, s.lessonOf(fact, s.agreedWordings(gap)))
		}
		if fmt.Fprintln(s.out); !goOn {
			break
		}
	}
	return s.write(ctx, lessons, true)
}

// agreedWordings asks about each wording after the first, as questions that look alike may want different facts.
func (s *Session) agreedWordings(gap records.Gap) []string {
	agreed := gap.Questions[:1:1]
	for _, other := range gap.Questions[1:] {
		if answer, answered := s.prompt(fmt.Sprintf("Does it also answer %q? [Y/n] ", other)); answered && !strings.HasPrefix(strings.ToLower(answer), "n") {
			agreed = append(agreed, other)
		}
	}
	return agreed
}

// askAbout returns the fact that answers a gap, which has no text if the sysop skips it.
func (s *Session) askAbout(gap records.Gap) (fact facts.Fact, goOn bool) {
	offered := gap.Nearest
	if gap.Picked != nil {
		offered = append([]master.Topic{*gap.Picked}, slices.DeleteFunc(offered, func(topic master.Topic) bool { return topic == *gap.Picked })...)
	}
	gap.Nearest = nil
	gap.Print(s.out)
	s.offer(offered)
	for {
		answer, answered := s.prompt("Number, words to search for, n for a new fact, Enter to skip, q to finish: ")
		if n, err := strconv.Atoi(answer); err == nil && n >= 1 && n <= len(offered) {
			answer = offered[n-1].ID
		}
		switch known, found := s.byID[answer]; {
		case answer == "" || answer == "q":
			return fact, answered && answer == ""
		case answer == "n":
			fact.Text, _ = s.prompt("The fact: ")
			keys, _ := s.prompt("Its keys, with commas between: ")
			fact.Keys = strings.Split(keys, ",")
			return fact, true
		case found:
			return known, true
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
