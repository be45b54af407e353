package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/check"
	"bbs.example/master/internal/dropfile"
	"bbs.example/master/internal/settings"
	"bbs.example/master/internal/store"
	"bbs.example/master/internal/text"
	"bbs.example/master/live"
)

type doctor struct {
	flags    boardFlags
	dropfile string
	out      io.Writer
	failed   bool
}

func doctorCommand() *cobra.Command {
	var d doctor
	command := &cobra.Command{
		Use:     "doctor",
		Short:   "Check the board, its state folder, a drop file, the models and the feeds",
		Long:    "Run it as the account that runs the door. It says how to mend what is wrong, and then exits with 1.",
		Example: "  master doctor --board myboard --dropfile /bbs/node1",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			d.out = command.OutOrStdout()
			d.flags.sayIfDemo(command.ErrOrStderr())
			board, err := d.flags.inspect()
			if d.report("board", err, "mend the lines named; master check finds more"); err == nil {
				defer board.Close()
				d.say("ok", "board", count(len(board.Board.Facts()), "fact"))
				for _, guess := range check.Guesses(board.Board.Facts()) {
					d.say("-", "board", guess.Text)
				}
				_, err := board.CheckCharacters()
				d.report("characters", err, "mend the lines named")
			}
			writable := d.state(command.Context())
			d.dropFile()
			if err == nil && writable { // the models keep their locks and caches in the state folder
				d.meaning(board)
				d.model(command.Context(), board)
			} else {
				d.say("-", "models", "not tried until the board and its state folder are mended")
			}
			if err == nil {
				d.feeds(command.Context(), board.Settings)
			}
			return failIf(d.failed)
		},
	}
	d.flags.add(command)
	command.Flags().StringVarP(&d.dropfile, "dropfile", "d", "", "a drop file, or its folder, as a `path`")
	return command
}

func (d *doctor) say(mark, part, finding string) {
	fmt.Fprintf(d.out, "%-7s %-10s %s\n", mark, part, strings.ReplaceAll(text.Lines(finding), "\n", "\n"+strings.Repeat(" ", 19)))
}

// report says what is wrong, if anything, and how to mend it.
func (d *doctor) report(part string, err error, remedy string) (ok bool) {
	if err != nil {
		d.failed = true
		d.say("FAILED", part, err.Error()+"\nTo mend: "+remedy+".")
	}
	return err == nil
}

func (d *doctor) state(ctx context.Context) (writable bool) {
	dir := d.flags.stateDir()
	if dir == "" {
		d.say("-", "state", "none, so nothing is recorded; name a board with --board")
		return true
	}
	stored := store.New(dir)
	defer stored.Close()
	if !d.report("state", stored.Check(ctx), "let the door's account write to this folder, on a local disk, or move it with --state") {
		return false
	}
	info, err := os.Stat(dir.Path(store.FileName))
	if err == nil && runtime.GOOS != "windows" && info.Mode()&0o004 != 0 {
		err = errors.New("every account of this machine can read what callers asked")
	}
	if d.report("state", err, "chmod -R o-rwx "+string(dir)) {
		d.say("ok", "state", string(dir))
	}
	return true
}

func (d *doctor) dropFile() {
	if d.dropfile == "" {
		d.say("-", "drop file", "none was given; name one with --dropfile")
		return
	}
	caller, err := dropfile.Read(d.dropfile, time.Now())
	if d.report("drop file", err, "have the board write DOOR32.SYS and pass its path; until then every caller is a guest") {
		d.say("ok", "drop file", fmt.Sprintf("handle %q, level %d, %.0f minutes left", caller.Handle, caller.Level, caller.TimeLeft.Minutes()))
	}
}

func (d *doctor) feeds(ctx context.Context, board settings.Board) {
	for _, spec := range board.Live {
		if spec.TokenEnv != "" && os.Getenv(spec.TokenEnv) == "" {
			d.report("feed", errors.New("the variable that a token_env names is empty"), "set it where the board starts its doors")
		}
	}
	keeper := live.NewKeeper(board.Feeds(live.Site{Files: localFiles{}, Dir: d.flags.folder(), Getenv: os.Getenv}), nil, board.Zone)
	d.report("feed", keeper.Refresh(ctx, func(outcome live.Outcome) {
		if d.report("feed", outcome.Err, "check this source under live: in board.yml") {
			d.say("ok", "feed", outcome.Feed+": "+count(outcome.Items, "item"))
		}
	}), "try again")
}
