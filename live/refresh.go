package live

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"
)

// Due reports whether a feed is waiting for RefreshDue.
func (k *Keeper) Due() bool {
	for i, last := range k.current() {
		if last.isDue(k.feeds[i], wallNow()) {
			return true
		}
	}
	return false
}

// Outcome is how one feed's refresh went.
type Outcome struct {
	Feed      string
	Items     int // that it now has
	Unchanged bool
	Skipped   []string
	Confirmed time.Time // when its items were last known to be current
	Err       error
}

// LeftOut tells the first few of Skipped.
func (o Outcome) LeftOut() string {
	const told = 3
	return "left out " + strings.TrimSuffix(listed(o.Skipped[:min(len(o.Skipped), told)], len(o.Skipped)), ".")
}

// Refresh fetches every feed at once, except one whose source has asked for time, and reports each as it ends.
// It first waits for any other refresh.
func (k *Keeper) Refresh(ctx context.Context, report func(Outcome)) error {
	return k.refreshAll(ctx, ctx, func(int, snapshot) bool { return true }, report)
}

// RefreshDue is Refresh for the feeds whose time has come. It does nothing while another process refreshes.
func (k *Keeper) RefreshDue(ctx context.Context, report func(Outcome)) error {
	noWait, stop := context.WithCancel(ctx)
	stop()
	err := k.refreshAll(
		ctx, noWait, func(i int, last snapshot) bool { return last.isDue(k.feeds[i], wallNow()) }, report,
	)
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func (k *Keeper) refreshAll(
	ctx, lockWait context.Context, wanted func(int, snapshot) bool, report func(Outcome),
) error {
	k.refreshing.Lock()
	defer k.refreshing.Unlock()
	var storeErr error
	if k.store != nil {
		unlock, err := k.store.LockRefresh(lockWait)
		if errors.Is(err, context.Canceled) {
			return err
		} else if err == nil {
			defer unlock()
			_, err = k.load(ctx)
		}
		storeErr = err // this process can still have fresh facts
	}
	var fetching sync.WaitGroup
	var reporting sync.Mutex
	for i, last := range k.current() {
		if wanted(i, last) {
			fetching.Go(func() {
				outcome := k.refresh(ctx, ctx, i)
				reporting.Lock()
				defer reporting.Unlock()
				report(outcome)
			})
		}
	}
	fetching.Wait()
	return storeErr
}

func (k *Keeper) refresh(ctx, storeWait context.Context, i int) Outcome {
	feed, next := k.feeds[i], k.current()[i]
	var err error
	if next.isHeldOff(wallNow()) {
		err = fmt.Errorf(
			"not tried, as the source asked for time until %s after: %s",
			next.NotBefore.In(k.zone).Format(timeLayout), next.Failure,
		)
	} else if err = next.fetch(ctx, feed); ctx.Err() == nil {
		k.put(i, next)
		err = errors.Join(err, k.save(storeWait, i, next))
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", feed.Name, err)
	}
	return Outcome{
		Feed: feed.Name, Items: next.Content.size(), Unchanged: !next.Fetched.Equal(next.Tried),
		Skipped: next.Content.Skipped, Confirmed: next.Confirmed, Err: err,
	}
}

func (k *Keeper) save(ctx context.Context, i int, next snapshot) (err error) {
	if k.store == nil {
		return nil
	}
	var saved bytes.Buffer
	if err := gob.NewEncoder(&saved).Encode(next); err != nil {
		return err
	}
	next.revision, err = k.store.SaveFeed(ctx, k.feeds[i].Key, saved.Bytes())
	k.put(i, next)
	return err
}
