package local

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"bbs.example/master/internal/local/detach"
	"bbs.example/master/internal/text"
	"bbs.example/master/live"
	"bbs.example/master/settings"
	"bbs.example/master/store"
)

// Feeds opens the board's live sources alone, so that a slip in its knowledge does not stop a refresh.
// With no store, what they give is not kept.
func (p Place) Feeds(board *settings.Board, kept *store.Store) *live.Keeper {
	feeds := board.Feeds(live.Site{Files: Files{}, Dir: p.Folder(), Getenv: p.Getenv})
	if kept == nil {
		return live.NewKeeper(feeds, nil, board.Zone)
	}
	return live.NewKeeper(feeds, kept, board.Zone)
}

// Refresh fetches the live sources, or only those that are due, and reports each as it ends.
func (p Place) Refresh(ctx context.Context, onlyDue bool, log *slog.Logger, report func(live.Outcome)) error {
	board, err := p.Settings()
	if err != nil {
		return err
	}
	kept, _ := p.OpenStore(log) // nil if there is no folder
	if kept != nil {
		defer kept.Close() // every write has been committed
	}
	if onlyDue {
		return p.Feeds(&board, kept).RefreshDue(ctx, report)
	}
	return p.Feeds(&board, kept).Refresh(ctx, report)
}

// DescribeOutcome is a line about one source's refresh.
func DescribeOutcome(outcome live.Outcome) string {
	items := text.Count(outcome.Items, "item")
	mark, said := "ok", outcome.Feed+": "+items
	switch {
	case outcome.Err != nil && outcome.Confirmed.IsZero():
		mark, said = "FAILED", outcome.Err.Error()
	case outcome.Err != nil:
		since := outcome.Confirmed.Local().Format(time.DateTime)
		mark, said = "FAILED", fmt.Sprintf("%v (keeping %s from %s)", outcome.Err, items, since)
	case outcome.Unchanged:
		said += ", unchanged"
	}
	if len(outcome.Skipped) > 0 && outcome.Err == nil {
		said += "; " + outcome.LeftOut()
	}
	return text.Line(mark + " " + said)
}

// refresher is the board's master.Config.Refresher.
func (b *Board) refresher() func() {
	dir := b.Place.StateDir()
	if b.use.Refreshing == Never {
		return func() {}
	} else if b.use.Refreshing == InProcess || dir == "" || b.Place.Dir == "" {
		return nil
	}
	var last time.Time
	return func() {
		if time.Since(last) < time.Minute {
			return
		}
		last = time.Now()
		unlock, err := dir.TryLock(store.RefreshLock)
		if unlock != nil {
			unlock()
			err = detach.Start("refresh", "--due", "--board", b.Place.Dir, "--state", string(dir))
		}
		if err != nil {
			b.use.Log.Warn("a refresh could not be started", "cause", err)
		}
	}
}
