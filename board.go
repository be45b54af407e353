// Package master is the help character of a bulletin board.
//
// A caller asks; at most two of the board's facts are picked; a language model may phrase them; the reply is checked
// against the facts, and the first fact is shown word for word if anything is amiss. It works with no model,
// needs no cgo, and reads no environment.
package master

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"sync"
	"sync/atomic"

	"bbs.example/master/internal/settings"
	"bbs.example/master/live"
	"bbs.example/master/llm"
	"bbs.example/master/meaning"
)

// Config says how to open a board. The zero value opens the board at the root of the file system.
type Config struct {
	// Dir is the board's folder within the file system.
	Dir string
	// Knowledge and Persona name files within the file system to use in place of the folder's own.
	// With Knowledge and no Dir, no folder is read at all.
	Knowledge, Persona string

	// LLM says where the language model is, and overrides board.yml. With no URL in either, facts are shown as written.
	LLM llm.Settings
	// Shared, if set, has several boards or processes keep to one limit on model requests.
	Shared llm.Shared
	// Model, if set, is used in place of LLM.
	Model llm.Model
	// Phrasings, if set, keeps the model's replies for later callers who need the same sentences.
	Phrasings Phrasings

	// Meaning, if set, lets questions find facts that share no word with them.
	Meaning *meaning.Model
	// MeaningCache is the path of a file that keeps the facts' meanings. Without one they are worked out at each start.
	MeaningCache string
	// BarCache is the path of a file that keeps how sure a fact must be on this board. Without one, that is measured
	// when a question first turns on it, which takes some milliseconds.
	BarCache string

	// Feeds are live sources besides those of board.yml.
	Feeds []live.Feed
	// Store, if set, keeps live facts between runs, and shares them with other processes.
	Store live.Store
	// Refresher, if set, is called in place of fetching while a source is due, to have another process fill the Store.
	Refresher func()
	// Getenv looks up the tokens that live sources name, and ANTHROPIC_API_KEY. Pass os.Getenv to allow that.
	Getenv func(name string) string

	// Logger gets warnings about files and the model. By default they are dropped.
	Logger *slog.Logger
}

// Board answers callers' questions. It is safe for concurrent use.
type Board struct {
	fsys      fs.FS
	config    Config
	model     llm.Model // nil if there is none
	modelName string    // tells its phrasings from another's
	paid      bool
	callers   callers
	log       *slog.Logger

	loading     sync.Mutex
	keepingBars sync.Mutex
	current     atomic.Pointer[edition]

	open            context.Context // ends at Close
	startRefreshing func()
	stop            context.CancelFunc
	background      sync.WaitGroup
}

// Open reads a board. The error lists every problem of every file, each with its line.
// It never waits on the network: live sources are fetched in the background, until Close.
// A source that board.yml names by an absolute path is read from the machine, and not from fsys.
func Open(fsys fs.FS, config Config) (*Board, error) {
	b := &Board{fsys: fsys, config: config, model: config.Model, log: config.Logger, callers: callers{shared: config.Shared}}
	if b.log == nil {
		b.log = slog.New(slog.DiscardHandler)
	}
	first, err := load(fsys, config)
	if err != nil {
		return nil, err
	}
	if b.model == nil {
		wanted := first.settings.ModelUnder(config.LLM, config.Getenv)
		if b.model, err = settings.OpenModel(wanted, config.Shared, b.log); err != nil {
			return nil, err
		}
		b.modelName = fmt.Sprint(wanted.URL, wanted.Provider, wanted.Model, wanted.Options)
		b.paid = wanted.Paid()
	}
	b.open, b.stop = context.WithCancel(context.Background())
	b.startRefreshing = sync.OnceFunc(func() { b.background.Go(func() { b.keepFresh(b.open) }) })
	b.publish(first)
	return b, nil
}

// Reload reads the board's files again, while questions go on being answered. After an error the board is as it was.
// The model stays the one that Open chose.
func (b *Board) Reload() error {
	b.loading.Lock()
	defer b.loading.Unlock()
	next, err := load(b.fsys, b.config)
	if err == nil {
		b.publish(next)
	}
	return err
}

func (b *Board) publish(e *edition) {
	for _, warning := range e.persona.Warnings() {
		b.log.Warn(warning)
	}
	if old := b.current.Load(); old != nil {
		old.sense.stop()
	}
	e.keeper = b.newKeeper(e)
	e = e.indexed()
	e.keywordBar, e.sense = b.barOf(e, nil), b.newSense(e)
	b.current.Store(e)
	if len(e.settings.Live)+len(b.config.Feeds) > 0 {
		b.startRefreshing()
	}
}

// Model is the board's language model, behind its limits, or nil.
func (b *Board) Model() llm.Model {
	if b.model == nil {
		return nil
	}
	return forCallers{b.model, &b.callers}
}

// Close stops all work in the background, and waits for that. Questions are still answered.
func (b *Board) Close() error {
	b.stop()
	b.background.Wait()
	return nil
}
