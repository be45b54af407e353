package main

import (
	"cmp"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/workbench/packs"
	"bbs.example/master/meaning"
)

func modelCommand() *cobra.Command {
	var (
		flags    boardFlags
		from, to string
	)
	pull := &cobra.Command{
		Use:   "pull",
		Short: "Fetch the meaning model, which understands callers' own words",
		Long: "Fetches " + meaning.Repository + " (438 MB) from Hugging Face and keeps a tuned, 110 MB form of it.\n" +
			"Every command of this account then uses it, unless given --no-meaning. " +
			"If doors run under another account,\n" +
			"give --board, and it is kept in that board's state folder.",
		Example: "  master model pull\n  master model pull --board myboard --from ~/Downloads/all-mpnet-base-v2",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			download := meaning.Download{
				From: cmp.Or(from, os.Getenv("HF_ENDPOINT"), "https://huggingface.co"), Progress: progress,
				Standard: packs.Passages(),
			}
			dir, err := flags.place().PullMeaning(ctx, to, download)
			if err == nil {
				fmt.Fprintln(command.OutOrStdout(), "The meaning model is in", dir)
			}
			return err
		},
	}
	flags.addFolders(pull)
	pull.Flags().StringVar(
		&from, "from", "",
		"a `folder` with the model's vocab.txt and model.safetensors, or a hub's address (default $HF_ENDPOINT)",
	)
	pull.Flags().StringVar(
		&to, "to", "", "keep it in this `folder`, for boards that name it with --meaning or in board.yml",
	)
	command := &cobra.Command{
		Use: "model", Short: "Manage the meaning model", Example: "  master model pull", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(pull)
	return command
}
