package main

import (
	"strings"

	"github.com/spf13/cobra"

	"bbs.example/master"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/workbench/explain"
)

func explainCommand() *cobra.Command {
	var (
		flags boardFlags
		level int
	)
	command := &cobra.Command{
		Use:     "explain QUESTION",
		Short:   "Show why a question gets the answer that it does",
		Example: `  master explain --board myboard "how do I chnage my password?"`,
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			board, err := flags.open(command, local.Use{})
			if err != nil {
				return err
			}
			defer board.Close()
			question := master.Question{Text: strings.Join(args, " "), Level: level}
			explain.Print(command.Context(), command.OutOrStdout(), board.Board, question)
			return nil
		},
	}
	flags.add(command)
	command.Flags().IntVar(&level, "level", 0, "the caller's access level")
	return command
}
