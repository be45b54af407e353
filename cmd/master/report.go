package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/files"
)

func reportCommand() *cobra.Command {
	var (
		flags boardFlags
		days  uint
		page  string
	)
	command := &cobra.Command{
		Use:     "report",
		Short:   "Show how the help desk is used, and how well it answers",
		Example: "  master report --board myboard --html report.html",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			board, history, err := flags.openHistory(command, days)
			if err != nil {
				return err
			}
			defer board.Close()
			report := history.Report()
			fmt.Fprint(command.OutOrStdout(), report.Text())
			if page == "" {
				return nil
			}
			if err := files.CheckOutput(page, board.Place.Inputs(board.Settings())...); err != nil {
				return err
			}
			return history.SavePage(report, page)
		},
	}
	flags.add(command)
	command.Flags().UintVar(&days, "days", 30, "look back this many days")
	command.Flags().StringVar(&page, "html", "", "also write the report, with charts, to this `file`")
	return command
}
