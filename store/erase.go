package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/charmap"

	"bbs.example/master/door"
	"bbs.example/master/internal/files"
)

// Forget erases the questions and notes of a caller, known by id or by handle in any letter case, and counts them.
// What the same id asked under another handle goes too. Spooled records are erased even if the database is damaged.
func (s *Store) Forget(ctx context.Context, caller door.Identity) (erased int64, err error) {
	isTheirs := matching(caller)
	if err := s.takeInSpooled(ctx); err != nil {
		erased, spoolErr := s.eraseSpooled(
			func(who door.Identity, _ time.Time) bool { return isTheirs(who) }, time.Now(),
		)
		return erased, errors.Join(err, spoolErr)
	}
	if _, err := s.eraseSpooled(func(door.Identity, time.Time) bool { return false }, time.Now()); err != nil {
		return 0, err
	}
	err = s.writeDurably(ctx, func(tx *sql.Tx) (err error) {
		erased, err = eraseCallers(tx, isTheirs)
		return err
	})
	if err != nil {
		return 0, err
	}
	return erased, s.emptyLog(ctx)
}

// matching takes a handle as the caller or their board sent it, as well as in the form that was recorded.
func matching(given door.Identity) func(door.Identity) bool {
	asInDropFile, _ := charmap.CodePage437.NewDecoder().String(given.Handle) // every byte has a character
	handles := []string{given.Cleaned().Handle, door.Identity{Handle: asInDropFile}.Cleaned().Handle}
	id := given.Cleaned().ID
	return func(recorded door.Identity) bool {
		isHandle := func(handle string) bool {
			return handle != "" && strings.EqualFold(handle, recorded.Cleaned().Handle)
		}
		return id != "" && recorded.ID == id || slices.ContainsFunc(handles, isHandle)
	}
}

func eraseCallers(tx *sql.Tx, isTheirs func(door.Identity) bool) (erased int64, err error) {
	rows, err := tx.Query("SELECT caller, handle FROM questions UNION SELECT caller, handle FROM notes")
	known, err := collect(rows, err, func(rows *sql.Rows) (who door.Identity, err error) {
		err = rows.Scan(&who.ID, &who.Handle)
		return who, err
	})
	if err != nil {
		return 0, err
	}
	for _, who := range slices.DeleteFunc(known, func(who door.Identity) bool { return !isTheirs(who) }) {
		for _, table := range []string{"questions", "notes"} {
			result, err := tx.Exec("DELETE FROM "+table+" WHERE "+ofCaller, who.ID, who.Handle)
			if err != nil {
				return 0, err
			}
			n, _ := result.RowsAffected() // this driver always knows
			erased += n
		}
	}
	_, err = tx.Exec("DELETE FROM phrasings") // they may hold the caller's words, and are not kept by caller
	return erased, err
}

// oldNotes gives a reply that has not been seen as long as its note had.
const oldNotes = "notes WHERE at < ?1 AND (reply = '' OR seen != 0 OR closed < ?1)"

// Expire implements door.Records. It writes only if there is something to erase.
func (s *Store) Expire(ctx context.Context, before time.Time) error {
	// A part that is being written now is no older than this.
	abandoned := time.Now().Add(-time.Minute)
	_, spoolErr := s.eraseSpooled(func(_ door.Identity, at time.Time) bool { return at.Before(before) }, abandoned)
	if !s.exists() {
		return spoolErr
	}
	hasOld := false
	err := s.use(ctx, func(db *sql.DB) error {
		const query = "SELECT EXISTS (SELECT 1 FROM questions WHERE at < ?1) OR EXISTS (SELECT 1 FROM " + oldNotes + ")"
		return db.QueryRow(query, nanos(before)).Scan(&hasOld)
	})
	if err != nil || !hasOld {
		return errors.Join(spoolErr, err)
	}
	err = s.write(ctx, func(tx *sql.Tx) error {
		_, questionsErr := tx.Exec("DELETE FROM questions WHERE at < ?", nanos(before))
		_, notesErr := tx.Exec("DELETE FROM "+oldNotes, nanos(before))
		return errors.Join(questionsErr, notesErr)
	})
	if err != nil {
		return errors.Join(spoolErr, err)
	}
	return errors.Join(spoolErr, s.emptyLog(ctx))
}

// emptyLog clears the write-ahead log, which still has the pages that were erased.
func (s *Store) emptyLog(ctx context.Context) error {
	return s.use(ctx, func(db *sql.DB) error {
		var busy, pages, moved int
		if err := db.QueryRow("PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, &pages, &moved); err != nil || busy == 0 {
			return err
		}
		return errors.New("database is locked")
	})
}

// eraseSpooled takes some records out of the spool.
// It also removes the files from before a moment that cannot be read, as nobody can tell whose words they hold.
func (s *Store) eraseSpooled(
	isErased func(door.Identity, time.Time) bool, unreadBefore time.Time,
) (erased int64, err error) {
	var problems []error
	for _, name := range s.find("*waiting-*") {
		records := s.readSpooled(name)
		if records == nil || strings.HasSuffix(name, files.PartEnding) {
			info, err := os.Stat(s.dir.Path(name))
			if err == nil && info.ModTime().Before(unreadBefore) && s.canRead(name) {
				problems = append(problems, s.remove(name))
			}
			continue
		}
		size := records.size()
		records.Questions = slices.DeleteFunc(records.Questions, func(q door.Question) bool {
			return isErased(q.Caller, q.At)
		})
		records.Notes = slices.DeleteFunc(records.Notes, func(n door.Note) bool { return isErased(n.Caller, n.At) })
		erased += int64(size - records.size())
		if records.size() == 0 {
			problems = append(problems, s.remove(name))
		} else if records.size() < size {
			problems = append(problems, s.writeSpooled(name, records))
		}
	}
	return erased, errors.Join(problems...)
}

// canRead tells a broken file from a sound one of another account's.
func (s *Store) canRead(name string) bool {
	_, err := os.ReadFile(s.dir.Path(name))
	return err == nil
}

func (s *Store) remove(name string) error {
	if err := os.Remove(s.dir.Path(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
