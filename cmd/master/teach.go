package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/enrich"
	"bbs.example/master/internal/teach"
	"bbs.example/master/internal/text"
)

var errDemo = errors.New("the demo cannot be taught; make a board with master init, and name it with --board")

type teacher struct {
	flags    boardFlags
	to, from string
	fact     facts.Fact
	yes      bool

	board *master.Board
	byID  map[string]facts.Fact
	in    *bufio.Scanner
	out   io.Writer
}

func teachCommand() *cobra.Command {
	var t teacher
	command := &cobra.Command{
		Use:   "teach [QUESTION...]",
		Short: "Add questions to a fact, or a new fact, with eval cases",
		Long: "With no question, goes through the board's gaps and asks what answers each.\n" +
			"The files keep their comments and order, and nothing is changed until you agree.",
		Example: `  master teach --board myboard
  master teach --board myboard "where is the arcade?" --to door-games
  master teach --board myboard "do you have IRC?" --fact "Join #owls on irc.example.org." --keys irc`,
		Args: t.checkUsage,
		RunE: t.run,
	}
	t.flags.add(command)
	flags := command.Flags()
	flags.StringVar(&t.to, "to", "", "the `id` of the fact that answers, as gaps and explain print it")
	flags.StringVar(&t.fact.Text, "fact", "", "the `text` of a new fact that answers")
	flags.StringSliceVar(&t.fact.Keys, "keys", nil, "the new fact's keys, with commas between")
	flags.StringVar(&t.fact.Title, "title", "", "the new fact's title")
	flags.IntVar(&t.fact.Level, "level", 0, "the new fact's access level")
	flags.StringVar(&t.from, "from", "", "add the reviewed questions of this `file`, which enrich wrote")
	flags.BoolVarP(&t.yes, "yes", "y", false, "agree in advance")
	return command
}

func (t *teacher) checkUsage(_ *cobra.Command, questions []string) error {
	isNew := text.Line(t.fact.Text) != ""
	switch {
	case t.to != "" && isNew, t.from != "" && (t.to != "" || isNew):
		return errors.New("give only one of --to, --fact and --from")
	case (len(questions) > 0) != (t.to != "" || isNew):
		return errors.New("a QUESTION goes with --to or --fact")
	case !isNew && (t.fact.Keys != nil || t.fact.Title != "" || t.fact.Level != 0):
		return errors.New("--keys, --title and --level go with --fact")
	case t.fact.Level < 0:
		return errors.New("a level is 0 or more")
	}
	return nil
}

func (t *teacher) run(command *cobra.Command, questions []string) error {
	if t.flags.isDemo() {
		return errDemo
	}
	t.in, t.out = bufio.NewScanner(command.InOrStdin()), command.OutOrStdout()
	if len(questions) == 0 && t.from == "" {
		return t.walkGaps(command)
	}
	t.flags.noMeaning = true
	desk, err := t.flags.open(command.ErrOrStderr(), false)
	if err != nil {
		return err
	}
	defer desk.Close()
	t.use(desk.Board)
	drafts := []enrich.Draft{{ID: t.to, Questions: questions, Source: "--to"}}
	if t.from != "" {
		if drafts, err = enrich.Load(localFiles{}, t.from); err != nil {
			return err
		}
	}
	var lessons []teach.Lesson
	for _, draft := range drafts {
		fact, found := t.byID[draft.ID]
		switch {
		case draft.ID == "" && t.from == "":
			fact = t.fact
		case !found && strings.HasPrefix(draft.ID, "live:"):
			return fmt.Errorf("%s: a live fact is made from its source and cannot be taught; add the callers' words under synonyms in board.yml", draft.Source)
		case !found:
			return fmt.Errorf("%s: no fact has the id %q; master explain shows the ids", draft.Source, draft.ID)
		}
		lessons = append(lessons, t.lessonOf(fact, draft.Questions))
	}
	return t.apply(lessons)
}

func (t *teacher) use(board *master.Board) {
	t.board, t.byID = board, map[string]facts.Fact{}
	for _, fact := range board.Facts() {
		t.byID[fact.ID] = fact
	}
}

func (t *teacher) prompt(question string) (answer string, answered bool) {
	fmt.Fprint(t.out, question)
	if !t.in.Scan() {
		fmt.Fprintln(t.out)
		return "", false
	}
	return text.Line(t.in.Text()), true
}
