// Package master is the help character of a bulletin board.
//
// A caller asks; at most two of the board's facts are picked; a language model may phrase them; the reply is checked
// against the facts, and the first fact is shown word for word if anything is amiss. It works with no model,
// needs no cgo, and reads no environment.
package master

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"bbs.example/master/live"
	"bbs.example/master/llm"
	"bbs.example/master/meaning"
	"bbs.example/master/settings"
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
	// BarCache is a path, beside which it is kept how sure a fact must be on this board. Without one, that is
	// measured when a question first turns on it, which takes some milliseconds.
	BarCache string
	// IndexCache is a path such as state/facts, beside which the parsed facts and their index are kept.
	// With it, a large board opens several times as fast. The files are never stale, and may be deleted.
	IndexCache string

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

func (c Config) cacheFile(kind string) string {
	if c.IndexCache == "" {
		return ""
	}
	return c.IndexCache + "." + kind
}

// Board answers callers' questions. It is safe for concurrent use.
type Board struct {
	fsys      fs.FS // nil for a board that New made
	atStart   *settings.Board
	config    Config
	model     llm.Model // nil if there is none
	modelName string    // tells its phrasings from another's
	paid      bool
	callers   callers
	searching chan struct{} // bounds the memory that a crowd of callers takes
	log       *slog.Logger

	loading sync.Mutex
	current atomic.Pointer[snapshot]

	open            context.Context // ends at Close
	startRefreshing func()
	stop            context.CancelFunc
	background      sync.WaitGroup
}

// Open is Read and New, for a board that can be reloaded.
func Open(fsys fs.FS, config Config) (*Board, error) {
	contents, err := Read(fsys, config)
	if err != nil {
		return nil, err
	}
	b, err := New(contents, config)
	if err != nil {
		return nil, err
	}
	b.fsys = fsys
	return b, nil
}

// New makes a board of some contents, which must not be changed afterwards.
// It never waits on the network: live sources are fetched in the background, until Close.
// A source that the settings name by an absolute path is read from the machine, and not from Contents.Files.
func New(contents Contents, config Config) (*Board, error) {
	contents, err := contents.completed()
	if err != nil {
		return nil, err
	}
	b := &Board{
		config: config, atStart: &contents.Settings, model: config.Model, callers: callers{shared: config.Shared},
		log:       cmp.Or(config.Logger, slog.New(slog.DiscardHandler)),
		searching: make(chan struct{}, 2*runtime.GOMAXPROCS(0)),
	}
	if b.model == nil {
		wanted := contents.Settings.ModelUnder(config.LLM, config.Getenv)
		b.model, err = llm.Open(wanted, llm.Policy{Shared: config.Shared, Optional: true, Logger: b.log})
		if err != nil {
			return nil, err
		}
		b.modelName = fmt.Sprint(wanted.URL, wanted.Provider, wanted.Model, wanted.Options)
		b.paid = wanted.Paid()
	}
	b.open, b.stop = context.WithCancel(context.Background())
	b.startRefreshing = sync.OnceFunc(func() { b.background.Go(func() { b.keepFresh(b.open) }) })
	b.publish(b.newSnapshot(contents))
	return b, nil
}

// Reload is Read and Replace, for a board that Open made.
func (b *Board) Reload() error {
	if b.fsys == nil {
		return errors.New("this board was not opened from files; give Replace its new contents")
	}
	contents, err := Read(b.fsys, b.config)
	if err != nil {
		return err
	}
	return b.Replace(contents)
}

// Replace gives the board new contents, while questions go on being answered. After an error the board is as it was.
// The models stay the ones that it began with; the log names each changed setting that needs a restart.
func (b *Board) Replace(contents Contents) error {
	contents, err := contents.completed()
	if err != nil {
		return err
	}
	b.loading.Lock()
	defer b.loading.Unlock()
	b.publish(b.newSnapshot(contents))
	if names := contents.Settings.NeedRestart(b.atStart); names != nil {
		b.log.Warn("these changed settings need a restart", "settings", strings.Join(names, ", "))
	}
	return nil
}

// Contents is what the board knows now, without its live facts. It must not be changed.
func (b *Board) Contents() *Contents { return &b.current.Load().contents }

func (b *Board) publish(s *snapshot) {
	for _, warning := range s.persona.Warnings() {
		b.log.Warn(warning.String())
	}
	s.keeper = b.newKeeper(s)
	b.current.Store(b.indexed(s))
	if len(s.settings.Live)+len(b.config.Feeds) > 0 {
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
