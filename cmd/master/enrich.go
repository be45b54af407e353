package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"bbs.example/master/facts"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/enrich"
)

var errNoModel = errors.New(
	"no language model is set; give its address in BBS_LLM_URL, or as model: {url: ...} in board.yml",
)

func enrichCommand() *cobra.Command {
	var (
		flags  boardFlags
		output string
	)
	command := &cobra.Command{
		Use:   "enrich",
		Short: "Have the language model draft example questions for each fact",
		Long: "Writes drafts to a file for you to review; " +
			"no caller sees them until you run master teach --from FILE.\n" +
			"Facts that the file already has are skipped, so a run that was stopped goes on where it left off.",
		Example: "  master enrich --board myboard",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if flags.given.IsDemo() {
				return errDemo
			}
			flags.given.NoMeaning = true
			board, err := flags.open(command, local.Use{})
			if err != nil {
				return err
			}
			defer board.Close()
			if board.Model() == nil {
				return errNoModel
			}
			output = cmp.Or(output, filepath.Join(flags.given.Dir, "drafted-questions.yml"))
			bar := func(steps int) func() { return stepper("drafting", steps) }
			own := slices.DeleteFunc(board.Facts(), func(fact facts.Fact) bool { return fact.Pack || fact.Unknown })
			drafted, err := enrich.Run(command.Context(), board.Model(), own, output, bar)
			if err == nil {
				fmt.Fprintf(
					command.OutOrStdout(), "Drafted questions for %s into %s. Review them there.\n",
					text.Count(drafted, "fact"), output,
				)
			}
			return err
		},
	}
	flags.add(command)
	command.Flags().StringVarP(
		&output, "output", "o", "",
		"the `file` of drafts (default: drafted-questions.yml in the board's folder)",
	)
	return command
}
