package main

import (
	"bytes"
	"cmp"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/records"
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
			h, err := flags.openHistory(command, days)
			if err != nil {
				return err
			}
			defer h.Close()
			titles := map[string]string{}
			for _, topic := range h.Board.Topics(math.MaxInt) {
				titles[topic.ID] = topic.Title
			}
			report := records.NewReport(cmp.Or(h.Settings.Name, "Help desk"), h.questions, h.since, titles)
			if fmt.Fprint(command.OutOrStdout(), report.Text()); page == "" {
				return nil
			}
			var html bytes.Buffer
			if err := report.HTML(&html, records.Gaps(h.Board, h.questions, 10)); err != nil {
				return err
			}
			return files.Replace(page, html.Bytes(), 0o600) // it quotes callers
		},
	}
	flags.add(command)
	command.Flags().UintVar(&days, "days", 30, "look back this many days")
	command.Flags().StringVar(&page, "html", "", "also write the report, with charts, to this `file`")
	return command
}
