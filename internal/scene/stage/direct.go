package stage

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
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/scene"
	"bbs.example/master/internal/text"
)

// Production is a scene with its director's choices.
type Production struct {
	Stage
	Characters       string // their folder, if it is not the project's
	Output, Fountain string // the transcripts' files
	Wait             bool   // for actors who are started by hand
	// Environment is that of the actors' processes.
	Environment []string
}

// part is a member of the cast, ready to play.
type part struct {
	scene.Actor
	file string
}

// Direct plays the scene to its end.
func (p *Production) Direct(ctx context.Context) error {
	ctx, cancel := context.WithCancelCause(ctx)
	var actors sync.WaitGroup
	defer actors.Wait()
	defer cancel(nil)
	played, err := p.load()
	if err != nil {
		return err
	}
	local.Warn(p.News, played.Warnings...)
	parts, err := p.cast(ctx, played)
	if err != nil {
		return err
	}
	join := new(scene.Room).Join
	perform := func(own part) error { return p.perform(ctx, own.Actor, join) }
	if p.Redis != "" || p.Wait {
		join = p.bus(played).Join
		perform = func(own part) error { return p.spawn(ctx, own) }
	}
	bus, err := join(ctx)
	if err != nil {
		return err
	}
	defer bus.Close()
	transcripts, err := p.openTranscripts(played)
	if err != nil {
		return err
	}
	var hasBegun atomic.Bool
	for _, own := range parts {
		actors.Go(func() {
			if err := perform(own); err != nil && !hasBegun.Load() { // later, the scene goes on without them
				cancel(fmt.Errorf("%s cannot play: %w", own.Character.Name, err))
			}
		})
	}
	director := scene.Director{
		Scene: played, Lines: p.Lines, Seed: p.Seed,
		OnEntry: transcripts.add, OnStart: func() { hasBegun.Store(true) }, OnNews: p.tell,
	}
	if err = director.Run(ctx, bus); err != nil {
		err = fmt.Errorf("the scene ended early: %w", err)
	}
	return errors.Join(err, transcripts.finish())
}

func (p *Production) castDir() string {
	return cmp.Or(filepath.ToSlash(p.Characters), p.charactersDir())
}

// cast reads every character and finds the model, so that all that is missing is reported at once.
func (p *Production) cast(ctx context.Context, played *scene.Scene) (parts []part, err error) {
	if p.Wait {
		return nil, nil
	}
	p.Run = cmp.Or(p.Run, rand.Text())
	model, problems := p.openModel(ctx)
	for _, name := range played.Cast {
		who, file, err := p.readCharacter(name)
		problems = errors.Join(problems, err)
		if err == nil {
			local.Warn(p.News, who.Warnings...)
			parts = append(parts, part{scene.Actor{Scene: played, Character: who, Model: model}, file})
		}
	}
	return parts, problems
}

func (p *Production) readCharacter(name string) (who *scene.Character, file string, err error) {
	if file, err = scene.FindCharacter(files.Machine{}, p.castDir(), name); err != nil {
		return nil, "", err
	}
	if who, err = scene.LoadCharacter(files.Machine{}, file); err != nil {
		return nil, "", err
	}
	who.Name = name
	return who, file, nil
}

// spawn plays a part in a process of its own, which ends when its standard input closes.
func (p *Production) spawn(ctx context.Context, own part) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	model := p.Place.LLM
	actor := exec.CommandContext(ctx, program, "actor", "-s", p.Scene, "-c", own.file, "--part", own.Character.Name,
		"--run", p.Run, "--logs", p.Logs, fmt.Sprint("--debug=", p.Debug), "--board", p.Place.Dir,
		"--llm-model", model.Model, "--llm-provider", string(model.Provider))
	// Addresses may hold secrets, and others can read a command line.
	actor.Env = append(slices.Clip(p.Environment), "REDIS_URL="+p.Redis)
	if model.URL != "" {
		actor.Env = append(actor.Env, "BBS_LLM_URL="+model.URL, "BBS_LLM_API_KEY="+model.APIKey)
	}
	lifeline, err := actor.StdinPipe()
	if err != nil {
		return err
	}
	var complaint bytes.Buffer
	actor.Stderr = &complaint
	actor.Cancel, actor.WaitDelay = lifeline.Close, 2*time.Second
	if err := actor.Run(); err != nil {
		return errors.New(cmp.Or(text.Line(complaint.String()), err.Error()))
	}
	return nil
}
