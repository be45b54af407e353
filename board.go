// Package master is the help character of a bulletin board.
//
// A caller asks; at most two of the board's facts are picked; a language model may phrase them; the reply is checked
// against the facts, and the first fact is shown word for word if anything is amiss. It works with no model,
// needs no cgo, and reads no environment.
package master

import (
	"io/fs"
	"log/slog"
	"sync"
	"sync/atomic"

	"bbs.example/master/llm"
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
	// Slots, if set, makes the limit on model requests, so that several boards or processes can share one.
	Slots func(n int) llm.Slots
	// Model, if set, is used in place of LLM.
	Model llm.Model

	// Logger gets warnings about files and the model. By default they are dropped.
	Logger *slog.Logger
}

// Board answers callers' questions. It is safe for concurrent use.
type Board struct {
	fsys   fs.FS
	config Config
	model  llm.Model // nil if there is none
	log    *slog.Logger

	loading sync.Mutex
	current atomic.Pointer[edition]
}

// Open reads a board. The error lists every problem of every file, each with its line.
func Open(fsys fs.FS, config Config) (*Board, error) {
	b := &Board{fsys: fsys, config: config, model: config.Model, log: config.Logger}
	if b.log == nil {
		b.log = slog.New(slog.DiscardHandler)
	}
	if err := b.Reload(); err != nil {
		return nil, err
	}
	if wanted := config.LLM.Or(b.current.Load().modelSettings()); b.model == nil && wanted.URL != "" {
		var err error
		if b.model, err = llm.New(wanted, config.Slots); err != nil {
			return nil, err
		}
	}
	return b, nil
}

// Reload reads the board's files again, while questions go on being answered. After an error the board is as it was.
// The model stays the one that Open chose.
func (b *Board) Reload() error {
	b.loading.Lock()
	defer b.loading.Unlock()
	next, err := load(b.fsys, b.config)
	if err != nil {
		return err
	}
	for _, warning := range next.persona.Warnings() {
		b.log.Warn(warning)
	}
	b.current.Store(next)
	return nil
}

// Name is the character's name, if the persona gives one.
func (b *Board) Name() string { return b.current.Load().persona.Name }

// Close releases what the board holds. Questions already asked are still answered.
func (b *Board) Close() error { return nil }
