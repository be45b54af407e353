package main

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/scene"
	"bbs.example/master/internal/text"
)

type sceneFlags struct {
	stageFlags
	characters, output, fountain string
	wait                         bool
}

func sceneCommand() *cobra.Command {
	var f sceneFlags
	command := &cobra.Command{
		Use:     "scene -s SCENE",
		Short:   "Have several characters play a scene",
		Example: "  master scene -s examples/lighthouse/scenes/scene_01_dark_lamp.yml -l 20\n  master scene -s play/scenes/one.yml --redis redis://127.0.0.1:6379",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return f.direct(command) },
	}
	f.add(command)
	flags := command.Flags()
	flags.StringVarP(&f.characters, "characters", "c", "", "the characters' `folder` (default: characters, beside the scenes folder)")
	flags.StringVarP(&f.output, "output", "o", "", "the transcript's `file`, in Fountain if it ends in .fountain (default transcript_scene_N_TIME.txt)")
	flags.StringVar(&f.fountain, "fountain", "", "also write the transcript to this `file` in Fountain")
	flags.BoolVar(&f.wait, "wait", false, "start no actors, and wait on Redis for those started by hand")
	return command
}

// part is a member of the cast, ready to play.
type part struct {
	scene.Actor
	file string
}

// cast reads every character and finds the model, so that all that is missing is reported at once.
func (f *sceneFlags) cast(ctx context.Context, s *scene.Scene) ([]part, error) {
	dir := cmp.Or(filepath.ToSlash(f.characters), f.charactersDir())
	model, problems := f.openModel(ctx)
	var parts []part
	for _, name := range s.Cast {
		file, err := scene.FindCharacter(localFiles{}, dir, name)
		var who *scene.Character
		if err == nil {
			who, err = scene.LoadCharacter(localFiles{}, file)
		}
		if problems = errors.Join(problems, err); err == nil {
			who.Name = name
			parts = append(parts, part{scene.Actor{Scene: s, Character: who, Model: model}, file})
		}
	}
	return parts, problems
}

func (f *sceneFlags) direct(command *cobra.Command) error {
	ctx, cancel := interruptible(command.Context())
	var actors sync.WaitGroup
	defer actors.Wait()
	defer cancel(nil)
	s, err := scene.Load(localFiles{}, filepath.ToSlash(f.scene))
	if err != nil {
		return err
	}
	warn(command.ErrOrStderr(), s.Warnings)
	var parts []part
	if !f.wait {
		if parts, err = f.cast(ctx, s); err != nil {
			return err
		}
		for _, p := range parts {
			warn(command.ErrOrStderr(), p.Character.Warnings)
		}
		f.run = cmp.Or(f.run, rand.Text())
	}
	join := new(scene.Room).Join
	perform := func(p part) error { return f.perform(ctx, p.Actor, join) }
	if f.redis != "" || f.wait {
		join, perform = f.bus(s).Join, func(p part) error { return f.spawn(ctx, p) }
	}
	bus, err := join(ctx)
	if err != nil {
		return err
	}
	defer bus.Close()
	record, err := f.openRecord(s, command.OutOrStdout())
	if err != nil {
		return err
	}
	var begun atomic.Bool
	for _, p := range parts {
		actors.Go(func() {
			if err := perform(p); err != nil && !begun.Load() { // later, the scene goes on without them
				cancel(fmt.Errorf("%s cannot play: %w", p.Character.Name, err))
			}
		})
	}
	err = scene.Director{
		Scene: s, Lines: f.lines, Seed: f.seed, OnEntry: record.add, OnStart: func() { begun.Store(true) },
		OnNews: func(news string) { fmt.Fprintln(command.ErrOrStderr(), news) },
	}.Run(ctx, bus)
	if err != nil {
		err = fmt.Errorf("the scene ended early: %w", err)
	}
	return errors.Join(err, record.finish(command.ErrOrStderr()))
}

// spawn plays a part in a process of its own, which ends when its standard input closes.
func (f *sceneFlags) spawn(ctx context.Context, p part) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	model := f.board.model
	actor := exec.CommandContext(ctx, program, "actor", "-s", f.scene, "-c", p.file, "--part", p.Character.Name, "--run", f.run, //nolint:gosec // this program
		"--logs", f.logs, fmt.Sprint("--debug=", f.debug), "--board", f.board.dir, "--llm-model", model.name, "--llm-provider", model.provider)
	actor.Env = append(os.Environ(), "REDIS_URL="+f.redis) // addresses may hold secrets, and others can read a command line
	if model.url != "" {
		actor.Env = append(actor.Env, "BBS_LLM_URL="+model.url, "BBS_LLM_API_KEY="+model.settings().APIKey)
	}
	var complaint bytes.Buffer
	lifeline, err := actor.StdinPipe()
	if err != nil {
		return err
	}
	actor.Stderr, actor.Cancel, actor.WaitDelay = &complaint, lifeline.Close, 2*time.Second
	if err := actor.Run(); err != nil {
		return errors.New(cmp.Or(text.Line(strings.TrimSpace(complaint.String())), err.Error()))
	}
	return nil
}
