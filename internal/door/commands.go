package door

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/words"
)

// command is a word that is obeyed, not asked. The table also makes the help.
type command struct {
	names   []string
	purpose string
	run     func(context.Context) error
}

func (s *session) commands() []command {
	var all []command
	if s.desk.Topics != nil {
		all = append(all, command{[]string{"TOPICS", "T"}, "lists what I know about; TOPICS MAIL narrows the list", func(ctx context.Context) error { return s.topics(ctx, "") }})
	}
	if s.desk.Note != nil {
		all = append(all, command{[]string{"NOTE"}, "leaves a question or a note for the sysop", func(ctx context.Context) error { return s.note(ctx, "") }})
	}
	return append(all,
		command{[]string{"HELP", "?"}, "shows this list", s.help},
		command{[]string{"EXIT", "QUIT", "BYE", "Q"}, "leaves", func(context.Context) error { return errLeft }},
	)
}

// noteLine is NOTE with its text. With neither capitals nor a colon, "note taking apps" is a question.
var noteLine = text.Pattern(`^(?:NOTE:? |(?i:/note:? |note ?:)) *(.+)`)

const politely = `(?:please|thanks|thank you)?\W*$`

// yes and no are the answers to "Do you mean...?".
var (
	yes = text.Pattern(`(?i)^(?:(?:y|yes|yeah|yep|yup|aye|sure|ok|okay|right|correct|exactly|i do|that one|that'?s (?:it|right|the one))\b\W*)+` + politely)
	no  = text.Pattern(`(?i)^(?:(?:n|no|nope|nah|not that|not really)\b\W*)+` + politely)
)

func (s *session) obey(ctx context.Context, line string) error {
	confirming := s.confirming
	s.confirming = false
	switch {
	case confirming && yes().MatchString(line):
		return s.ask(ctx, Request{Text: s.offeredFor, Topic: s.offered[0].ID})
	case confirming && no().MatchString(line):
		return s.page(ctx, s.spoken("Then I do not know. Try other words."))
	}
	word := strings.ToUpper(strings.TrimPrefix(line, "/"))
	for _, c := range s.commands() {
		if slices.Contains(c.names, word) {
			return c.run(ctx)
		}
	}
	if filter, ok := strings.CutPrefix(word, "TOPICS "); ok && s.desk.Topics != nil {
		return s.topics(ctx, filter)
	}
	if note := noteLine().FindStringSubmatch(line); note != nil && s.desk.Note != nil {
		return s.note(ctx, note[1])
	}
	const likeAPick = 100 // a larger number may be a baud rate or a port
	switch n, err := strconv.Atoi(line); {
	case err != nil || n < 1:
	case n <= len(s.offered):
		return s.ask(ctx, Request{Text: s.offeredFor, Topic: s.offered[n-1].ID})
	case n < likeAPick && len(s.offered) > 0:
		return s.page(ctx, s.spoken(fmt.Sprintf("The last list ended at %d.", len(s.offered))))
	case n < 10 && s.desk.Topics != nil:
		return s.page(ctx, s.spoken("There is no list to pick from. Type TOPICS for one."))
	}
	return s.ask(ctx, Request{Text: line})
}

func (s *session) help(ctx context.Context) error {
	shown := s.spoken("Type in your own words, or one of these:") + "\n"
	for _, c := range s.commands() {
		shown += s.wrap(fmt.Sprintf(" %s%-7s%s", highlight, c.names[0], plain), c.purpose)
	}
	return s.page(ctx, shown+"\n"+s.hint("The up arrow brings back your last line."))
}

func (s *session) topics(ctx context.Context, filter string) error {
	filter = words.Fold(filter)
	topics := slices.DeleteFunc(s.desk.Topics(), func(t Topic) bool { return !strings.Contains(words.Fold(t.Title), filter) })
	if len(topics) == 0 {
		return s.page(ctx, s.spoken("I have no such topic. Try asking in your own words."))
	}
	s.offered, s.offeredFor = topics, ""
	return s.page(ctx, s.hint("Pick one by number:")+s.numbered(topics, 3))
}

// note asks for its text if it is given none.
func (s *session) note(ctx context.Context, note string) (err error) {
	const maxNotes = 5
	if s.notes == maxNotes {
		return s.page(ctx, s.spoken("That is all the notes I can take in one call."))
	}
	if note == "" {
		note, err = s.askForNote(ctx)
	}
	if note != "" { // even if the line has just dropped
		s.desk.Note(note)
		s.unanswered, s.notes = "", s.notes+1
	}
	if err != nil || note == "" {
		return err
	}
	return s.page(ctx, s.spoken("I have left that for the sysop."))
}

func (s *session) askForNote(ctx context.Context) (string, error) {
	invitation := "Write your note, or press Enter to cancel."
	if s.unanswered != "" {
		invitation = `I will pass on "` + s.unanswered + `". Add anything you like, and press Enter.`
	}
	s.screen.Print(s.spoken(invitation) + "\n")
	added, err := s.readLine(ctx, "Note: ")
	s.screen.Print("\n")
	return strings.Trim(s.unanswered+" - "+added, " -"), err
}
