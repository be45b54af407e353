// Package store is a board's SQLite database. Any number of processes may use it at once.
package store

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"time"

	_ "github.com/mattn/go-sqlite3" // the driver

	"bbs.example/master/internal/state"
)

// FileName is the database in the state folder.
const FileName = "master.db"

//go:embed schema_1.sql
var schema1 string

// migrations[n] takes the schema from version n to the next. A released one never changes.
var migrations = []string{schema1}

// Store opens its database at first use, and again after a failure, so a board starts whatever state that is in.
type Store struct {
	dir state.Dir

	opening sync.Mutex
	db      *sql.DB
}

// New returns the store of a state folder.
func New(dir state.Dir) *Store { return &Store{dir: dir} }

// Close closes the database.
func (s *Store) Close() error {
	s.opening.Lock()
	defer s.opening.Unlock()
	if s.db == nil {
		return nil
	}
	return s.db.Close()
}

func (s *Store) open() (*sql.DB, error) {
	s.opening.Lock()
	defer s.opening.Unlock()
	if s.db != nil {
		return s.db, nil
	}
	path, err := s.dir.Ensure(FileName)
	if err != nil {
		return nil, err
	}
	// SQLite's own wait for a lock cannot be cancelled, so it is short, and use does the rest.
	const options = "?_journal_mode=WAL&_txlock=immediate&_busy_timeout=50&_secure_delete=on"
	db, err := sql.Open("sqlite3", "file:"+(&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()+options)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(2)
	if err := migrate(db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s.db = db
	return db, nil
}

func migrate(db *sql.DB) error {
	var version int
	if err := db.QueryRow("PRAGMA user_version").Scan(&version); err != nil || version == len(migrations) {
		return err
	}
	return transact(db, func(tx *sql.Tx) error {
		if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil { // another process may have been first
			return err
		}
		if version > len(migrations) {
			return fmt.Errorf("its format is version %d, and this program knows up to %d; upgrade master", version, len(migrations))
		}
		_, err := tx.Exec(strings.Join(migrations[version:], "\n") + fmt.Sprintf("PRAGMA user_version = %d", len(migrations)))
		return err
	})
}

func transact(db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // the first error is the one to report
		return err
	}
	return tx.Commit()
}

// maxLockWait bounds a wait for the database when the context does not.
const maxLockWait = 10 * time.Second

// use runs work, and again while the database is locked, until the context ends. It tries at least once.
func (s *Store) use(ctx context.Context, work func(*sql.DB) error) error {
	ctx, stop := context.WithTimeout(ctx, maxLockWait)
	defer stop()
	for {
		db, err := s.open()
		if err == nil {
			if err = work(db); err == nil {
				return nil
			}
		}
		// The driver's error type exists only in builds with cgo, so its text is tested.
		if strings.Contains(err.Error(), "is locked") {
			select {
			case <-time.After(rand.N(20 * time.Millisecond)):
				continue
			case <-ctx.Done():
			}
		}
		return fmt.Errorf("%s: %w", s.dir.Path(FileName), err)
	}
}

func (s *Store) write(ctx context.Context, work func(*sql.Tx) error) error {
	return s.use(ctx, func(db *sql.DB) error { return transact(db, work) })
}

// Check reports whether the database can be written and is sound.
func (s *Store) Check(ctx context.Context) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		var verdict string
		if err := tx.QueryRow("PRAGMA quick_check(1)").Scan(&verdict); err != nil || verdict == "ok" {
			return err
		}
		return errors.New("it is damaged, and can be deleted at the cost of its records: " + verdict)
	})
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
