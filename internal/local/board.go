package local

import (
	"cmp"
	"errors"
	"log/slog"
	"time"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/retrieve"
	"bbs.example/master/settings"
	"bbs.example/master/store"
)

// Refreshing says who fetches a board's live sources.
type Refreshing int

// The ways of refreshing.
const (
	// Detached has another process do what is due, as this one may end at any moment.
	Detached Refreshing = iota
	InProcess
	Never
)

// Use says what a board is opened for. The zero value records and logs nothing.
type Use struct {
	Log *slog.Logger
	// Records has questions and notes kept.
	Records bool
	// TakesNotes has on_note run for them, by whoever refreshes.
	TakesNotes bool
	// LastGood has the last good copy of a file stand in while it has a slip.
	LastGood    bool
	NoPhrasings bool // the model is asked every time
	Refreshing  Refreshing
	// Override, if set, changes the settings each time that they are read.
	Override func(*settings.Board)
}

// Board is an open board with its door.
type Board struct {
	*master.Board
	Door  *door.Door
	Store *store.Store // nil with no state folder
	Place Place
	// Slip is why last good files answer in place of the board's own, if they do.
	Slip error

	use Use
}

// Open opens the board. A state folder that cannot be used is no error: callers still get answers,
// and the log says why.
func (p Place) Open(use Use) (*Board, error) {
	use.Log = cmp.Or(use.Log, slog.New(slog.DiscardHandler))
	go retrieve.Warm()
	b := &Board{Place: p, use: use}
	b.Store, _ = p.OpenStore(use.Log) // nil if there is no folder
	contents, err := b.read(use.LastGood)
	if err == nil {
		err = b.start(contents)
	}
	if err != nil {
		return nil, errors.Join(err, b.Close())
	}
	if b.Slip != nil {
		use.Log.Error("a file has a slip, so its last good copy answers; master check finds it", "cause", b.Slip)
	}
	return b, nil
}

func (b *Board) read(mayUseCopy bool) (contents master.Contents, err error) {
	if b.keepsCopy() {
		contents, b.Slip, err = b.readOrRecall(mayUseCopy)
	} else {
		contents, err = b.Place.readFrom(Files{}, b.Place.indexCache())
	}
	if b.use.Override != nil {
		b.use.Override(&contents.Settings)
	}
	return contents, err
}

func (b *Board) start(contents master.Contents) (err error) {
	p, log := b.Place, b.use.Log
	config := master.Config{LLM: p.LLM, Getenv: p.Getenv, Logger: log, Refresher: b.refresher()}
	if b.Store != nil {
		config = b.Store.Attach(config)
	}
	if b.use.NoPhrasings {
		config.Phrasings = nil
	}
	config.Meaning, config.MeaningCache = p.usableMeaning(&contents.Settings, log)
	config.BarCache, config.IndexCache = p.barFile(config.MeaningCache), p.indexCache()
	if b.Board, err = master.New(contents, config); err != nil {
		return err
	}
	front := door.Config{Meaning: config.Meaning, MeaningCache: config.MeaningCache, Logger: log}
	front.Dir, front.Announce = p.Dir, b.announcer()
	front.IndexCache = config.IndexCache
	if b.Store != nil && b.use.Records {
		front.Records = b.Store
	}
	if p.IsDemo() {
		front.Remark = DemoRemark
	}
	b.Door, err = door.New(b.Board, front)
	return err
}

// Settings are the board's, as they are now.
func (b *Board) Settings() *settings.Board { return &b.Contents().Settings }

// Reload reads all the board's files again. What cannot be read stays as it was.
func (b *Board) Reload() error {
	contents, err := b.read(false)
	if err != nil {
		return err
	}
	if err := b.Replace(contents); err != nil {
		return err
	}
	return b.Door.Reload()
}

// GetReady warms the model, and has it prepare phrasings in idle time. It returns at once.
func (b *Board) GetReady() {
	if b.Model() == nil {
		return
	}
	if b.Settings().Character == "" && !b.Settings().Cold {
		b.warm()
	}
	b.PrepareWhenIdle(func() (release func()) {
		if b.Settings().Character == "" {
			release, _ = b.Place.StateDir().TryLock("phrasing") // a folder that cannot be locked could keep none
		}
		return release
	})
}

// warm readies the model for the first question, unless another process has lately done so.
func (b *Board) warm() {
	const event, lasts = "warmed", 5 * time.Minute
	if dir := b.Place.StateDir(); dir != "" {
		if time.Since(dir.Marked(event)).Abs() < lasts {
			return
		}
		dir.Mark(event)
	}
	b.Warm()
}

// Close writes what is still to be recorded.
func (b *Board) Close() error {
	var problems []error
	if b.Door != nil {
		problems = append(problems, b.Door.Close())
	}
	if b.Board != nil {
		problems = append(problems, b.Board.Close())
	}
	if b.Store != nil {
		problems = append(problems, b.Store.Close())
	}
	return errors.Join(problems...)
}
