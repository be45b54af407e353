package local

import (
	"context"
	"errors"
	"io"

	"bbs.example/master/door"
	"bbs.example/master/internal/local/detach"
)

// announcer is the door's Config.Announce. A door may end at any moment, so another process runs on_note for it.
func (b *Board) announcer() func() {
	switch {
	case !b.use.TakesNotes:
		return func() {}
	case b.use.Refreshing == InProcess:
		return nil
	}
	return func() {
		ctx, stop := context.WithTimeout(context.Background(), 0) // a locked database is left to that process
		defer stop()
		if waiting, err := b.Store.Unannounced(ctx); err == nil && len(waiting) == 0 {
			return
		}
		state := string(b.Place.StateDir())
		if err := detach.Start("notes", "announce", "--due", "--board", b.Place.Dir, "--state", state); err != nil {
			b.use.Log.Warn("on_note could not be started", "cause", err)
		}
	}
}

// ErrNoOnNote says that a board has no program to run for its notes.
var ErrNoOnNote = errors.New("board.yml has no on_note")

// Announcer runs the board's on_note. It reads the settings alone, so that a slip in the knowledge does not stop it.
func (p Place) Announcer(output io.Writer) (door.Announcer, error) {
	board, err := p.Settings()
	if err == nil && len(board.OnNote) == 0 {
		err = ErrNoOnNote
	}
	return door.Announcer{Settings: &board, Dir: p.Dir, Output: output}, err
}

// Announce runs on_note for each note that waits for it. Failures go to the board's log.
func (p Place) Announce(ctx context.Context) error {
	log := p.FileLog()
	announcer, err := p.Announcer(nil)
	if err != nil {
		log.Warn("notes could not be announced", "cause", err)
		return err
	}
	records, err := p.OpenStore(log)
	if err != nil {
		return err
	}
	defer records.Close() // every write has been committed
	return records.Announce(ctx, func(note door.Note) error { return announcer.Tell(ctx, note) })
}
