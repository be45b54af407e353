// Package door puts a board in front of callers.
// It holds their conversations, limits their rate, bounds their wait and records what they ask.
//
// Talk runs a whole call on a terminal, over any io.ReadWriter. Begin gives the same conversation line by line,
// for a program that draws its own screen. The package needs no cgo.
package door

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"bbs.example/master"
	"bbs.example/master/character"
	"bbs.example/master/internal/line/art"
	"bbs.example/master/meaning"
	"bbs.example/master/settings"
)

// Config says how to open a door. The zero value records nothing.
type Config struct {
	// Records, if set, keeps questions and notes for as long as the board's settings say. A *store.Store is one.
	Records Records
	// Dir is where the settings' on_note program runs. By default that is where this program does.
	Dir string
	// Announce, if set, is called in place of running on_note in this process, whenever a note may be waiting for it.
	Announce func()
	// Remark is a line to show under the header.
	Remark string
	// Meaning and the caches are for the board's other characters, as in character.Config.
	Meaning      *meaning.Model
	MeaningCache string
	IndexCache   string
	// Logger gets warnings, with none of a caller's words. By default they are dropped.
	Logger *slog.Logger
}

// Door is a board that is open for callers.
// It is safe for concurrent use, and follows the board's settings as they change.
type Door struct {
	// OnAnswer, if set before the first call, is told of every answer.
	OnAnswer func(via string, answer master.Answer, wait time.Duration)

	board    *master.Board
	config   Config
	log      *slog.Logger
	rate     rateLimit
	noteRate rateLimit
	pictures atomic.Pointer[art.Headers]

	charactersLock sync.Mutex
	characters     map[string]*character.Character

	noteLeft   chan struct{}
	open       context.Context // ends at Close
	stop       context.CancelFunc
	background sync.WaitGroup
}

// New opens a door to a board. It fails only if the settings seat a character that cannot be read.
func New(board *master.Board, config Config) (*Door, error) {
	d := &Door{
		board: board, config: config, log: cmp.Or(config.Logger, slog.New(slog.DiscardHandler)),
		characters: map[string]*character.Character{}, noteLeft: make(chan struct{}, 1),
	}
	if err := d.checkSeat(); err != nil {
		return nil, err
	}
	d.loadPictures()
	d.open, d.stop = context.WithCancel(context.Background())
	if config.Records != nil {
		d.background.Go(d.expireHourly)
		d.background.Go(d.keepAnnouncing)
	}
	return d, nil
}

// Settings are the board's, as they are now. They must not be changed.
func (d *Door) Settings() *settings.Board { return &d.board.Contents().Settings }

// Reload reads the headers and characters again; call it after the board's own. What cannot be read stays as it was.
func (d *Door) Reload() error {
	d.loadPictures()
	d.expire()
	d.announceSoon()
	return errors.Join(d.reloadCharacters(), d.checkSeat())
}

// Close stops the door's work in the background. It closes neither the board nor the records.
func (d *Door) Close() (err error) {
	d.stop()
	d.background.Wait()
	d.charactersLock.Lock()
	defer d.charactersLock.Unlock()
	for _, c := range d.characters {
		err = errors.Join(err, c.Close())
	}
	return err
}
