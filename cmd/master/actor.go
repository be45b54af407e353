package main

import (
	"github.com/spf13/cobra"
)

func actorCommand() *cobra.Command {
	var (
		flags      stageFlags
		file, part string
	)
	command := &cobra.Command{
		Use:   "actor -c CHARACTER -s SCENE",
		Short: "Play one character of a scene, over Redis",
		Long: "Joins the director of \"master scene --redis URL --wait\". With none, " +
			"the scene starts once two actors are there.\n" +
			"Redis is at $REDIS_URL or 127.0.0.1:6379, unless --redis names it.",
		Example: "  master actor -c play/characters/ada.yml -s play/scenes/one.yml",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if file == "" {
				return usageError("name a character with -c")
			}
			ctx, cancel := interruptible(command.Context())
			defer cancel(nil)
			s := flags.stage(command)
			if part != "" {
				return s.ActPart(ctx, file, part, command.InOrStdin())
			}
			return s.Act(ctx, file)
		},
	}
	flags.add(command)
	command.Flags().StringVarP(&file, "character", "c", "", "the character's `file`, or its name")
	command.Flags().StringVar(&part, "part", "", "the part that the director who started this process gave it")
	_ = command.Flags().MarkHidden("part") // fails only for a flag that does not exist
	return command
}
