package main

import (
	"os"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/scene/stage"
)

func sceneCommand() *cobra.Command {
	var f stageFlags
	var production stage.Production
	command := &cobra.Command{
		Use:   "scene -s SCENE",
		Short: "Have several characters play a scene",
		Example: "  master scene -s examples/lighthouse/scenes/scene_01_dark_lamp.yml -l 20\n" +
			"  master scene -s play/scenes/one.yml --redis redis://127.0.0.1:6379",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, cancel := interruptible(command.Context())
			defer cancel(nil)
			production.Stage, production.Environment = f.stage(command), os.Environ()
			return production.Direct(ctx)
		},
	}
	f.add(command)
	flags := command.Flags()
	flags.StringVarP(
		&production.Characters, "characters", "c", "",
		"the characters' `folder` (default: characters, beside the scenes folder)",
	)
	flags.StringVarP(
		&production.Output, "output", "o", "",
		"the transcript's `file`, in Fountain if it ends in .fountain (default transcript_scene_N_TIME.txt)",
	)
	flags.StringVar(&production.Fountain, "fountain", "", "also write the transcript to this `file` in Fountain")
	flags.BoolVar(&production.Wait, "wait", false, "start no actors, and wait on Redis for those started by hand")
	return command
}
