package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"io/fs"
	mathrand "math/rand/v2"
	"os"

	"bbs.example/master/door"
)

// batch is records that are written together. As JSON it is a released format: add fields, and never rename one.
type batch struct {
	Run       int64 // with its moment, it names each record, so that writing a batch again changes nothing
	Questions []door.Question
	Notes     []door.Note
}

// newBatch gives each question a moment of its own.
func newBatch(questions []door.Question, notes []door.Note) *batch {
	taken := map[int64]bool{}
	for i := range questions {
		for taken[questions[i].At.UnixNano()] {
			questions[i].At = questions[i].At.Add(1)
		}
		taken[questions[i].At.UnixNano()] = true
	}
	return &batch{mathrand.Int64(), questions, notes}
}

func (b *batch) size() int { return len(b.Questions) + len(b.Notes) }

func (b *batch) insert(tx *sql.Tx) error {
	return errors.Join(b.insertQuestions(tx), b.insertNotes(tx))
}

// Records that the database would not take wait in files of this pattern, until any process next writes.
const spoolPattern = "waiting-*.json"

// maxSpooled keeps a database that stays broken from filling the disk.
const maxSpooled = 10_000

func (s *Store) find(pattern string) []string {
	names, _ := fs.Glob(os.DirFS(string(s.dir)), pattern) // the pattern is well formed
	return names
}

func (s *Store) spool(records *batch) error {
	room := maxSpooled
	if len(records.Notes) > 0 { // questions must not crowd them out
		room *= 2
	}
	if len(s.find(spoolPattern)) >= room {
		return errors.New("too many are waiting already")
	}
	return s.writeSpooled("waiting-"+rand.Text()+".json", records)
}

func (s *Store) writeSpooled(name string, records *batch) error {
	content, err := json.Marshal(records)
	if err != nil {
		return err
	}
	return s.dir.Publish(name, content)
}

// readSpooled is nil for a file that another process has just taken, or that a power cut has emptied.
func (s *Store) readSpooled(name string) *batch {
	var records batch
	if content, err := os.ReadFile(s.dir.Path(name)); err != nil || json.Unmarshal(content, &records) != nil {
		return nil
	}
	return &records
}

// writeWithSpooled writes records, after any that are spooled.
func (s *Store) writeWithSpooled(ctx context.Context, records *batch) error {
	spooled := s.find(spoolPattern)
	write := s.write
	if len(spooled) > 0 || len(records.Notes) > 0 {
		write = s.writeDurably
	}
	var taken []string
	err := write(ctx, func(tx *sql.Tx) error {
		taken = nil
		for _, name := range spooled {
			waiting := s.readSpooled(name)
			if waiting == nil {
				continue
			}
			if err := waiting.insert(tx); err != nil {
				return err
			}
			taken = append(taken, name)
		}
		return records.insert(tx)
	})
	if err == nil {
		for _, name := range taken {
			_ = os.Remove(s.dir.Path(name)) // one that stays is taken in again, which changes nothing
		}
	}
	return err
}

func (s *Store) takeInSpooled(ctx context.Context) error {
	if len(s.find(spoolPattern)) == 0 {
		return nil
	}
	return s.writeWithSpooled(ctx, &batch{})
}
