package store

import (
	"context"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"
)

// maxLockWait bounds a wait for the database when the context does not.
const maxLockWait = 10 * time.Second

// use runs work, and again while the database is locked, until the context ends. It tries at least once.
func (s *Store) use(ctx context.Context, work func(*sql.DB) error) error {
	ctx, stop := context.WithTimeout(ctx, maxLockWait)
	defer stop()
	for {
		db, err := s.open()
		if err == nil {
			err = work(db)
		}
		// The driver's error type exists only in builds with cgo, so its text is tested.
		switch {
		case err == nil:
			return nil
		case strings.Contains(err.Error(), "is locked"):
			select {
			case <-time.After(rand.N(20 * time.Millisecond)):
				continue
			case <-ctx.Done():
			}
		case strings.Contains(err.Error(), "not a database"), strings.Contains(err.Error(), "malformed"):
			err = fmt.Errorf("%w: %w", ErrDamaged, err)
		}
		return fmt.Errorf("%s: %w", s.dir.Path(FileName), err)
	}
}

// durability says what a commit outlasts.
type durability string

const (
	quickly durability = "NORMAL" // a killed process
	durably durability = "FULL"   // a power cut too, at the cost of a wait for the disk
)

func (s *Store) write(ctx context.Context, work func(*sql.Tx) error) error {
	return s.use(ctx, func(db *sql.DB) error { return transact(db, quickly, work) })
}

func (s *Store) writeDurably(ctx context.Context, work func(*sql.Tx) error) error {
	return s.use(ctx, func(db *sql.DB) error { return transact(db, durably, work) })
}

func transact(db *sql.DB, how durability, work func(*sql.Tx) error) error {
	ctx := context.Background() // a commit that has begun is not given up
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	if _, err := conn.ExecContext(ctx, "PRAGMA synchronous = "+string(how)); err != nil {
		return err
	}
	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // the first error is the one to report
		return err
	}
	return tx.Commit()
}

// collect reads every row of a query.
func collect[T any](rows *sql.Rows, err error, scan func(*sql.Rows) (T, error)) ([]T, error) {
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		next, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, next)
	}
	return all, rows.Err()
}

// nanos is a moment as stored. The zero time is before everything.
func nanos(moment time.Time) int64 {
	if moment.Unix() < 0 {
		return 0
	}
	return moment.UnixNano()
}
