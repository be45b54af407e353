package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/local"
	"bbs.example/master/live"
)

func refreshCommand() *cobra.Command {
	var (
		flags   boardFlags
		onlyDue bool
	)
	command := &cobra.Command{
		Use:   "refresh",
		Short: "Fetch the board's live sources",
		Long: "Fetches each source under live: in board.yml, and prints a line for it. A source that fails keeps\n" +
			"its last good facts, and the exit status is 1.",
		Example: "  master refresh --board myboard",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			flags.sayIfDemo(command)
			if onlyDue {
				return refreshDue(command.Context(), flags.place())
			}
			sources, failed := 0, false
			err := flags.place().
				Refresh(command.Context(), false, local.TerminalLog(command.ErrOrStderr()), func(outcome live.Outcome) {
					sources++
					failed = failed || outcome.Err != nil
					fmt.Fprintln(command.OutOrStdout(), local.DescribeOutcome(outcome))
				})
			if err == nil && sources == 0 {
				fmt.Fprintln(command.OutOrStdout(), "This board has no live sources.")
			}
			return cmp.Or(err, failIf(failed))
		},
	}
	flags.addFolders(command)
	command.Flags().BoolVar(
		&onlyDue, "due", false,
		"fetch only the sources whose time has come, and log failures in place of printing",
	)
	return command
}

func refreshDue(ctx context.Context, place local.Place) error {
	log := place.FileLog()
	return place.Refresh(ctx, true, log, func(outcome live.Outcome) {
		if outcome.Err != nil {
			log.Warn("a refresh failed; the last good facts stay", "cause", outcome.Err)
		}
	})
}
