package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"
	"time"

	"bbs.example/master/door"
)

// KeepNote implements door.Records.
func (s *Store) KeepNote(ctx context.Context, note door.Note) error {
	note.At = cmp.Or(note.At, time.Now())
	return s.keep(ctx, newBatch(nil, []door.Note{note}))
}

func (b *batch) insertNotes(tx *sql.Tx) error {
	// OR IGNORE would use up a number for a note that is there already.
	const insert = `INSERT INTO notes (at, run, caller, handle, text, question, ticket)
		SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7
		WHERE NOT EXISTS (SELECT 1 FROM notes WHERE at = ?1 AND run = ?2)`
	for _, n := range b.Notes {
		_, err := tx.Exec(insert, n.At.UnixNano(), b.Run, n.Caller.ID, n.Caller.Handle, n.Text, n.Question, n.Ticket)
		if err != nil {
			return err
		}
	}
	return nil
}

// Notes returns the notes left since a moment, oldest first.
func (s *Store) Notes(ctx context.Context, since time.Time) ([]door.Note, error) {
	if err := s.takeInSpooled(ctx); err != nil {
		return nil, err
	}
	return s.notesWhere(ctx, "at >= ?", sql.Named("", nanos(since)))
}

// ErrNoNote says that no note has a number.
var ErrNoNote = errors.New("there is no such note")

// Note returns the note of a number.
func (s *Store) Note(ctx context.Context, id int64) (door.Note, error) {
	found, err := s.notesWhere(ctx, "id = ?", sql.Named("", id))
	if len(found) == 0 {
		return door.Note{}, cmp.Or(err, ErrNoNote)
	}
	return found[0], nil
}

// NoteByTicket implements door.Records.
func (s *Store) NoteByTicket(ctx context.Context, ticket string) (note door.Note, isFound bool, err error) {
	if err := s.takeInSpooled(ctx); err != nil {
		return note, false, err
	}
	found, err := s.notesWhere(ctx, "ticket != '' AND ticket = ?", sql.Named("", ticket))
	if len(found) == 0 {
		return note, false, err
	}
	return found[0], true, nil
}

// Replies implements door.Records. Boards give a deleted caller's number to the next, so the handle must match too.
func (s *Store) Replies(ctx context.Context, caller door.Identity) ([]door.Note, error) {
	found, err := s.notesWhere(ctx, "reply != '' AND seen = 0 AND caller = ? AND ticket = ''", sql.Named("", caller.ID))
	isOthers := func(note door.Note) bool { return !strings.EqualFold(note.Caller.Handle, caller.Handle) }
	if caller == (door.Identity{}) {
		return nil, err
	}
	return slices.DeleteFunc(found, isOthers), err
}

// notesWhere makes no database where there is none, as every call begins by looking for replies.
func (s *Store) notesWhere(ctx context.Context, condition string, value sql.NamedArg) (all []door.Note, err error) {
	if !s.exists() {
		return nil, nil
	}
	const columns = "id, at, caller, handle, text, question, ticket, reply, closed, seen"
	err = s.use(ctx, func(db *sql.DB) error {
		//nolint:gosec // every condition is a constant
		rows, err := db.Query("SELECT "+columns+" FROM notes WHERE "+condition+" ORDER BY at", value)
		all, err = collect(rows, err, scanNote)
		return err
	})
	return all, err
}

func scanNote(rows *sql.Rows) (n door.Note, err error) {
	var at, closed, seen int64
	err = rows.Scan(
		&n.ID, &at, &n.Caller.ID, &n.Caller.Handle, &n.Text, &n.Question, &n.Ticket, &n.Reply, &closed, &seen,
	)
	n.At = time.Unix(0, at)
	n.IsClosed, n.IsSeen = closed != 0, seen != 0
	return n, err
}

// Reply closes a note with the sysop's answer, which replaces any earlier one and is shown anew.
func (s *Store) Reply(ctx context.Context, id int64, reply string) error {
	return s.changeNote(ctx, func(tx *sql.Tx) (sql.Result, error) {
		return tx.Exec("UPDATE notes SET reply = ?, closed = ?, seen = 0 WHERE id = ?", reply, nanos(time.Now()), id)
	})
}

// CloseNote takes a note off the sysop's list.
func (s *Store) CloseNote(ctx context.Context, id int64) error {
	return s.changeNote(ctx, func(tx *sql.Tx) (sql.Result, error) {
		return tx.Exec("UPDATE notes SET closed = ? WHERE id = ?", nanos(time.Now()), id)
	})
}

// MarkSeen implements door.Records. A reply that has been replaced meanwhile stays unseen.
func (s *Store) MarkSeen(ctx context.Context, note door.Note) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(
			"UPDATE notes SET seen = ? WHERE id = ? AND reply = ?", nanos(time.Now()), note.ID, note.Reply,
		)
		return err
	})
}

func (s *Store) changeNote(ctx context.Context, change func(*sql.Tx) (sql.Result, error)) error {
	var changed int64
	err := s.writeDurably(ctx, func(tx *sql.Tx) error {
		result, err := change(tx)
		if err == nil {
			changed, err = result.RowsAffected()
		}
		return err
	})
	if err == nil && changed == 0 {
		return ErrNoNote
	}
	return err
}
