package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// RefreshLock is the lock that one refresher at a time holds.
const RefreshLock = "refresh"

// LoadFeed implements live.Store.
func (s *Store) LoadFeed(ctx context.Context, key string, known int64) (saved []byte, revision int64, err error) {
	err = s.use(ctx, func(db *sql.DB) error {
		return db.QueryRow("SELECT saved, revision FROM feeds WHERE key = ? AND revision != ?", key, known).
			Scan(&saved, &revision)
	})
	if errors.Is(err, sql.ErrNoRows) {
		return nil, known, nil
	}
	return saved, revision, err
}

// SaveFeed implements live.Store. It also drops feeds that have been out of board.yml for a year.
func (s *Store) SaveFeed(ctx context.Context, key string, saved []byte) (revision int64, err error) {
	now := time.Now()
	return now.UnixNano(), s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(
			"REPLACE INTO feeds VALUES (?, ?, ?); DELETE FROM feeds WHERE revision < ?", key, now.UnixNano(), saved,
			now.AddDate(-1, 0, 0).UnixNano(),
		)
		return err
	})
}

// LockRefresh implements live.Store.
func (s *Store) LockRefresh(ctx context.Context) (unlock func(), err error) {
	return s.dir.LockAny(ctx, RefreshLock)
}
