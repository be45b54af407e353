package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"slices"

	"bbs.example/master/internal/text/words"
)

// hashOf is the same for wordings that differ only in capitals, spaces and closing punctuation.
func hashOf(question string) string {
	sum := sha256.Sum256([]byte(words.Wording(question)))
	return hex.EncodeToString(sum[:16])
}

// Dismiss has some questions left out of the sysop's lists for good.
func (s *Store) Dismiss(ctx context.Context, questions []string) error {
	return s.writeDurably(ctx, func(tx *sql.Tx) error {
		for _, question := range questions {
			if _, err := tx.Exec("INSERT OR IGNORE INTO dismissed VALUES (?)", hashOf(question)); err != nil {
				return err
			}
		}
		return nil
	})
}

// Dismissed returns a test for the questions that have been dismissed.
func (s *Store) Dismissed(ctx context.Context) (isDismissed func(question string) bool, err error) {
	var hashes []string
	err = s.use(ctx, func(db *sql.DB) error {
		rows, err := db.Query("SELECT hash FROM dismissed ORDER BY hash")
		hashes, err = collect(rows, err, func(rows *sql.Rows) (hash string, err error) {
			err = rows.Scan(&hash)
			return hash, err
		})
		return err
	})
	return func(question string) bool {
		if len(hashes) == 0 {
			return false
		}
		_, isFound := slices.BinarySearch(hashes, hashOf(question))
		return isFound
	}, err
}
