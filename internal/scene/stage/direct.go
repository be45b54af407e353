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
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"bbs.example/master/internal/scene"
	"bbs.example/master/internal/text"
)

// direct plays one scene to its end.
func (p *Production) direct(ctx context.Context, director scene.Director, parts []scene.Actor) error {
	ctx, cancel := context.WithCancelCause(ctx)
	var actors sync.WaitGroup
	defer actors.Wait()
	defer cancel(nil)
	join := new(scene.Room).Join
	perform := func(own scene.Actor) error { return p.perform(ctx, own, join) }
	if p.Redis != "" || p.Wait {
		run := p.bus(director.Scene)
		if p.Run == "" && !p.Wait {
			run.Name = rand.Text()
		}
		join = run.Join
		perform = func(own scene.Actor) error { return p.spawn(ctx, own, run.Name) }
	}
	bus, err := join(ctx)
	if err != nil {
		return err
	}
	defer bus.Close()
	var hasBegun atomic.Bool
	for _, own := range parts {
		actors.Go(func() {
			if err := perform(own); err != nil && !hasBegun.Load() { // later, the scene goes on without them
				cancel(fmt.Errorf("%s cannot play: %w", own.Character.Name, err))
			}
		})
	}
	director.OnStart = func() { hasBegun.Store(true) }
	if err := director.Run(ctx, bus); err != nil {
		return fmt.Errorf("the scene ended early: %w", err)
	}
	return nil
}

// spawn plays a part in a process of its own, which ends when its standard input closes.
func (p *Production) spawn(ctx context.Context, own scene.Actor, run string) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	model := p.Place.LLM
	actor := exec.CommandContext(ctx, program, "actor", "-s", own.Scene.File, "-c", own.Character.File,
		"--part", own.Character.Name, "--run", run, "--logs", p.Logs, fmt.Sprint("--debug=", p.Debug),
		"--board", p.Place.Dir, "--llm-model", model.Model, "--llm-provider", string(model.Provider))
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
