package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/check"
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
		Example: "  master check --board myboard --menus /sbbs",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			flags.sayIfDemo(command)
			out := command.OutOrStdout()
			result, err := check.Run(command.Context(), flags.place(), menuTree)
			if err != nil {
				fmt.Fprintln(out, text.Lines(err.Error()))
				return errReported
			}
			for _, finding := range result.Findings {
				fmt.Fprintln(out, text.Line(finding.String()))
			}
			fmt.Fprintln(out, result.Summary())
			return failIf(len(result.Errors()) > 0)
		},
	}
	flags.add(command)
	command.Flags().StringVar(
		&menuTree, "menus", "",
		"the `folder` of ENiGMA½, Synchronet or WWIV, or of its menus, to check each fact's directions against",
	)
	return command
}
