package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"bbs.example/master/llm"
	"bbs.example/master/validate"
)

// Caller says who asked. Both fields are empty for a guest.
type Caller struct {
	ID     string // the board's own
	Handle string
}

// Question is a question with its outcome.
type Question struct {
	At       time.Time
	Via      string // door, telnet, ssh, rlogin, http or ask
	Caller   Caller
	Level    int
	Text     string
	Kind     string
	Picked   bool // the caller chose the fact from a list; Text is the question that the list was for
	Facts    []string
	Problems []validate.Problem
	Cause    string // why the model did not phrase it
	Wait     time.Duration
	Usage    llm.Usage
}

// Note is something that a caller left for the sysop.
type Note struct {
	At     time.Time
	Caller Caller
	Text   string
}

// batch is records of one process that are written together.
type batch struct {
	Run       int64
	Questions []Question
	Notes     []Note
}

func (b *batch) size() int { return len(b.Questions) + len(b.Notes) }

func (b *batch) insert(tx *sql.Tx) error {
	insert, err := tx.Prepare("INSERT OR IGNORE INTO questions VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)")
	if err != nil {
		return err
	}
	defer insert.Close()
	for _, q := range b.Questions {
		facts, _ := json.Marshal(q.Facts) // strings always encode
		problems, _ := json.Marshal(q.Problems)
		if _, err := insert.Exec(q.At.UnixNano(), b.Run, q.Via, q.Caller.ID, q.Caller.Handle, q.Level, q.Text, q.Kind, q.Picked,
			string(facts), string(problems), q.Cause, q.Wait, q.Usage.Prompt, q.Usage.Completion); err != nil {
			return err
		}
	}
	for _, n := range b.Notes {
		if _, err := tx.Exec("INSERT OR IGNORE INTO notes VALUES (?,?,?,?,?)", n.At.UnixNano(), b.Run, n.Caller.ID, n.Caller.Handle, n.Text); err != nil {
			return err
		}
	}
	return nil
}

// Questions returns what was asked since a moment, oldest first.
func (s *Store) Questions(ctx context.Context, since time.Time) (all []Question, err error) {
	if err := s.takeInSpooled(ctx); err != nil {
		return nil, err
	}
	err = s.use(ctx, func(db *sql.DB) error {
		rows, err := db.Query(`SELECT at, via, caller, handle, level, question, kind, picked, facts, problems, cause, wait,
			prompt_tokens, completion_tokens FROM questions WHERE at >= ? ORDER BY at`, nanos(since))
		all, err = collect(rows, err, scanQuestion)
		return err
	})
	return all, err
}

func scanQuestion(rows *sql.Rows) (q Question, err error) {
	var at int64
	var facts, problems sql.RawBytes
	if err := rows.Scan(&at, &q.Via, &q.Caller.ID, &q.Caller.Handle, &q.Level, &q.Text, &q.Kind, &q.Picked, &facts, &problems,
		&q.Cause, &q.Wait, &q.Usage.Prompt, &q.Usage.Completion); err != nil {
		return q, err
	}
	q.At = time.Unix(0, at)
	return q, errors.Join(json.Unmarshal(facts, &q.Facts), json.Unmarshal(problems, &q.Problems))
}

// Notes returns the notes left since a moment, oldest first.
func (s *Store) Notes(ctx context.Context, since time.Time) (all []Note, err error) {
	if err := s.takeInSpooled(ctx); err != nil {
		return nil, err
	}
	err = s.use(ctx, func(db *sql.DB) error {
		rows, err := db.Query("SELECT at, caller, handle, text FROM notes WHERE at >= ? ORDER BY at", nanos(since))
		all, err = collect(rows, err, func(rows *sql.Rows) (n Note, err error) {
			var at int64
			err = rows.Scan(&at, &n.Caller.ID, &n.Caller.Handle, &n.Text)
			n.At = time.Unix(0, at)
			return n, err
		})
		return err
	})
	return all, err
}

// nanos is a moment as stored. The zero time is before everything.
func nanos(moment time.Time) int64 {
	if moment.Unix() < 0 {
		return 0
	}
	return moment.UnixNano()
}

// Asked counts a caller's questions since a moment.
func (s *Store) Asked(ctx context.Context, caller Caller, since time.Time) (n int, err error) {
	err = s.use(ctx, func(db *sql.DB) error {
		return db.QueryRow("SELECT count(*) FROM questions WHERE at >= ? AND caller = ? AND (caller != '' OR handle = ?)",
			nanos(since), caller.ID, caller.Handle).Scan(&n)
	})
	return n, err
}
