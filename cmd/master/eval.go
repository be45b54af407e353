package main

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/spf13/cobra"

	"bbs.example/master"
	"bbs.example/master/internal/eval"
)

func evalCommand() *cobra.Command {
	var flags boardFlags
	command := &cobra.Command{
		Use:     "eval [FILE]",
		Short:   "Ask the questions of an eval file and check the answers",
		Long:    "Asks each question of FILE, or of the board's eval.yml. The exit status is 1 if an answer misses.",
		Example: "  master eval --board myboard",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				args = []string{path.Join(flags.folder(), "eval.yml")}
			}
			cases, casesErr := eval.Load(localFiles{}, args[0])
			board, err := flags.open(command.ErrOrStderr(), false)
			if err := errors.Join(casesErr, err); err != nil {
				return err
			}
			defer board.Close()
			missed := 0
			for _, c := range cases {
				if answer := board.Board.Ask(command.Context(), master.Question{Text: c.Question, Level: c.Level}); !c.Met(answer.Text) {
					missed++
					fmt.Fprintf(command.OutOrStdout(), "%s: %s\n  expected: %s\n  %s: %s\n", c.Source, c.Question, strings.Join(c.Expect, " | "), answer.Kind, answer.Text)
				}
			}
			fmt.Fprintf(command.OutOrStdout(), "%d asked, %d missed\n", len(cases), missed)
			if missed > 0 {
				return errReported
			}
			return nil
		},
	}
	flags.add(command)
	return command
}
