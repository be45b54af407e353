package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/scene"
	"bbs.example/master/internal/yamlfile"
)

func actorCommand() *cobra.Command {
	var (
		flags      stageFlags
		file, part string
	)
	command := &cobra.Command{
		Use:   "actor -c CHARACTER -s SCENE",
		Short: "Play one character of a scene, over Redis",
		Long: "Joins the director of \"master scene --redis URL --wait\". With none, the scene starts once two actors are there.\n" +
			"Redis is at $REDIS_URL or 127.0.0.1:6379, unless --redis names it.",
		Example: "  master actor -c play/characters/ada.yml -s play/scenes/one.yml",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if file == "" {
				return usageError("name a character with -c")
			}
			ctx, cancel := interruptible(command.Context())
			defer cancel(nil)
			s, sceneErr := scene.Load(localFiles{}, filepath.ToSlash(flags.scene))
			if filepath.Ext(file) == "" {
				found, err := scene.FindCharacter(localFiles{}, flags.charactersDir(), file)
				if err != nil {
					return errors.Join(sceneErr, err)
				}
				file = found
			}
			who, err := scene.LoadCharacter(localFiles{}, filepath.ToSlash(file))
			if err = errors.Join(sceneErr, err); err != nil {
				return err
			}
			if who.Name = cmp.Or(s.Billing(part), s.Billing(who.Name), s.Billing(yamlfile.Stem(filepath.ToSlash(file)))); who.Name == "" {
				return fmt.Errorf("%s is not in the scene, whose cast is %s", file, strings.Join(s.Cast, ", "))
			}
			actor := scene.Actor{Scene: s, Character: who}
			if actor.Model, err = flags.openModel(ctx); err != nil {
				return err
			}
			if part != "" {
				go func() { // the pipe closes however the director ends
					_, _ = io.Copy(io.Discard, command.InOrStdin())
					cancel(errInterrupted)
				}()
			} else {
				warn(command.ErrOrStderr(), slices.Concat(s.Warnings, who.Warnings))
				actor.OnEntry = func(entry scene.Entry) { showEntry(command.OutOrStdout(), s, entry) }
				actor.Understudy = &scene.Director{
					Scene: s, Lines: flags.lines, Seed: flags.seed, Needed: 2,
					OnEntry: func(scene.Entry) error { return nil }, OnNews: func(news string) { fmt.Fprintln(command.ErrOrStderr(), news) },
				}
				fmt.Fprintf(command.ErrOrStderr(), "%s waits for a director or another actor.\n", who.Name)
			}
			return flags.perform(ctx, actor, flags.bus(s).Join)
		},
	}
	flags.add(command)
	command.Flags().StringVarP(&file, "character", "c", "", "the character's `file`, or its name")
	command.Flags().StringVar(&part, "part", "", "the part that the director who started this process gave it")
	_ = command.Flags().MarkHidden("part") // fails only for a flag that does not exist
	return command
}
