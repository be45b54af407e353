package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/check"
	"bbs.example/master/internal/desk"
	"bbs.example/master/internal/dropfile"
	"bbs.example/master/internal/settings"
	"bbs.example/master/internal/store"
	"bbs.example/master/internal/text"
	"bbs.example/master/live"
	"bbs.example/master/llm"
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
		d.say("ok", "drop file", fmt.Sprintf("handle %q, level %d, time left %s", caller.Handle, caller.Level, caller.TimeLeft))
	}
}

func (d *doctor) meaning(board *desk.Desk) {
	model, _, err := d.flags.findMeaning(board.Settings.Meaning)
	switch {
	case !d.report("meaning", err, "master model pull"):
	case model == nil:
		d.say("-", "meaning", "not in use; after master model pull, about ten more questions in a hundred are answered right")
	default:
		d.say("ok", "meaning", "in use")
	}
}

func (d *doctor) model(ctx context.Context, board *desk.Desk) {
	if board.Board.Model() == nil {
		d.say("-", "model", "none, so facts are shown as written; BBS_LLM_URL sets one")
		return
	}
	_, err := board.Board.Model().Complete(ctx, llm.Request{
		Messages: []llm.Message{{Role: llm.User, Text: "Say hello."}}, Options: llm.Options{"max_tokens": []byte("16")},
	})
	remedy := "check that the server is running, and BBS_LLM_URL"
	if refused := (*llm.StatusError)(nil); errors.As(err, &refused) {
		remedy = map[int]string{
			http.StatusUnauthorized: "check BBS_LLM_API_KEY", http.StatusForbidden: "check BBS_LLM_API_KEY",
			http.StatusServiceUnavailable: "wait until the model has loaded", http.StatusTooManyRequests: "wait, or raise your quota",
		}[refused.Code]
		remedy = cmp.Or(remedy, "check BBS_LLM_MODEL and the path of BBS_LLM_URL")
	}
	if d.report("model", err, remedy) {
		d.wait(ctx, board)
	}
}

// wait times a real answer. It is the second, as the first also has the server read the persona.
func (d *doctor) wait(ctx context.Context, board *desk.Desk) {
	var wait time.Duration
	all, patience := board.Board.Facts(), board.Settings.Callers.Patience
	for _, fact := range []facts.Fact{all[0], all[len(all)/2]} {
		start := time.Now()
		board.Board.Ask(ctx, master.Question{Text: fact.Title, Level: fact.Level})
		wait = time.Since(start).Round(time.Millisecond)
	}
	if wait > patience {
		d.say("-", "model", fmt.Sprintf("an answer took %s, and callers get the plain fact after %s; raise patience under callers in board.yml, or use a quicker model", wait, patience))
		return
	}
	d.say("ok", "model", fmt.Sprintf("an answer took %s; callers wait up to %s", wait, patience))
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
