package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"bbs.example/master/door"
)

func forgetCommand() *cobra.Command {
	var (
		flags  boardFlags
		caller door.Identity
	)
	command := &cobra.Command{
		Use:     "forget [HANDLE]",
		Short:   "Erase a caller's questions and notes",
		Example: "  master forget --board myboard \"Zed Fake\"\n  master forget --board myboard --id 42",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 || len(args) == 0 && caller.ID == "" {
				return errors.New("give one handle, or --id")
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			records, err := flags.openStore(command)
			if err != nil {
				return err
			}
			defer records.Close()
			if len(args) > 0 {
				caller.Handle = args[0]
			}
			erased, err := records.Forget(command.Context(), caller)
			if err == nil || erased > 0 {
				fmt.Fprintf(command.OutOrStdout(), "%d erased\n", erased)
			}
			return err
		},
	}
	flags.addFolders(command)
	command.Flags().StringVar(&caller.ID, "id", "", "the caller's user `number` on the board")
	return command
}
