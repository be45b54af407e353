// Package desk puts a board in front of callers: it limits their rate, bounds their wait and records what they ask.
// Doors, servers and ask all go through it.
package desk

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"path"
	"sync"
	"sync/atomic"
	"time"

	"bbs.example/master"
	"bbs.example/master/character"
	"bbs.example/master/internal/art"
	"bbs.example/master/internal/files"
	"bbs.example/master/internal/limit"
	"bbs.example/master/internal/settings"
	"bbs.example/master/internal/state"
	"bbs.example/master/internal/store"
	"bbs.example/master/llm"
)

// Config says how to open a desk.
type Config struct {
	Files    fs.FS
	Board    master.Config
	Settings settings.Board
	State    state.Dir // empty for a board that writes nothing
	Remark   string    // shown under the header
	Log      *slog.Logger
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
		config.Board.Shared, config.Board.Store = config.State, d.store
		if config.Settings.RetentionDays > 0 { // a phrasing may hold a caller's words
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

// Warm readies the model for the first question, unless another process has lately done so.
func (d *Desk) Warm() {
	const event, lasts = "warmed", 5 * time.Minute
	if d.Settings.Cold || d.Settings.Character != "" || d.Board.Model() == nil {
		return
	}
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

// headerFiles are tried in order; the first that fits the screen is shown.
var headerFiles = []string{"header.ans", "header.asc", "header40.ans", "header40.asc"}

func (d *Desk) loadHeaders() {
	var pictures []art.Picture
	for _, name := range headerFiles {
		if d.config.Board.Dir == "" {
			break
		}
		content, err := files.Read(d.config.Files, path.Join(d.config.Board.Dir, name), art.MaxSize)
		if err == nil {
			pictures = append(pictures, art.Draw(content))
		} else if !errors.Is(err, fs.ErrNotExist) {
			d.config.Log.Warn("a header cannot be read", "cause", err)
		}
	}
	d.headers.Store(&pictures)
}

// Caller is who asks.
type Caller struct {
	store.Caller // recorded
	Via          string
	Level        int
	Key          string // what the rate limit knows the caller by; not recorded
}

// Turn uses one of the caller's turns, or says how long it is until the next.
func (d *Desk) Turn(caller Caller) (wait time.Duration) { return d.turns.Take(caller.Key) }

// Ask answers and records a question. The model has until the board's patience runs out.
func (d *Desk) Ask(ctx context.Context, caller Caller, question master.Question) master.Answer {
	if patience := d.Settings.Callers.Patience; patience > 0 {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeoutCause(ctx, patience, impatient(patience))
		defer stop()
	}
	start := time.Now()
	question.Level = caller.Level
	answer := d.Board.Ask(ctx, question)
	wait := time.Since(start)
	if d.OnAnswer != nil {
		d.OnAnswer(caller.Via, answer, wait)
	}
	if d.recorder != nil && answer.Question+question.Topic != "" {
		d.recorder.Question(record(caller, question, answer, wait))
	}
	return answer
}

func impatient(patience time.Duration) error {
	return fmt.Errorf("%w: no reply within %s", llm.ErrTimeout, patience)
}

func record(caller Caller, question master.Question, answer master.Answer, wait time.Duration) store.Question {
	r := store.Question{
		Via: caller.Via, Caller: caller.Caller, Level: caller.Level, Text: answer.Question, Kind: string(answer.Kind),
		Picked: len(answer.Facts) > 0 && answer.Facts[0].ID == question.Topic, Facts: []string{}, Problems: answer.Problems, Wait: wait, Usage: answer.Usage,
	}
	for _, fact := range answer.Facts {
		r.Facts = append(r.Facts, fact.ID)
	}
	if answer.Cause != nil {
		r.Cause = answer.Cause.Error()
	}
	return r
}
