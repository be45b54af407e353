package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"os/signal"
	"path"
	"path/filepath"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/redisbus"
	"bbs.example/master/internal/scene"
)

// stageFlags are what the director and the actors have in common.
type stageFlags struct {
	board                   boardFlags
	scene, redis, run, logs string
	lines                   int
	seed                    uint64
	debug                   bool
}

func (f *stageFlags) add(command *cobra.Command) {
	f.board.model.add(command)
	flags := command.Flags()
	flags.StringVarP(&f.board.dir, "board", "b", "", "a board's `folder`, whose model is used")
	flags.StringVarP(&f.scene, "scene", "s", "", "the scene's `file`")
	flags.IntVarP(&f.lines, "max-lines", "l", 50, "how many lines are spoken")
	flags.Uint64Var(&f.seed, "seed", 0, "repeat the order of speakers of another run with this `number`")
	flags.StringVar(&f.redis, "redis", "", "the `URL` of a Redis server that carries the messages; a password can go in $REDIS_PASSWORD")
	flags.StringVar(&f.run, "run", "", "a `name` that tells this run from others of the same scene on one Redis")
	flags.StringVar(&f.logs, "logs", "logs", "the `folder` for the actors' logs")
	flags.BoolVar(&f.debug, "debug", os.Getenv("DEBUG_ME") != "", "log each prompt (default: whether $DEBUG_ME is set)")
	command.PreRunE = func(command *cobra.Command, _ []string) error {
		if !command.Flags().Changed("seed") {
			f.seed = rand.Uint64() //nolint:gosec // no secret
		}
		if f.scene == "" || f.lines < 1 {
			return usageError("name a scene with -s FILE, and at least one line with -l")
		}
		return nil
	}
}

func (f *stageFlags) bus(s *scene.Scene) redisbus.Run {
	return redisbus.Run{URL: cmp.Or(f.redis, os.Getenv("REDIS_URL"), "127.0.0.1:6379"), Password: os.Getenv("REDIS_PASSWORD"), Name: cmp.Or(f.run, s.RunName())}
}

var errInterrupted = errors.New("interrupted")

func interruptible(ctx context.Context) (context.Context, context.CancelCauseFunc) {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe must not cost the transcript its end
	signalled, stop := signal.NotifyContext(ctx, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	ctx, cancel := context.WithCancelCause(ctx)
	context.AfterFunc(signalled, func() { cancel(errInterrupted) })
	context.AfterFunc(ctx, stop)
	return ctx, cancel
}

// perform runs an actor with a log of its own.
func (f *stageFlags) perform(ctx context.Context, actor scene.Actor, join func(context.Context) (scene.Bus, error)) error {
	if err := os.MkdirAll(f.logs, 0o750); err != nil {
		return err
	}
	file, err := os.OpenFile(filepath.Join(f.logs, fmt.Sprintf("%s_%d.log", scene.Slug(actor.Character.Name), time.Now().Unix())), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	options := &slog.HandlerOptions{}
	if f.debug {
		options.Level = slog.LevelDebug
	}
	actor.Log = slog.New(slog.NewTextHandler(file, options))
	return actor.Run(ctx, join)
}

// charactersDir is where the scene's project keeps its characters.
func (f *stageFlags) charactersDir() string {
	absolute, _ := filepath.Abs(f.scene) // reading the scene reports a path that cannot be found
	return path.Join(scene.ProjectDir(filepath.ToSlash(absolute)), "characters")
}
