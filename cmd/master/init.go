package main

import (
	"strings"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/workbench/setup"
)

func initCommand() *cobra.Command {
	var request setup.Request
	known := setup.Software()
	command := &cobra.Command{
		Use:   "init DIR",
		Short: "Write a board that helps callers from the first day",
		Long: "Writes a board with packs of ready-made facts, and prints the door's set-up.\n" +
			"Given your board program's folder, it checks the packs against your real menus, and takes its names.",
		Example: "  master init myboard --menus /sbbs\n  master init myboard --bbs enigma --name \"Night Owl BBS\"",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			request.Dir = args[0]
			return setup.Run(command.Context(), command.OutOrStdout(), request)
		},
	}
	flags := command.Flags()
	flags.Var(
		parsed(&request.Software, setup.ParseSoftware),
		"bbs",
		"the board's `software`: "+strings.Join(known, ", "),
	)
	flags.StringVar(&request.Menus, "menus", "", "the `folder` of ENiGMA½, Synchronet or WWIV, or of its menus")
	flags.StringVar(&request.Name, "name", "", "the board's `name`")
	flags.StringVar(&request.Sysop, "sysop", "", "the sysop's `name` or handle")
	flags.BoolVar(&request.Packs, "packs", false, "add the packs to a board that is there, or bring them up to date")
	_ = command.RegisterFlagCompletionFunc(
		"bbs", cobra.FixedCompletions(known, cobra.ShellCompDirectiveNoFileComp),
	) // the flag exists
	return command
}
