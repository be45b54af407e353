package store

import (
	"cmp"
	"context"
	"database/sql"
	"time"

	"bbs.example/master/door"
)

// KeepNote implements door.Records.
func (s *Store) KeepNote(ctx context.Context, note door.Note) error {
	note.At = cmp.Or(note.At, time.Now())
	return s.keep(ctx, newBatch(nil, []door.Note{note}))
}

func (b *batch) insertNotes(tx *sql.Tx) error {
	for _, n := range b.Notes {
		_, err := tx.Exec("INSERT OR IGNORE INTO notes VALUES (?,?,?,?,?)", n.At.UnixNano(), b.Run, n.Caller.ID, n.Caller.Handle, n.Text)
		if err != nil {
			return err
		}
	}
	return nil
}

// Notes returns the notes left since a moment, oldest first.
func (s *Store) Notes(ctx context.Context, since time.Time) (all []door.Note, err error) {
	if err := s.takeInSpooled(ctx); err != nil {
		return nil, err
	}
	err = s.use(ctx, func(db *sql.DB) error {
		rows, err := db.Query("SELECT at, caller, handle, text FROM notes WHERE at >= ? ORDER BY at", nanos(since))
		all, err = collect(rows, err, func(rows *sql.Rows) (n door.Note, err error) {
			var at int64
			err = rows.Scan(&at, &n.Caller.ID, &n.Caller.Handle, &n.Text)
			n.At = time.Unix(0, at)
			return n, err
		})
		return err
	})
	return all, err
}
