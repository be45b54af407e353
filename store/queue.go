package store

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"bbs.example/master/door"
)

// queue writes questions in the background, so that no caller waits on the database.
type queue struct {
	mu        sync.Mutex
	waiting   []door.Question
	isRunning bool
	hurry     context.CancelFunc // of the running writer
	writer    sync.WaitGroup
}

// lockPatience is how long records wait for a locked database before they are spooled to a file.
const lockPatience = 2 * time.Second

// KeepQuestion implements door.Records.
func (s *Store) KeepQuestion(question door.Question) {
	q := &s.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	question.At = cmp.Or(question.At, time.Now())
	q.waiting = append(q.waiting, question)
	if q.isRunning {
		return
	}
	ctx, hurry := context.WithCancel(context.Background())
	q.isRunning, q.hurry = true, hurry
	q.writer.Go(func() {
		defer hurry()
		for taken := q.take(); taken != nil; taken = q.take() { // what comes meanwhile shares the next transaction
			if err := s.keep(ctx, newBatch(taken, nil)); err != nil {
				s.log.Error(
					"the store cannot be written, and questions are lost", "questions", len(taken), "cause", err,
				)
			}
		}
	})
}

// take ends the writer's run if nothing is waiting.
func (q *queue) take() []door.Question {
	q.mu.Lock()
	defer q.mu.Unlock()
	taken := q.waiting
	q.waiting, q.isRunning = nil, taken != nil
	return taken
}

// close gives a locked database only a moment, so that a door frees its node.
func (q *queue) close() {
	q.mu.Lock()
	hurry := q.hurry
	q.mu.Unlock()
	if hurry != nil {
		defer time.AfterFunc(lockPatience/2, hurry).Stop()
	}
	q.writer.Wait()
}

// keep puts records in the database, or else beside it.
func (s *Store) keep(ctx context.Context, records *batch) error {
	ctx, stop := context.WithTimeout(ctx, lockPatience)
	defer stop()
	err := s.writeWithSpooled(ctx, records)
	if err == nil {
		return nil
	}
	if spoolErr := s.spool(records); spoolErr != nil {
		return errors.Join(err, spoolErr)
	}
	s.log.Warn("the store cannot be written; records wait beside it", "records", records.size(), "cause", err)
	return nil
}
