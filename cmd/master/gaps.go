package main

import (
	"github.com/spf13/cobra"
)

func gapsCommand() *cobra.Command {
	var (
		flags      boardFlags
		days, most uint
		asJSON     bool
	)
	command := &cobra.Command{
		Use:     "gaps",
		Short:   "List what callers asked in vain, the answers that they rejected, and their notes",
		Example: "  master gaps --board myboard --days 7",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			board, history, err := flags.openHistory(command, days)
			if err != nil {
				return err
			}
			defer board.Close()
			list := history.List(int(max(most, 1)))
			if asJSON {
				return jsonLines(command.OutOrStdout()).Encode(list)
			}
			list.Print(command.OutOrStdout(), flags.given.Dir)
			return nil
		},
	}
	flags.add(command)
	command.Flags().UintVar(&days, "days", 90, "look back this many days")
	command.Flags().UintVarP(&most, "most", "n", 20, "list at most this many gaps")
	command.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	return command
}
