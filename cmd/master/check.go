package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/check"
	"bbs.example/master/internal/eval"
	"bbs.example/master/internal/menus"
	"bbs.example/master/internal/text"
)

func checkCommand() *cobra.Command {
	var (
		flags    boardFlags
		menuTree string
	)
	command := &cobra.Command{
		Use:     "check",
		Short:   "Find the slips in a board's files",
		Long:    "Prints each slip with its file and line. The exit status is 1 if any is an error.",
		Example: "  master check --board myboard --menus /enigma/config/menus",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			flags.noMeaning = true // the keys must find their facts alone
			board, err := flags.open(command.ErrOrStderr(), false)
			problems := []error{err}
			var cases []eval.Case
			if flags.folder() != "" {
				if cases, err = flags.loadEval(nil); !errors.Is(err, fs.ErrNotExist) {
					problems = append(problems, err)
				}
			}
			var tree *menus.Tree
			if menuTree != "" {
				tree, err = menus.Read(localFiles{}, filepath.ToSlash(menuTree))
				problems = append(problems, err)
			}
			if board != nil {
				defer board.Close()
				problems = append(problems, board.CheckCharacters())
			}
			out := command.OutOrStdout()
			if err := errors.Join(problems...); err != nil {
				fmt.Fprintln(out, text.Lines(err.Error()))
				return errReported
			}
			findings, wrong := check.Board(board.Board, cases, tree), 0
			for _, finding := range findings {
				if fmt.Fprintln(out, finding); !finding.Warning {
					wrong++
				}
			}
			fmt.Fprintf(out, "%s: %s, %s\n", count(len(board.Board.Facts()), "fact"), count(wrong, "error"), count(len(findings)-wrong, "warning"))
			return failIf(wrong > 0)
		},
	}
	flags.add(command)
	command.Flags().StringVar(&menuTree, "menus", "", "the `path` of ENiGMA½'s or WWIV's menus, to check each fact's directions against")
	return command
}
