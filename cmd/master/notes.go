package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"bbs.example/master/door"
	"bbs.example/master/internal/workbench/records"
	"bbs.example/master/store"
)

func notesCommand() *cobra.Command {
	var (
		flags       boardFlags
		all, asJSON bool
	)
	command := &cobra.Command{
		Use:   "notes",
		Short: "List the notes that callers have left, reply to them and close them",
		Example: `  master notes --board myboard
  master notes reply --board myboard 3 "We are on irc.example.org, in #owls."
  master notes done --board myboard 4 5`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			kept, err := flags.openStore(command)
			if err != nil {
				return err
			}
			defer kept.Close()
			notes, err := records.ReadNotes(command.Context(), flags.place(), kept, all)
			if err != nil {
				return err
			}
			out := command.OutOrStdout()
			if asJSON {
				return jsonLines(out).Encode(notes)
			}
			for _, note := range notes {
				note.Print(out)
			}
			if len(notes) == 0 {
				fmt.Fprintln(out, "No notes are waiting.")
			}
			return nil
		},
	}
	flags.addFolders(command)
	command.Flags().BoolVar(&all, "all", false, "list closed notes too, with your replies")
	command.Flags().BoolVar(&asJSON, "json", false, "print one JSON array")
	command.AddCommand(replyCommand(), doneCommand(), announceCommand())
	return command
}

// findNote reads a note's number as the sysop typed it.
func findNote(ctx context.Context, kept *store.Store, number string) (door.Note, error) {
	id, err := strconv.ParseInt(strings.TrimPrefix(number, "#"), 10, 64)
	if err != nil {
		return door.Note{}, usageError(fmt.Sprintf("%q is not a note's number; master notes lists them", number))
	}
	note, err := kept.Note(ctx, id)
	if err != nil {
		return note, fmt.Errorf("note %d: %w", id, err)
	}
	return note, nil
}

func doneCommand() *cobra.Command {
	var flags boardFlags
	command := &cobra.Command{
		Use:     "done NUMBER...",
		Aliases: []string{"close"},
		Short:   "Close notes that need no reply",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, numbers []string) error {
			kept, err := flags.openStore(command)
			if err != nil {
				return err
			}
			defer kept.Close()
			for _, number := range numbers {
				note, err := findNote(command.Context(), kept, number)
				if err == nil {
					err = kept.CloseNote(command.Context(), note.ID)
				}
				if err != nil {
					return err
				}
				fmt.Fprintf(command.OutOrStdout(), "Note %d is closed.\n", note.ID)
			}
			return nil
		},
	}
	flags.addFolders(command)
	return command
}

func announceCommand() *cobra.Command {
	var (
		flags   boardFlags
		onlyDue bool
	)
	command := &cobra.Command{
		Use:   "announce",
		Short: "Try on_note with a test note, and show what it prints",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if onlyDue {
				return flags.place().Announce(command.Context())
			}
			announcer, err := flags.place().Announcer(command.ErrOrStderr())
			if err != nil {
				return err
			}
			trial := door.Note{At: time.Now(), Text: "This is a test of on_note."}
			if err := announcer.Tell(command.Context(), trial); err != nil {
				return fmt.Errorf("on_note failed: %w", err)
			}
			fmt.Fprintln(command.OutOrStdout(), "on_note took the test note.")
			return nil
		},
	}
	flags.addFolders(command)
	const usage = "in place of a test, run it for the real notes that are waiting, as doors do, and log failures"
	command.Flags().BoolVar(&onlyDue, "due", false, usage)
	return command
}
