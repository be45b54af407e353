package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/scene/stage"
)

// stageFlags are what the director and the actors have in common.
type stageFlags struct {
	board boardFlags
	given stage.Stage
}

func (f *stageFlags) add(command *cobra.Command) {
	f.board.model.add(command)
	flags := command.Flags()
	flags.StringVarP(&f.board.given.Dir, "board", "b", "", "a board's `folder`, whose model is used")
	flags.StringVarP(&f.given.Scene, "scene", "s", "", "the scene's `file`, or a project's folder")
	flags.IntVarP(
		&f.given.Lines,
		"max-lines",
		"l",
		0,
		"the most lines in a scene (default: $MAX_LINES, or what its beats need, up to 50)",
	)
	flags.Uint64Var(&f.given.Seed, "seed", 0, "repeat the order of speakers of another run with this `number`")
	flags.StringVar(
		&f.given.Redis, "redis", "",
		"the `URL` of a Redis server that carries the messages; a password can go in $REDIS_PASSWORD",
	)
	flags.StringVar(&f.given.Run, "run", "", "a `name` that tells this run from others of the same scene on one Redis")
	flags.StringVar(&f.given.Logs, "logs", "logs", "the `folder` for the actors' logs")
	flags.BoolVar(
		&f.given.Debug, "debug", os.Getenv("DEBUG_ME") != "", "log each prompt (default: whether $DEBUG_ME is set)",
	)
	command.PreRunE = func(command *cobra.Command, _ []string) error {
		if !command.Flags().Changed("seed") {
			f.given.Seed = rand.Uint64() //nolint:gosec // no secret
		}
		hasLines, written := command.Flags().Changed("max-lines"), strings.TrimSpace(os.Getenv("MAX_LINES"))
		if written != "" && !hasLines {
			lines, err := strconv.Atoi(written)
			if err != nil || lines < 1 {
				return usageError(fmt.Sprintf("MAX_LINES is %q; it must be a whole number, 1 or more", written))
			}
			f.given.Lines = lines
		}
		if f.given.Scene == "" || hasLines && f.given.Lines < 1 {
			return usageError("name a scene with -s FILE, and at least one line with -l")
		}
		return nil
	}
}

// stage is the flags together with the environment and the terminal.
func (f *stageFlags) stage(command *cobra.Command) stage.Stage {
	s := f.given
	s.Place = f.board.place()
	s.Screen, s.News = command.OutOrStdout(), command.ErrOrStderr()
	s.HasColour = wantsColour(os.Stdout)
	return s
}

func interruptible(ctx context.Context) (context.Context, context.CancelCauseFunc) {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe must not cost the transcript its end
	signalled, stop := signal.NotifyContext(ctx, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	ctx, cancel := context.WithCancelCause(ctx)
	context.AfterFunc(signalled, func() { cancel(stage.ErrInterrupted) })
	context.AfterFunc(ctx, stop)
	return ctx, cancel
}
