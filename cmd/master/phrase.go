package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"bbs.example/master"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/text"
)

func phraseCommand() *cobra.Command {
	var (
		flags        boardFlags
		list, asJSON bool
	)
	command := &cobra.Command{
		Use:   "phrase",
		Short: "Have the model phrase every fact ahead, so that callers need not wait",
		Long: "Asks the model for a few phrasings of each fact, " +
			"and keeps those that pass the check in the state folder.\n" +
			"A run that is stopped goes on where it was. A changed fact, persona or model needs phrasing again.",
		Example: "  master phrase --board myboard\n  master phrase --board myboard --list",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt)
			defer stop()
			flags.given.NoMeaning = true
			board, err := flags.open(command, local.Use{Refreshing: local.Never})
			if err != nil {
				return err
			}
			defer board.Close()
			switch {
			case board.Store == nil:
				return errors.New(
					"phrasings are kept in a state folder; name a board's folder with --board, " +
						"or a state folder with --state",
				)
			case board.Model() == nil:
				return errNoModel
			}
			if !list {
				if err := board.Prepare(ctx, stepper("facts", len(board.Prepared(ctx)))); err != nil {
					return fmt.Errorf("%w\nWhat was done is kept; run this again to go on", err)
				}
			}
			prepared := board.Prepared(ctx)
			if asJSON {
				return jsonLines(command.OutOrStdout()).Encode(prepared)
			}
			if printPrepared(command.OutOrStdout(), prepared, list) == 0 && !list && len(prepared) > 0 {
				return errors.New("no reply passed the check; master doctor and master explain say why")
			}
			return nil
		},
	}
	flags.add(command)
	command.Flags().BoolVar(&list, "list", false, "print the kept phrasings, and make none")
	command.Flags().BoolVar(&asJSON, "json", false, "print each fact with its phrasings, as JSON")
	return command
}

func printPrepared(out io.Writer, all []master.Prepared, inFull bool) (phrased int) {
	phrasings := 0
	for _, fact := range all {
		phrased += min(1, len(fact.Phrasings))
		phrasings += len(fact.Phrasings)
		if inFull {
			fmt.Fprintln(out, text.Line(fact.ID))
			for _, phrasing := range fact.Phrasings {
				fmt.Fprintln(out, " ", text.Line(phrasing))
			}
		}
	}
	fmt.Fprintf(out, "Facts with phrasings: %d of %d. Phrasings kept: %d.\n", phrased, len(all), phrasings)
	return phrased
}
