package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"bbs.example/master/door"
)

const questionColumns = `at, via, caller, handle, level, question, kind, picked, facts, problems, cause, wait,
	prompt_tokens, completion_tokens`

func (b *batch) insertQuestions(tx *sql.Tx) error {
	if len(b.Questions) == 0 {
		return nil
	}
	insert, err := tx.Prepare(
		"INSERT OR IGNORE INTO questions (run, " + questionColumns + ") VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
	)
	if err != nil {
		return err
	}
	defer insert.Close()
	for _, q := range b.Questions {
		facts, _ := json.Marshal(q.Facts) // strings always encode
		problems, _ := json.Marshal(q.Problems)
		_, err := insert.Exec(b.Run, q.At.UnixNano(), q.Via, q.Caller.ID, q.Caller.Handle, q.Level, q.Text, q.Kind,
			q.Picked, string(facts), string(problems), q.Cause, q.Wait, q.Usage.Prompt, q.Usage.Completion)
		if err != nil {
			return err
		}
	}
	return nil
}

// Questions returns what was asked since a moment, oldest first.
func (s *Store) Questions(ctx context.Context, since time.Time) (all []door.Question, err error) {
	if err := s.takeInSpooled(ctx); err != nil {
		return nil, err
	}
	err = s.use(ctx, func(db *sql.DB) error {
		const query = "SELECT " + questionColumns + " FROM questions WHERE at >= ? AND kind != ? ORDER BY at"
		rows, err := db.Query(query, nanos(since), door.Turn)
		all, err = collect(rows, err, scanQuestion)
		return err
	})
	return all, err
}

func scanQuestion(rows *sql.Rows) (q door.Question, err error) {
	var at int64
	var facts, problems sql.RawBytes
	err = rows.Scan(&at, &q.Via, &q.Caller.ID, &q.Caller.Handle, &q.Level, &q.Text, &q.Kind,
		&q.Picked, &facts, &problems, &q.Cause, &q.Wait, &q.Usage.Prompt, &q.Usage.Completion)
	if err != nil {
		return q, err
	}
	q.At = time.Unix(0, at)
	return q, errors.Join(json.Unmarshal(facts, &q.Facts), json.Unmarshal(problems, &q.Problems))
}

// CountQuestions implements door.Records. It leaves out what seems to be in the future, after the clock was set back.
func (s *Store) CountQuestions(ctx context.Context, caller door.Identity, since time.Time) (n int, err error) {
	err = s.use(ctx, func(db *sql.DB) error {
		return db.QueryRow("SELECT count(*) FROM questions WHERE at BETWEEN ? AND ? AND "+ofCaller,
			nanos(since), nanos(time.Now()), caller.ID, caller.Handle).Scan(&n)
	})
	return n, err
}

// ofCaller picks a caller's rows by id, or by handle if they have no id.
const ofCaller = "caller = ? AND (caller != '' OR handle = ?)"
