package main

import (
	"context"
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
			flags.sayIfDemo(command.ErrOrStderr())
			out := command.OutOrStdout()
			findings, facts, err := flags.check(command.Context(), menuTree)
			if err != nil {
				fmt.Fprintln(out, text.Lines(err.Error()))
				return errReported
			}
			wrong := 0
			for _, finding := range findings {
				if fmt.Fprintln(out, text.Line(finding.String())); !finding.Warning {
					wrong++
				}
			}
			fmt.Fprintf(out, "%s: %s, %s\n", count(facts, "fact"), count(wrong, "error"), count(len(findings)-wrong, "warning"))
			return failIf(wrong > 0)
		},
	}
	flags.add(command)
	command.Flags().StringVar(&menuTree, "menus", "", "the `path` of ENiGMA½'s or WWIV's menus, to check each fact's directions against")
	return command
}

// check gives an error, with all such slips at once, if a file cannot be read.
func (f *boardFlags) check(ctx context.Context, menuTree string) (findings []check.Finding, facts int, err error) {
	f.noMeaning = true // the keys must find their facts alone
	board, err := f.inspect()
	problems := []error{err}
	var cases []eval.Case
	if f.folder() != "" {
		if cases, err = f.loadEval(nil); !errors.Is(err, fs.ErrNotExist) {
			problems = append(problems, err)
		}
	}
	var tree *menus.Tree
	if menuTree != "" {
		tree, err = menus.Read(localFiles{}, filepath.ToSlash(menuTree))
		problems = append(problems, err)
	}
	if board == nil {
		return nil, 0, errors.Join(problems...)
	}
	defer board.Close()
	warnings, charactersErr := board.CheckCharacters()
	_, headersErr := board.ReadHeaders()
	findings, folderErr := check.Folder(ctx, localFiles{}, f.folder(), board.Settings)
	if err := errors.Join(append(problems, charactersErr, headersErr, folderErr)...); err != nil {
		return nil, 0, err
	}
	return check.Board(board.Board, cases, tree, append(findings, check.Warnings(warnings)...)), len(board.Board.Facts()), nil
}
