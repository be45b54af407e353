// Package store keeps a board's state in a folder, in SQLite: questions and notes, live facts,
// phrasings and NPCs' personas.
// Any number of processes may use one folder at once, and master's commands read what a program has recorded there.
//
// A Store is a door.Records, a master.Phrasings, a live.Store and an npc.Store. It is the only package that needs cgo.
package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"sync"

	"bbs.example/master"
	"bbs.example/master/internal/files/state"
)

// FileName is the database in the state folder.
const FileName = "master.db"

// Store opens its database at first use, and again after a failure, so a board starts whatever state that is in.
// It is safe for concurrent use.
type Store struct {
	dir   state.Dir
	log   *slog.Logger
	queue queue

	opening sync.Mutex
	db      *sql.DB
}

// New returns the store of a state folder, which is made when it is first needed. The logger may be nil.
func New(dir string, logger *slog.Logger) *Store {
	return &Store{dir: state.Dir(dir), log: cmp.Or(logger, slog.New(slog.DiscardHandler))}
}

// Attach returns a board's configuration with all that the board can keep or share in this store.
func (s *Store) Attach(config master.Config) master.Config {
	config.Store, config.Phrasings = s, s
	config.Shared = s.dir.Shared()
	config.MeaningCache = s.dir.Path("facts.vectors")
	config.BarCache = s.dir.Path("facts.bars")
	config.IndexCache = s.dir.Path("facts")
	return config
}

// Close writes the questions that are still waiting, and closes the database.
func (s *Store) Close() error {
	s.queue.close()
	s.opening.Lock()
	defer s.opening.Unlock()
	if s.db == nil {
		return nil
	}
	return s.db.Close()
}

// ErrDamaged says that the database is not sound. Callers still get answers, and their records wait beside it.
var ErrDamaged = errors.New("the database is damaged")

// Check reports whether the database can be written and is sound.
func (s *Store) Check(ctx context.Context) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		var verdict string
		if err := tx.QueryRow("PRAGMA quick_check(1)").Scan(&verdict); err != nil {
			return err
		}
		if verdict != "ok" {
			return fmt.Errorf("%w: %s", ErrDamaged, verdict)
		}
		_, err := tx.Exec(
			fmt.Sprint("PRAGMA user_version = ", len(migrations)),
		) // a full disk shows only in a real write
		return err
	})
}
