package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/scene/stage"
	"bbs.example/master/internal/text"
)

func sceneCommand() *cobra.Command {
	var f stageFlags
	var production stage.Production
	command := &cobra.Command{
		Use:   "scene -s SCENE-OR-FOLDER",
		Short: "Have several characters play a scene, or a whole project",
		Example: "  master scene -s examples/lighthouse/scenes/scene_01_dark_lamp.yml -l 20\n" +
			"  master scene -s examples/lighthouse -o lighthouse.fountain\n" +
			"  master scene -s play/scenes/one.yml --redis redis://127.0.0.1:6379",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, cancel := interruptible(command.Context())
			defer cancel(nil)
			production.Stage, production.Environment = f.stage(command), os.Environ()
			return production.Play(ctx)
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
	flags.BoolVar(&production.Restart, "restart", false, "play a stopped project from its start")
	command.AddCommand(newProjectCommand())
	return command
}

func newProjectCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "new FOLDER",
		Short:   "Begin a project, with two characters and two scenes to change",
		Example: "  master scene new myplay",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if err := stage.NewProject(args[0]); err != nil {
				return err
			}
			fmt.Fprintln(command.OutOrStdout(), "To play it: master scene -s", text.Argument(args[0]))
			return nil
		},
	}
}
