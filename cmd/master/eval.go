package main

import (
	"errors"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/local"
	"bbs.example/master/internal/workbench/eval"
)

func evalCommand() *cobra.Command {
	var (
		flags  boardFlags
		times  uint
		asJSON bool
	)
	command := &cobra.Command{
		Use:   "eval [FILE]",
		Short: "Ask the questions of an eval file, and count the slips",
		Long: "Asks each question of FILE, or of the board's eval.yml. " +
			"The exit status is 1 if an answer lacks what is expected.\n" +
			"With --character, or --persona and no facts, the character talks freely. Nothing is recorded, " +
			"and no kept phrasing is used.",
		Example: "  master eval --board myboard -n 3\n  master eval questions.yml --persona oracle.yml",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			cases, casesErr := loadCases(flags.place(), args)
			ask, asked, err := flags.openForEval(command)
			if err == nil {
				defer asked.Close()
			}
			if err := errors.Join(casesErr, err); err != nil {
				return err
			}
			rounds := int(max(times, 1))
			result := eval.Run(command.Context(), cases, rounds, ask, stepper("asking", len(cases)*rounds))
			if asJSON {
				err = jsonLines(command.OutOrStdout()).Encode(result)
			} else {
				result.Print(command.OutOrStdout())
			}
			return errors.Join(err, failIf(result.Misses > 0))
		},
	}
	flags.add(command)
	flags.addCharacter(command)
	command.Flags().UintVarP(&times, "times", "n", 1, "ask each question this many times")
	command.Flags().BoolVar(&asJSON, "json", false, "print the result as one JSON object")
	return command
}

// openForEval opens the board, or a character.
func (f *boardFlags) openForEval(command *cobra.Command) (eval.Asker, io.Closer, error) {
	if f.given.Character != "" || f.given.IsDemo() && f.given.Persona != "" {
		who, err := f.openCharacter(command, command.ErrOrStderr(), "")
		return eval.OfCharacter(who.Character), who, err
	}
	board, err := f.open(command, local.Use{NoPhrasings: true})
	if err != nil {
		return nil, nil, err
	}
	return eval.OfBoard(board.Board), board, nil
}

func loadCases(place local.Place, named []string) ([]eval.Case, error) {
	if len(named) == 0 {
		return eval.LoadOwn(place)
	}
	return eval.Load(local.Files{}, filepath.ToSlash(named[0]))
}
