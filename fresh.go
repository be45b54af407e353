package master

import (
	"context"
	"slices"
	"time"

	"bbs.example/master/live"
)

// storeWait is how long a board waits for a locked store before it goes on with what it has.
const storeWait = 250 * time.Millisecond

// Refresh fetches every live source now, and reports each as it ends. A source that fails keeps its last good facts.
func (b *Board) Refresh(ctx context.Context, report func(live.Outcome)) error {
	return b.current.Load().keeper.Refresh(ctx, func(outcome live.Outcome) {
		b.reindex(nil)
		report(outcome)
	})
}

// snapshot is the board as it is now. An event that has just begun is no longer to come, whenever the last refresh was.
func (b *Board) snapshot() *snapshot {
	s := b.current.Load()
	if s.holds(time.Now()) {
		return s
	}
	b.reindex(s)
	return b.current.Load()
}

// reindex makes the live facts again, unless an outdated snapshot is named and has been replaced already.
func (b *Board) reindex(outdated *snapshot) {
	b.loading.Lock()
	defer b.loading.Unlock()
	if s := b.current.Load(); outdated == nil || outdated == s {
		b.current.Store(b.indexed(s))
	}
}

func (b *Board) newKeeper(s *snapshot) *live.Keeper {
	feeds := s.settings.Feeds(live.Site{Files: s.contents.Files, Dir: s.contents.Dir, Getenv: b.config.Getenv})
	keeper := live.NewKeeper(slices.Concat(feeds, b.config.Feeds), b.config.Store, s.settings.Zone)
	if old := b.current.Load(); old != nil {
		keeper.Inherit(old.keeper)
	}
	b.sync(keeper)
	return keeper
}

func (b *Board) sync(keeper *live.Keeper) (changed bool) {
	ctx, stop := context.WithTimeout(context.Background(), storeWait)
	defer stop()
	changed, err := keeper.Sync(ctx)
	if err != nil {
		b.log.Warn("live facts may be old or missing", "cause", err)
	}
	return changed
}

// keepFresh runs from the first snapshot that has live sources until the board is closed.
func (b *Board) keepFresh(ctx context.Context) {
	const lookEvery = 2 * time.Second
	fetching := make(chan struct{}, 1) // full while a refresh is under way
	for {
		if keeper := b.current.Load().keeper; keeper.Due() {
			if b.config.Refresher != nil {
				b.config.Refresher()
			} else if len(fetching) == 0 {
				fetching <- struct{}{}
				b.background.Go(func() {
					b.refreshDue(ctx, keeper)
					<-fetching
				})
			}
		}
		if !pause(ctx, lookEvery) {
			return
		}
		if b.sync(b.current.Load().keeper) {
			b.reindex(nil)
		}
	}
}

func (b *Board) refreshDue(ctx context.Context, keeper *live.Keeper) {
	err := keeper.RefreshDue(ctx, func(outcome live.Outcome) {
		if ctx.Err() != nil {
			return
		}
		b.reindex(nil)
		if outcome.Err != nil {
			b.log.Warn("a refresh failed; the last good facts stay", "cause", outcome.Err)
		}
	})
	if err != nil {
		b.log.Warn("live facts cannot be stored", "cause", err)
	}
}
