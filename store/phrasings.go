package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// phrasingLife bounds the table, and lets a model that was replaced under the same name be heard.
const phrasingLife = 30 * 24 * time.Hour

// Phrasing implements master.Phrasings.
func (s *Store) Phrasing(ctx context.Context, key string) (text string, err error) {
	err = s.use(ctx, func(db *sql.DB) error {
		return db.QueryRow(
			"SELECT text FROM phrasings WHERE key = ? AND at > ?", key,
			nanos(time.Now().Add(-phrasingLife)),
		).
			Scan(&text)
	})
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return text, err
}

// KeepPhrasing implements master.Phrasings.
func (s *Store) KeepPhrasing(ctx context.Context, key, text string) error {
	now := time.Now()
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(
			"REPLACE INTO phrasings VALUES (?, ?, ?); DELETE FROM phrasings WHERE at < ?", key, nanos(now), text,
			nanos(now.Add(-phrasingLife)),
		)
		return err
	})
}
