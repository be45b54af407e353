// Package doctor tries each part of a board as a door would, and says how to mend what fails.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"bbs.example/master/internal/files/state"
	"bbs.example/master/internal/line/dropfile"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/check"
	"bbs.example/master/live"
	"bbs.example/master/llm"
	"bbs.example/master/settings"
	"bbs.example/master/store"
)

type doctor struct {
	place  local.Place
	out    io.Writer
	failed bool
}

// Run prints a line for each part, and reports whether all are sound. The drop file is optional.
func Run(ctx context.Context, place local.Place, dropFile string, out io.Writer) (isSound bool) {
	d := &doctor{place: place, out: out}
	d.files(ctx)
	isWritable := d.state(ctx)
	d.dropFile(dropFile)
	board, err := place.Open(local.Use{Refreshing: local.Never})
	if err == nil {
		defer board.Close()
	}
	if err == nil && isWritable { // the models keep their locks and caches in the state folder
		d.meaning(board)
		d.model(ctx, board)
	} else {
		d.say("-", "models", "not tried until the board and its state folder are mended")
	}
	if err == nil {
		d.feeds(ctx, board.Settings())
		d.onNote(board.Settings().OnNote)
	}
	return !d.failed
}

func (d *doctor) say(mark, part, finding string) {
	const margin = "\n                   "
	fmt.Fprintf(d.out, "%-7s %-10s %s\n", mark, part, strings.ReplaceAll(text.Lines(finding), "\n", margin))
}

// report says what is wrong, if anything, and how to mend it.
func (d *doctor) report(part string, err error, remedy string) (ok bool) {
	if err != nil {
		d.failed = true
		d.say("FAILED", part, llm.WithServerWords(err).Error()+"\nTo mend: "+remedy+".")
	}
	return err == nil
}

func (d *doctor) files(ctx context.Context) {
	const mostShown = 5
	result, err := check.Run(ctx, d.place, "")
	wrong := result.Errors()
	for _, finding := range wrong[:min(len(wrong), mostShown)] {
		err = errors.Join(err, errors.New(finding.String()))
	}
	if !d.report("board", err, "correct the lines named; master check lists them all") {
		return
	}
	d.say("ok", "board", text.Count(result.Facts, "fact"))
	for _, warning := range result.Findings[:min(len(result.Findings), mostShown)] {
		d.say("-", "board", warning.String())
	}
}

func (d *doctor) state(ctx context.Context) (isWritable bool) {
	dir := d.place.StateDir()
	kept, err := d.place.OpenStore(local.TerminalLog(d.out))
	if err != nil {
		d.say("-", "state", "none, so nothing is recorded; name a board with --board")
		return true
	}
	defer kept.Close()
	if err := kept.Check(ctx); err != nil {
		return d.report("state", err, storeRemedy(err, dir))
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

// storeRemedy goes by the error's text, as SQLite's driver has no type for it in every build.
func storeRemedy(err error, dir state.Dir) string {
	says := func(words string) bool { return strings.Contains(err.Error(), words) }
	switch {
	case errors.Is(err, store.ErrDamaged):
		return "stop the doors, and restore " + dir.Path(
			store.FileName,
		) + " from a backup, or delete it with its -wal and -shm files" +
			" at the cost of its records"
	case says("upgrade master"):
		return "run the newer master that wrote it"
	case says("is locked"):
		return "end the program that holds the database open"
	case says("is full") || says("no space") || says("quota") || says("I/O error") || says("too large"):
		return "make room on the disk, or check it for faults"
	}
	return "let the door's account write to this folder, or move it with --state"
}

func (d *doctor) dropFile(path string) {
	if path == "" {
		d.say("-", "drop file", "none was given; name one with --dropfile")
		return
	}
	caller, err := dropfile.Read(path, time.Now())
	if d.report(
		"drop file", err, "have the board write DOOR32.SYS and pass its path; until then every caller is a guest",
	) {
		found := fmt.Sprintf(
			"handle %q, level %d, %.0f minutes left", caller.Handle, caller.Level, caller.TimeLeft.Minutes(),
		)
		d.say("ok", "drop file", found)
	}
}

// onNote does not run the program, as that would send a message.
func (d *doctor) onNote(program []string) {
	if len(program) == 0 {
		return
	}
	name := program[0]
	if filepath.Base(name) != name && !filepath.IsAbs(name) {
		name, _ = filepath.Abs(filepath.Join(d.place.Dir, name)) // LookPath reports a failure
	}
	_, err := exec.LookPath(name)
	if d.report("on_note", err, "name a program that this account can run") {
		d.say("ok", "on_note", "is set; master notes announce sends a test note")
	}
}

func (d *doctor) feeds(ctx context.Context, board *settings.Board) {
	for _, spec := range board.Live {
		if spec.TokenEnv != "" && d.place.Getenv(spec.TokenEnv) == "" {
			d.report(
				"feed", errors.New("the variable that a token_env names is empty"),
				"set it where the board starts its doors",
			)
		}
	}
	err := d.place.Feeds(board, nil).Refresh(ctx, func(outcome live.Outcome) {
		if !d.report("feed", outcome.Err, "check this source under live: in board.yml") {
			return
		}
		d.say("ok", "feed", outcome.Feed+": "+text.Count(outcome.Items, "item"))
		if len(outcome.Skipped) > 0 {
			d.say("-", "feed", outcome.LeftOut())
		}
	})
	d.report("feed", err, "try again")
}
