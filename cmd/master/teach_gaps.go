package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/records"
	"bbs.example/master/internal/teach"
	"bbs.example/master/internal/text"
)

// walkGaps asks the sysop about each gap, and then writes all the answers at once.
func (t *teacher) walkGaps(command *cobra.Command) error {
	const days, most = 90, 50
	h, err := t.flags.openHistory(command, days)
	if err != nil {
		return err
	}
	defer h.Close()
	t.use(h.Board)
	var lessons []teach.Lesson
	for _, gap := range records.Gaps(h.Board, h.questions, most) {
		fact, goOn := t.askAbout(gap)
		if fact.Text != "" {
			lessons = append(lessons, t.lessonOf(fact, t.agreedWordings(gap)))
		}
		if fmt.Fprintln(t.out); !goOn {
			break
		}
	}
	return t.apply(lessons)
}

// agreedWordings asks about each wording after the first, as questions that look alike may want different facts.
func (t *teacher) agreedWordings(gap records.Gap) []string {
	agreed := gap.Questions[:1:1]
	for _, other := range gap.Questions[1:] {
		if answer, answered := t.prompt(fmt.Sprintf("Does it also answer %q? [Y/n] ", other)); answered && !strings.HasPrefix(strings.ToLower(answer), "n") {
			agreed = append(agreed, other)
		}
	}
	return agreed
}

// askAbout returns the fact that answers a gap, which has no text if the sysop skips it.
func (t *teacher) askAbout(gap records.Gap) (fact facts.Fact, goOn bool) {
	offered := gap.Nearest
	if gap.Picked != nil {
		offered = append([]master.Topic{*gap.Picked}, slices.DeleteFunc(offered, func(topic master.Topic) bool { return topic == *gap.Picked })...)
	}
	gap.Nearest = nil
	printGap(t.out, gap)
	t.offer(offered)
	for {
		answer, answered := t.prompt("Number, words to search for, n for a new fact, Enter to skip, q to finish: ")
		if n, err := strconv.Atoi(answer); err == nil && n >= 1 && n <= len(offered) {
			answer = offered[n-1].ID
		}
		switch known, found := t.byID[answer]; {
		case answer == "" || answer == "q":
			return fact, answered && answer == ""
		case answer == "n":
			fact.Text, _ = t.prompt("The fact: ")
			keys, _ := t.prompt("Its keys, with commas between: ")
			fact.Keys = strings.Split(keys, ",")
			return fact, true
		case found:
			return known, true
		}
		if found := records.Nearest(t.board, master.Question{Text: answer, Level: math.MaxInt}); len(found) > 0 {
			offered = found
			t.offer(offered)
		} else {
			fmt.Fprintf(t.out, "Nothing was found for %q.\n", answer)
		}
	}
}

func (t *teacher) offer(topics []master.Topic) {
	for i, topic := range topics {
		said, _ := text.Shorten(topic.Title+": "+t.byID[topic.ID].Text, 68)
		fmt.Fprintf(t.out, "       %d) %s\n", i+1, said)
	}
}
