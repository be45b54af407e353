package main

import (
	"cmp"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/records"
	"bbs.example/master/internal/text"
)

type shownNote struct {
	At     time.Time `json:"at"`
	Handle string    `json:"handle"`
	Text   string    `json:"text"`
}

func gapsCommand() *cobra.Command {
	var (
		flags      boardFlags
		days, most uint
		asJSON     bool
	)
	command := &cobra.Command{
		Use:     "gaps",
		Short:   "List what callers asked in vain, and the notes that they left",
		Example: "  master gaps --board myboard --days 7",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			h, err := flags.openHistory(command, days)
			if err != nil {
				return err
			}
			defer h.Close()
			shown := int(max(most, 1))
			gaps := records.Gaps(h.Board, h.questions, shown+1)
			found := struct {
				Gaps  []records.Gap `json:"gaps"`
				Notes []shownNote   `json:"notes"`
			}{append([]records.Gap{}, gaps[:min(shown, len(gaps))]...), []shownNote{}}
			for _, note := range h.notes {
				found.Notes = append(found.Notes, shownNote{note.At.In(h.Settings.Zone), text.Line(note.Caller.Handle), text.Line(note.Text)})
			}
			out := command.OutOrStdout()
			if asJSON {
				return jsonLines(out).Encode(found)
			}
			for _, gap := range found.Gaps {
				printGap(out, gap)
			}
			if len(gaps) > shown {
				fmt.Fprintln(out, "       and more, which a larger --most lists")
			}
			if len(found.Gaps) == 0 {
				fmt.Fprintf(out, "No gaps in the %s of the last %s.\n", count(len(h.questions), "question"), count(h.days, "day"))
			} else if flags.dir != "" {
				fmt.Fprintln(out, "\nGo through them with: master teach --board", asArgument(flags.dir))
			}
			for i, note := range found.Notes {
				if i == 0 {
					fmt.Fprintln(out, "\nNotes")
				}
				fmt.Fprintf(out, "  %s  %s: %s\n", note.At.Format("2006-01-02 15:04"), cmp.Or(note.Handle, "a guest"), note.Text)
			}
			return nil
		},
	}
	flags.add(command)
	command.Flags().UintVar(&days, "days", 90, "look back this many days")
	command.Flags().UintVarP(&most, "most", "n", 20, "list at most this many gaps")
	command.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	return command
}

func printGap(out io.Writer, gap records.Gap) {
	fmt.Fprintf(out, "%4dx  %s\n", gap.Asked, gap.Questions[0])
	for _, other := range gap.Questions[1:] {
		fmt.Fprintln(out, "       also:", other)
	}
	if gap.Picked != nil {
		fmt.Fprintf(out, "       callers picked: %s (%s), so this may be an example question for it\n", gap.Picked.Title, gap.Picked.ID)
	} else if len(gap.Nearest) > 0 {
		fmt.Fprintf(out, "       nearest: %s (%s)\n", gap.Nearest[0].Title, gap.Nearest[0].ID)
	}
}
