package main

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"time"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/detach"
	"bbs.example/master/internal/settings"
	"bbs.example/master/internal/store"
	"bbs.example/master/internal/text"
	"bbs.example/master/live"
)

func refreshCommand() *cobra.Command {
	var (
		flags      boardFlags
		background bool
	)
	command := &cobra.Command{
		Use:   "refresh",
		Short: "Fetch the board's live sources",
		Long: "Fetches each source under live: in board.yml, and prints a line for it. A source that fails keeps\n" +
			"its last good facts, and the exit status is 1.",
		Example: "  master refresh --board myboard",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			flags.sayIfDemo(command.ErrOrStderr())
			keeper, done, err := flags.openKeeper()
			if err != nil {
				return err
			}
			defer done()
			if background {
				log := flags.fileLog()
				return keeper.RefreshDue(command.Context(), func(outcome live.Outcome) {
					if outcome.Err != nil {
						log.Warn("a refresh failed; the last good facts stay", "cause", outcome.Err)
					}
				})
			}
			var failed error
			lines := 0
			err = keeper.Refresh(command.Context(), func(outcome live.Outcome) {
				if lines++; outcome.Err != nil {
					failed = errReported
				}
				printOutcome(command.OutOrStdout(), outcome)
			})
			if err == nil && lines == 0 {
				fmt.Fprintln(command.OutOrStdout(), "This board has no live sources.")
			}
			return cmp.Or(err, failed)
		},
	}
	flags.addFolders(command)
	command.Flags().BoolVar(&background, "due", false, "fetch only the sources whose time has come, and log failures in place of printing")
	return command
}

// openKeeper opens the board's feeds alone, so that a slip in its knowledge does not stop a refresh.
func (f *boardFlags) openKeeper() (keeper *live.Keeper, done func(), err error) {
	if _, err := fs.ReadDir(localFiles{}, f.folder()); err != nil {
		return nil, nil, fmt.Errorf("the board's folder: %w", err)
	}
	board, err := settings.Load(localFiles{}, f.folder())
	if err != nil {
		return nil, nil, err
	}
	feeds := board.Feeds(live.Site{Files: localFiles{}, Dir: f.folder(), Getenv: os.Getenv})
	if f.stateDir() == "" {
		return live.NewKeeper(feeds, nil, board.Zone), func() {}, nil
	}
	records := store.New(f.stateDir())
	return live.NewKeeper(feeds, records, board.Zone), func() { _ = records.Close() }, nil // every write has been committed
}

func printOutcome(out io.Writer, outcome live.Outcome) {
	line := fmt.Sprintf("ok      %s: %s", outcome.Feed, count(outcome.Items, "item"))
	switch {
	case outcome.Err != nil && outcome.Confirmed.IsZero():
		line = "FAILED  " + outcome.Err.Error()
	case outcome.Err != nil:
		line = fmt.Sprintf("FAILED  %v (keeping %s from %s)", outcome.Err, count(outcome.Items, "item"), outcome.Confirmed.Local().Format(time.DateTime))
	case outcome.Unchanged:
		line += ", unchanged"
	}
	if len(outcome.Skipped) > 0 && outcome.Err == nil {
		line += "; " + outcome.LeftOut()
	}
	fmt.Fprintln(out, text.Line(line))
}

// refresher has another process do what is due, as a door's own may end at any moment.
func (f *boardFlags) refresher(log *slog.Logger) func() {
	var last time.Time
	return func() {
		if time.Since(last) < time.Minute {
			return
		}
		last = time.Now()
		unlock, err := f.stateDir().TryLock(store.RefreshLock)
		if unlock != nil {
			unlock()
			err = detach.Start("refresh", "--due", "--board", f.dir, "--state", string(f.stateDir()))
		}
		if err != nil {
			log.Warn("a refresh could not be started", "cause", err)
		}
	}
}
