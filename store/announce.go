package store

import (
	"context"
	"database/sql"
	"time"

	"bbs.example/master/door"
)

// retryDelays are the waits after each failure. A note that still fails is left for the next Announce.
var retryDelays = []time.Duration{time.Second, 5 * time.Second, 30 * time.Second, 2 * time.Minute}

// lookAgain is how soon an announcer that waits to retry finds a new note.
const lookAgain = 500 * time.Millisecond

// Unannounced lists the open notes that the sysop has not been told of.
func (s *Store) Unannounced(ctx context.Context) ([]door.Note, error) {
	if err := s.takeInSpooled(ctx); err != nil {
		return nil, err
	}
	return s.notesWhere(ctx, "announced = 0 AND closed = 0 AND id > ?", sql.Named("", 0))
}

// Announce implements door.Records.
func (s *Store) Announce(ctx context.Context, tell func(door.Note) error) error {
	if waiting, err := s.Unannounced(ctx); len(waiting) == 0 {
		return err
	}
	// Whoever keeps the lock for longer than this is still at work, and looks again before leaving.
	brief, stop := context.WithTimeout(ctx, 4*lookAgain)
	defer stop()
	unlock, err := s.dir.LockAny(brief, "announce")
	if err != nil && brief.Err() != nil {
		return nil
	} else if err != nil {
		return err
	}
	defer unlock()
	a := announcer{store: s, tell: tell, failures: map[int64]failure{}}
	for {
		hasMore, err := a.round(ctx)
		if err != nil || !hasMore {
			return err
		}
		select {
		case <-time.After(lookAgain):
		case <-ctx.Done():
			return nil
		}
	}
}

type announcer struct {
	store    *Store
	tell     func(door.Note) error
	failures map[int64]failure // by note
}

type failure struct {
	count int
	last  time.Time
}

// round tells of each note that is due, and reports whether another look is needed.
func (a *announcer) round(ctx context.Context) (hasMore bool, err error) {
	waiting, err := a.store.Unannounced(ctx)
	for _, note := range waiting {
		failed := a.failures[note.ID]
		if failed.count > len(retryDelays) || ctx.Err() != nil {
			continue
		}
		hasMore = true
		if failed.count > 0 && time.Since(failed.last) < retryDelays[failed.count-1] {
			continue
		}
		if cause := a.tell(note); cause != nil {
			a.failures[note.ID] = failure{failed.count + 1, time.Now()}
			a.store.log.Warn("on_note failed, and will be tried again", "note", note.ID, "cause", cause)
		} else if err := a.store.markAnnounced(context.WithoutCancel(ctx), note.ID); err != nil {
			return false, err
		}
	}
	return hasMore, err
}

func (s *Store) markAnnounced(ctx context.Context, id int64) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE notes SET announced = ? WHERE id = ?", nanos(time.Now()), id)
		return err
	})
}
