// Package desk puts a board in front of callers: it limits their rate, bounds their wait and records what they ask.
// Doors, servers and ask all go through it.
package desk

import (
	"errors"
	"io/fs"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"bbs.example/master"
	"bbs.example/master/character"
	"bbs.example/master/internal/art"
	"bbs.example/master/internal/limit"
	"bbs.example/master/internal/settings"
	"bbs.example/master/internal/state"
	"bbs.example/master/internal/store"
)

// Config says how to open a desk.
type Config struct {
	Files       fs.FS
	Board       master.Config
	Settings    settings.Board
	State       state.Dir // empty for a board that writes nothing
	Remark      string    // shown under the header
	NoPhrasings bool      // the model is asked every time
	Log         *slog.Logger
}

// Desk is a board open for callers.
type Desk struct {
	Board    *master.Board
	Settings settings.Board
	// OnAnswer, if set before the first question, is told of every answer.
	OnAnswer func(via string, answer master.Answer, wait time.Duration)

	config   Config
	store    *store.Store    // nil with no state folder
	recorder *store.Recorder // nil if nothing is recorded
	turns    *limit.Callers
	headers  atomic.Pointer[[]art.Picture]

	casting    sync.Mutex
	characters map[string]*character.Character
}

// Open opens the board. A state folder that cannot be used is no error: callers still get answers, and the log says why.
func Open(config Config) (*Desk, error) {
	d := &Desk{Settings: config.Settings, config: config, turns: limit.PerMinute(config.Settings.Callers.Rate), characters: map[string]*character.Character{}}
	config.Board.Logger = config.Log
	if config.State != "" {
		d.store = store.New(config.State)
		config.Board.Shared, config.Board.Store = config.State.Shared(), d.store
		if !config.NoPhrasings {
			config.Board.Phrasings = d.store
		}
	}
	var err error
	if d.Board, err = master.Open(config.Files, config.Board); err != nil {
		return nil, err
	}
	if name := config.Settings.Character; name != "" {
		if _, err := d.Character(name); err != nil {
			return nil, errors.Join(err, d.Close())
		}
	}
	if days := config.Settings.RetentionDays; d.store != nil && days > 0 {
		const longest = 100 * 365
		d.recorder = d.store.Record(time.Duration(min(days, longest))*24*time.Hour, config.Log)
	}
	d.loadHeaders()
	return d, nil
}

// GetReady warms the model, and has it prepare phrasings in idle time. It returns at once.
func (d *Desk) GetReady() {
	if d.Settings.Character != "" || d.Board.Model() == nil {
		return
	}
	if !d.Settings.Cold {
		d.warm()
	}
	if !d.Settings.Unprepared {
		d.Board.PrepareWhenIdle(func() (release func()) {
			release, _ = d.config.State.TryLock("phrasing") // a folder that cannot be locked could keep none
			return release
		})
	}
}

// warm readies the model for the first question, unless another process has lately done so.
func (d *Desk) warm() {
	const event, lasts = "warmed", 5 * time.Minute
	if dir := d.config.State; dir != "" {
		if time.Since(dir.Marked(event)).Abs() < lasts {
			return
		}
		dir.Mark(event)
	}
	d.Board.Warm()
}

// Reload reads the board's facts, persona, headers and characters again. What cannot be read stays as it was.
func (d *Desk) Reload() error {
	if err := d.Board.Reload(); err != nil {
		return err
	}
	d.loadHeaders()
	return d.reloadCharacters()
}

// Close writes what is still to be recorded.
func (d *Desk) Close() error {
	err := d.Board.Close()
	for _, c := range d.characters {
		err = errors.Join(err, c.Close())
	}
	if d.recorder != nil {
		d.recorder.Close()
	}
	if d.store != nil {
		err = errors.Join(err, d.store.Close())
	}
	return err
}
