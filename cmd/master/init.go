package main

import (
	"strings"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/workbench/setup"
)

func initCommand() *cobra.Command {
	var software, name string
	known := setup.Software()
	command := &cobra.Command{
		Use:     "init DIR",
		Short:   "Write a small board to start from",
		Example: "  master init myboard --bbs enigma --name \"Night Owl BBS\"",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return setup.Run(command.Context(), command.OutOrStdout(), args[0], name, software)
		},
	}
	command.Flags().Var(
		parsed(&software, setup.ParseSoftware), "bbs",
		"print the door's set-up for this `software`: "+strings.Join(known, ", "),
	)
	command.Flags().StringVar(&name, "name", "My BBS", "the board's `name`")
	_ = command.RegisterFlagCompletionFunc(
		"bbs", cobra.FixedCompletions(known, cobra.ShellCompDirectiveNoFileComp),
	) // the flag exists
	return command
}
