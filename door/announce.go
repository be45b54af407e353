package door

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"time"

	"bbs.example/master/internal/text"
	"bbs.example/master/settings"
)

// announcement is what on_note reads on its standard input.
type announcement struct {
	ID       int64     `json:"id"`
	At       time.Time `json:"at"`
	Board    string    `json:"board"`
	Handle   string    `json:"handle"`
	Text     string    `json:"text"`
	Question string    `json:"question"`
	Summary  string    `json:"summary"` // all of it in one line, for a message
}

// Announcer runs a board's on_note program.
type Announcer struct {
	Settings *settings.Board
	Dir      string    // where the program runs; by default, where this one does
	Output   io.Writer // gets what it prints, which may quote the caller; by default that is dropped
}

// Tell runs the program for one note, and waits for it.
func (a Announcer) Tell(ctx context.Context, note Note) error {
	const patience = time.Minute
	from := cmp.Or(note.Caller.Handle, "a guest")
	said, err := json.Marshal(announcement{
		ID: note.ID, At: note.At.In(a.Settings.Zone), Board: a.Settings.Name,
		Handle: note.Caller.Handle, Text: note.Text, Question: note.Question,
		Summary: text.Line(fmt.Sprintf("Note %d from %s: %s", note.ID, from, note.Text)),
	})
	if err != nil {
		return err
	}
	ctx, stop := context.WithTimeout(ctx, patience)
	defer stop()
	program := a.Settings.OnNote
	command := exec.CommandContext(
		ctx,
		program[0],
		program[1:]...) //nolint:gosec // the sysop's own, with no caller's text
	command.Dir = a.Dir
	command.Stdin = bytes.NewReader(append(said, '\n'))
	command.Stdout, command.Stderr = a.Output, a.Output
	command.WaitDelay = time.Second // for a child of its own that keeps the pipes open
	err = command.Run()
	switch {
	case errors.Is(err, exec.ErrWaitDelay):
		return nil
	case err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded):
		return fmt.Errorf("%s did not end within %s", program[0], patience)
	}
	return err
}

// announceSoon never waits.
func (d *Door) announceSoon() {
	select {
	case d.noteLeft <- struct{}{}:
	default:
	}
}

// keepAnnouncing looks at the start too, and every few minutes, for notes that could not be announced before.
func (d *Door) keepAnnouncing() {
	const retry = 10 * time.Minute
	for {
		d.announce()
		select {
		case <-d.noteLeft:
		case <-time.After(retry):
		case <-d.open.Done():
			if len(d.noteLeft) > 0 {
				d.announce()
			}
			return
		}
	}
}

func (d *Door) announce() {
	if len(d.Settings().OnNote) == 0 || !d.keepsRecords() {
		return
	}
	if d.config.Announce != nil {
		d.config.Announce()
		return
	}
	err := d.config.Records.Announce(d.open, func(note Note) error {
		board := d.Settings() // a reload may have changed it since
		if len(board.OnNote) == 0 {
			return errors.New("on_note is no longer set")
		}
		const grace = 10 * time.Second // a program that is cut off by Close is run again, and may tell twice
		ctx, stop := context.WithCancel(context.Background())
		defer stop()
		defer context.AfterFunc(d.open, func() { time.AfterFunc(grace, stop) })()
		return Announcer{Settings: board, Dir: d.config.Dir}.Tell(ctx, note)
	})
	if err != nil && d.open.Err() == nil {
		d.log.Warn("notes could not be announced", "cause", err)
	}
}
