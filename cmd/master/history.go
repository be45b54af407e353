package main

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/desk"
	"bbs.example/master/internal/store"
)

// history is a board with what was asked of it lately.
type history struct {
	*desk.Desk
	days      int
	since     time.Time
	questions []store.Question
	notes     []store.Note
}

func (f *boardFlags) openHistory(command *cobra.Command, days uint) (*history, error) {
	stored, err := f.openStore()
	if err != nil {
		return nil, err
	}
	defer stored.Close()
	h := &history{}
	if h.Desk, err = f.open(command.ErrOrStderr(), false); err != nil {
		return nil, err
	}
	const longest = 3660
	year, month, day := time.Now().In(h.Settings.Zone).Date()
	h.days = int(min(max(days, 1), longest))
	h.since = time.Date(year, month, day+1-h.days, 0, 0, 0, 0, h.Settings.Zone)
	if h.questions, err = stored.Questions(command.Context(), h.since); err == nil {
		h.notes, err = stored.Notes(command.Context(), h.since)
	}
	if err != nil {
		return nil, errors.Join(err, h.Close())
	}
	return h, nil
}
