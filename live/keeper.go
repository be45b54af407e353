package live

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"slices"
	"sync"
	"time"
)

// Store keeps each feed's last good content between runs, and between processes.
type Store interface {
	// LoadFeed returns what was saved under a key, with its revision; or nil if that is still the known revision,
	// or there is nothing.
	LoadFeed(ctx context.Context, key string, known int64) (saved []byte, revision int64, err error)
	// SaveFeed replaces what is under a key, whole or not at all.
	SaveFeed(ctx context.Context, key string, saved []byte) (revision int64, err error)
	// LockRefresh waits until no other process is refreshing, or the context ends. It tries at least once.
	LockRefresh(ctx context.Context) (unlock func(), err error)
}

// Keeper holds a board's feeds. It starts no goroutine that outlasts a call, and is safe for concurrent use.
type Keeper struct {
	feeds []Feed
	store Store
	zone  *time.Location

	refreshing sync.Mutex
	mu         sync.Mutex
	snapshots  []snapshot
}

// NewKeeper keeps feeds in a store, or in memory if that is nil. Dates are told in zone.
func NewKeeper(feeds []Feed, store Store, zone *time.Location) *Keeper {
	feeds = slices.Clone(feeds)
	for i := range feeds {
		feed := &feeds[i]
		feed.Key = cmp.Or(feed.Key, feed.Name)
		feed.Every = cmp.Or(feed.Every, kindOf(feed.Kind).every, time.Hour)
		feed.StaleAfter = cmp.Or(feed.StaleAfter, 48*time.Hour)
	}
	return &Keeper{feeds: feeds, store: store, zone: zone, snapshots: make([]snapshot, len(feeds))}
}

func (k *Keeper) current() []snapshot {
	k.mu.Lock()
	defer k.mu.Unlock()
	return slices.Clone(k.snapshots)
}

// put takes a snapshot unless the one in hand is from a later try.
func (k *Keeper) put(i int, next snapshot) {
	k.mu.Lock()
	defer k.mu.Unlock()
	now := wallNow()
	if !next.lastTry(now).Before(k.snapshots[i].lastTry(now)) {
		k.snapshots[i] = next
	}
	k.snapshots[i].revision = next.revision
}

// Inherit takes over what another keeper has of the same feeds, so that a reload loses nothing.
func (k *Keeper) Inherit(old *Keeper) {
	for j, kept := range old.current() {
		if i := slices.IndexFunc(k.feeds, func(feed Feed) bool { return feed.Key == old.feeds[j].Key }); i >= 0 {
			k.put(i, kept)
		}
	}
}

// Sync takes what other processes have stored, and reads local files that have changed. It never uses the network.
func (k *Keeper) Sync(ctx context.Context) (changed bool, err error) {
	changed, err = k.load(ctx)
	for i, last := range k.current() {
		file, isLocal := k.feeds[i].Source.(fileSource)
		if !isLocal {
			continue
		}
		if file.stamp() != last.Stamp || last.isDue(k.feeds[i], wallNow()) {
			// The context bounds only the wait for the store: a file is read to its end.
			changed, err = true, errors.Join(err, k.refresh(context.WithoutCancel(ctx), ctx, i).Err)
		}
	}
	return changed, err
}

func (k *Keeper) load(ctx context.Context) (changed bool, err error) {
	if k.store == nil {
		return false, nil
	}
	for i, last := range k.current() {
		saved, revision, err := k.store.LoadFeed(ctx, k.feeds[i].Key, last.revision)
		if err != nil {
			return changed, err
		}
		// A copy that cannot be decoded is as good as none, and the next refresh replaces it.
		if next := (snapshot{revision: revision}); saved != nil &&
			gob.NewDecoder(bytes.NewReader(saved)).Decode(&next) == nil {
			k.put(i, next)
			changed = true
		}
	}
	return changed, nil
}
