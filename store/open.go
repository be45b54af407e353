package store

import (
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "github.com/mattn/go-sqlite3" // the driver

	"bbs.example/master/internal/files"
)

//go:embed schema_1.sql
var schema1 string

//go:embed schema_2.sql
var schema2 string

// migrations[n] takes the schema from version n to the next. A released one never changes.
var migrations = []string{schema1, schema2}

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
	options := "_journal_mode=WAL"
	if s.isShared() {
		if err := leaveWAL(path); err != nil {
			return nil, err
		}
		options = "_journal_mode=DELETE"
	}
	db, err := connect(path, options)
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

func (s *Store) exists() bool {
	_, err := os.Stat(s.dir.Path(FileName))
	return !errors.Is(err, fs.ErrNotExist)
}

func connect(path, options string) (*sql.DB, error) {
	// SQLite's own wait for a lock cannot be cancelled, so it is short, and use does the rest.
	const always = "?_txlock=immediate&_busy_timeout=50&_secure_delete=on&"
	return sql.Open("sqlite3", "file:"+(&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()+always+options)
}

const sharedMark = "network"

// isShared reports whether several machines may use the folder. SQLite's write-ahead log needs shared memory,
// so they use a plain journal. The mark tells that to the file server, for which the folder is local.
func (s *Store) isShared() bool {
	if !s.dir.Marked(sharedMark).IsZero() {
		return true
	}
	if !files.IsOnNetwork(string(s.dir)) {
		return false
	}
	s.dir.Mark(sharedMark)
	return true
}

// leaveWAL takes in an earlier log without shared memory,
// which SQLite allows only to a process that has the file alone.
func leaveWAL(path string) error {
	db, err := connect(path, "_locking_mode=EXCLUSIVE")
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.Exec("PRAGMA journal_mode = DELETE")
	return err
}

func migrate(db *sql.DB) error {
	var version int
	if err := db.QueryRow("PRAGMA user_version").Scan(&version); err != nil || version == len(migrations) {
		return err
	}
	return transact(db, durably, func(tx *sql.Tx) error {
		if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil { // another process may have been first
			return err
		}
		if version > len(migrations) {
			return fmt.Errorf(
				"its format is version %d, and this program knows up to %d; upgrade master", version,
				len(migrations),
			)
		}
		_, err := tx.Exec(
			strings.Join(migrations[version:], "\n") + fmt.Sprint("PRAGMA user_version = ", len(migrations)),
		)
		return err
	})
}
