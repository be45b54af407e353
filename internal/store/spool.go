package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
)

// Records that the database would not take wait in files of this pattern, until any process next writes.
const spoolPattern = "waiting-*.json"

// maxSpooled keeps a database that stays broken from filling the disk.
const maxSpooled = 10_000

func (s *Store) spooled() []string {
	names, _ := fs.Glob(os.DirFS(string(s.dir)), spoolPattern) // the pattern is well formed
	return names
}

func (s *Store) spool(records *batch) error {
	if records.size() == 0 {
		return nil
	}
	if len(s.spooled()) >= maxSpooled {
		return errors.New("too many are waiting already")
	}
	content, err := json.Marshal(records)
	if err != nil {
		return err
	}
	return s.dir.Publish("waiting-"+rand.Text()+".json", content)
}

// writeWithSpooled is write, with the spooled records going in first.
func (s *Store) writeWithSpooled(ctx context.Context, work func(*sql.Tx) error) error {
	var taken []string
	err := s.write(ctx, func(tx *sql.Tx) error {
		taken = nil
		for _, name := range s.spooled() {
			var records batch
			if content, err := os.ReadFile(s.dir.Path(name)); err != nil || json.Unmarshal(content, &records) != nil {
				continue // another process has just taken it, or a power cut emptied it
			}
			if err := records.insert(tx); err != nil {
				return err
			}
			taken = append(taken, name)
		}
		return work(tx)
	})
	if err == nil {
		for _, name := range taken {
			_ = os.Remove(s.dir.Path(name)) // one that stays is taken in again, which changes nothing
		}
	}
	return err
}

func (s *Store) takeInSpooled(ctx context.Context) error {
	if len(s.spooled()) == 0 {
		return nil
	}
	return s.writeWithSpooled(ctx, func(*sql.Tx) error { return nil })
}
