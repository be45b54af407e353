package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"
)

// Forget erases the questions and notes of a caller, known by id or by handle in any letter case, and counts them.
// What the same id asked under another handle goes too.
func (s *Store) Forget(ctx context.Context, caller Caller) (erased int64, err error) {
	if err := s.takeInSpooled(ctx); err != nil {
		return 0, err
	}
	err = s.write(ctx, func(tx *sql.Tx) error {
		rows, err := tx.Query("SELECT caller, handle FROM questions UNION SELECT caller, handle FROM notes")
		known, err := collect(rows, err, func(rows *sql.Rows) (c Caller, err error) { return c, rows.Scan(&c.ID, &c.Handle) })
		if err != nil {
			return err
		}
		erased = 0
		for _, c := range known {
			if (caller.ID == "" || c.ID != caller.ID) && (caller.Handle == "" || !strings.EqualFold(c.Handle, caller.Handle)) {
				continue
			}
			for _, table := range []string{"questions", "notes"} {
				result, err := tx.Exec("DELETE FROM "+table+" WHERE caller = ? AND (caller != '' OR handle = ?)", c.ID, c.Handle)
				if err != nil {
					return err
				}
				n, _ := result.RowsAffected() // this driver always knows
				erased += n
			}
		}
		_, err = tx.Exec("DELETE FROM phrasings") // they may hold the caller's words, and are not kept by caller
		return err
	})
	if err != nil {
		return 0, err
	}
	return erased, s.use(ctx, func(db *sql.DB) error { // the write-ahead log still has the erased pages
		var busy, pages, moved int
		if err := db.QueryRow("PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, &pages, &moved); err != nil || busy == 0 {
			return err
		}
		return errors.New("database is locked")
	})
}

func expire(tx *sql.Tx, before time.Time) error {
	_, err := tx.Exec("DELETE FROM questions WHERE at < ?; DELETE FROM notes WHERE at < ?; DELETE FROM phrasings WHERE at < ?",
		nanos(before), nanos(before), nanos(before))
	return err
}
