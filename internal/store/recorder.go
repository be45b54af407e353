package store

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"
)

// Recorder writes questions and notes in the background, so that no caller waits on the database.
type Recorder struct {
	store     *Store
	retention time.Duration
	log       *slog.Logger

	mu      sync.Mutex
	waiting batch
	last    time.Time

	wake      chan struct{}
	closing   chan struct{}
	done      chan struct{}
	impatient context.CancelFunc
}

// lockPatience is how long records wait for a locked database before they are spooled to a file.
const lockPatience = 2 * time.Second

// Record starts a recorder, which also erases what is older than retention. Close it before the store.
func (s *Store) Record(retention time.Duration, log *slog.Logger) *Recorder {
	ctx, impatient := context.WithCancel(context.Background())
	r := &Recorder{
		store: s, retention: retention, log: log, waiting: batch{Run: rand.Int64()},
		wake: make(chan struct{}, 1), closing: make(chan struct{}), done: make(chan struct{}), impatient: impatient,
	}
	go r.run(ctx)
	return r
}

// Question records a question as asked now.
func (r *Recorder) Question(question Question) {
	r.add(func(now time.Time) {
		question.At = now
		r.waiting.Questions = append(r.waiting.Questions, question)
	})
}

// Note records a note as left now.
func (r *Recorder) Note(note Note) {
	r.add(func(now time.Time) {
		note.At = now
		r.waiting.Notes = append(r.waiting.Notes, note)
	})
}

// add gives each record a moment of its own, as the moment is its key.
func (r *Recorder) add(record func(now time.Time)) {
	r.mu.Lock()
	r.last = time.Unix(0, max(time.Now().UnixNano(), nanos(r.last)+1))
	record(r.last)
	r.mu.Unlock()
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

// Close writes what is waiting. It gives a locked database only a moment, so that a door frees its node.
func (r *Recorder) Close() {
	defer time.AfterFunc(lockPatience/2, r.impatient).Stop()
	close(r.closing)
	<-r.done
	r.impatient()
}

func (r *Recorder) run(ctx context.Context) {
	defer close(r.done)
	const gathering = 20 * time.Millisecond // a busy server's records share a transaction
	hourly := time.NewTicker(time.Hour)
	defer hourly.Stop()
	for {
		select {
		case <-r.wake:
			r.flush(ctx)
			select {
			case <-time.After(gathering):
			case <-r.closing:
			}
		case <-hourly.C:
			r.save(ctx, &batch{})
		case <-r.closing:
			r.flush(ctx)
			return
		}
	}
}

func (r *Recorder) flush(ctx context.Context) {
	r.mu.Lock()
	taken := r.waiting
	r.waiting = batch{Run: taken.Run}
	r.mu.Unlock()
	if taken.size() > 0 {
		r.save(ctx, &taken)
	}
}

func (r *Recorder) save(ctx context.Context, records *batch) {
	ctx, stop := context.WithTimeout(ctx, lockPatience)
	defer stop()
	err := r.store.writeWithSpooled(ctx, func(tx *sql.Tx) error {
		return errors.Join(records.insert(tx), expire(tx, time.Now().Add(-r.retention)))
	})
	if err == nil {
		return
	}
	if spoolErr := r.store.spool(records); spoolErr != nil {
		r.log.Error("the store cannot be written, and records are lost", "records", records.size(), "cause", errors.Join(err, spoolErr))
		return
	}
	r.log.Warn("the store cannot be written; records wait beside it", "records", records.size(), "cause", err)
}
