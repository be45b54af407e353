package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"bbs.example/master/facts"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/teach"
)

var errDemo = errors.New("the demo cannot be taught; make a board with master init, and name it with --board")

type teachFlags struct {
	flags          boardFlags
	to, from       string
	fact           facts.Fact
	yes, dismisses bool
}

func teachCommand() *cobra.Command {
	var t teachFlags
	command := &cobra.Command{
		Use:   "teach [QUESTION...]",
		Short: "Add questions to a fact, or a new fact, with eval cases",
		Long: "With no question, goes through the board's gaps and rejected answers, and asks what answers each.\n" +
			"The files keep their comments and order, and nothing is changed until you agree.",
		Example: `  master teach --board myboard
  master teach --board myboard "where is the arcade?" --to door-games
  master teach --board myboard "do you have IRC?" --fact "Join #owls on irc.example.org." --keys irc
  master teach --board myboard "asdf" --dismiss`,
		Args: t.checkUsage,
		RunE: t.run,
	}
	t.flags.add(command)
	flags := command.Flags()
	flags.StringVar(
		&t.to, "to", "", "the `id` of the fact that answers, as gaps prints it; any other fact loses the question",
	)
	flags.StringVar(&t.fact.Text, "fact", "", "the `text` of a new fact that answers")
	addFactFlags(command, &t.fact)
	flags.BoolVar(&t.dismisses, "dismiss", false, "never list these questions again")
	flags.StringVar(&t.from, "from", "", "add the reviewed questions of this `file`, which enrich wrote")
	flags.BoolVarP(&t.yes, "yes", "y", false, "agree in advance")
	return command
}

func addFactFlags(command *cobra.Command, fact *facts.Fact) {
	flags := command.Flags()
	flags.StringSliceVar(&fact.Keys, "keys", nil, "the new fact's keys, with commas between")
	flags.StringVar(&fact.Title, "title", "", "the new fact's title")
	flags.IntVar(&fact.Level, "level", 0, "the new fact's access level")
}

func checkFactFlags(fact facts.Fact, isWanted bool) error {
	switch {
	case !isWanted && (fact.Keys != nil || fact.Title != "" || fact.Level != 0):
		return errors.New("--keys, --title and --level go with --fact")
	case fact.Level < 0:
		return errors.New("a level is 0 or more")
	}
	return nil
}

func (t *teachFlags) checkUsage(_ *cobra.Command, questions []string) error {
	isNew := text.Line(t.fact.Text) != ""
	chosen := slices.DeleteFunc([]bool{t.to != "", isNew, t.dismisses, t.from != ""}, func(is bool) bool { return !is })
	switch {
	case len(chosen) > 1:
		return errors.New("give only one of --to, --fact, --dismiss and --from")
	case (len(questions) > 0) != (t.to != "" || isNew || t.dismisses):
		return errors.New("a QUESTION goes with --to, --fact or --dismiss")
	}
	return checkFactFlags(t.fact, isNew)
}

func (t *teachFlags) run(command *cobra.Command, questions []string) error {
	if t.flags.given.IsDemo() {
		return errDemo
	}
	walksGaps := len(questions) == 0 && t.from == ""
	t.flags.given.NoMeaning = t.flags.given.NoMeaning || !walksGaps
	board, err := t.flags.open(command, local.Use{})
	if err != nil {
		return err
	}
	defer board.Close()
	session := teach.NewSession(board, command.InOrStdin(), command.OutOrStdout(), t.yes)
	switch ctx := command.Context(); {
	case walksGaps:
		return session.WalkGaps(ctx)
	case t.dismisses:
		return session.Dismiss(ctx, questions)
	case t.from != "":
		return session.AddDrafts(ctx, t.from)
	case t.to != "":
		return session.AddQuestions(ctx, t.to, questions)
	default:
		return session.AddFact(ctx, t.fact, questions)
	}
}
