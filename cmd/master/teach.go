package main

import (
	"errors"

	"github.com/spf13/cobra"

	"bbs.example/master/facts"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/teach"
)

var errDemo = errors.New("the demo cannot be taught; make a board with master init, and name it with --board")

type teachFlags struct {
	flags    boardFlags
	to, from string
	fact     facts.Fact
	yes      bool
}

func teachCommand() *cobra.Command {
	var t teachFlags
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

func (t *teachFlags) checkUsage(_ *cobra.Command, questions []string) error {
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
	case t.from != "":
		return session.AddDrafts(ctx, t.from)
	case t.to != "":
		return session.AddQuestions(ctx, t.to, questions)
	default:
		return session.AddFact(ctx, t.fact, questions)
	}
}
