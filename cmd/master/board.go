package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"bbs.example/master"
	"bbs.example/master/internal/desk"
	"bbs.example/master/internal/settings"
	"bbs.example/master/internal/state"
	"bbs.example/master/internal/store"
)

// boardFlags choose the board that a command works on.
type boardFlags struct {
	dir, knowledge, persona, state, meaning string
	character                               string
	model                                   modelFlags
	noMeaning                               bool
	noPhrasings                             bool
	noRefresh                               bool
	longLived                               bool // the process refreshes live sources itself
}

func (f *boardFlags) add(command *cobra.Command) {
	f.addFolders(command)
	flags := command.Flags()
	flags.StringVar(&f.knowledge, "knowledge", "", "a knowledge `file` or folder, in place of the board's own")
	flags.StringVar(&f.persona, "persona", "", "a persona `file`, in place of the board's own")
	flags.StringVar(&f.meaning, "meaning", "", "the meaning model's `folder` (default: where \"master model pull\" put it)")
	flags.BoolVar(&f.noMeaning, "no-meaning", false, "match by keywords alone")
	f.model.add(command)
}

func (f *boardFlags) addFolders(command *cobra.Command) {
	command.Flags().StringVarP(&f.dir, "board", "b", "", "the board's `folder`")
	command.Flags().StringVar(&f.state, "state", "", "the `folder` for the database, locks and log (default: state, in the board's)")
	_ = command.MarkFlagDirname("board") // these fail only for a flag that does not exist
	_ = command.MarkFlagDirname("state")
}

func (f *boardFlags) addCharacter(command *cobra.Command) {
	command.Flags().StringVar(&f.character, "character", "", "the `name` of a character in the board's characters folder, to talk with")
}

// settings reads board.yml, if a board was named.
func (f *boardFlags) settings() (settings.Board, error) {
	if f.folder() == "" {
		return settings.Default(), nil
	}
	return settings.Load(localFiles{}, f.folder())
}

const demoRemark = "This is a demo, the fictional Copper Kettle BBS. Name your own with --board DIR."

func (f *boardFlags) isDemo() bool { return f.dir == "" && f.knowledge == "" }

// folder is the board's folder within localFiles, or empty if single files were named.
func (f *boardFlags) folder() string {
	if f.isDemo() {
		return demoDir
	}
	return filepath.ToSlash(f.dir)
}

// stateDir is empty for a board that writes nothing. A mistyped board gets none, so that no folder is made for it.
func (f *boardFlags) stateDir() state.Dir {
	if _, err := os.Stat(f.dir); f.state == "" && err == nil {
		return state.Dir(filepath.Join(f.dir, "state"))
	}
	return state.Dir(f.state)
}

// openDesk opens the board, with its settings as adjust leaves them.
func (f *boardFlags) openDesk(log *slog.Logger, adjust func(*settings.Board)) (*desk.Desk, error) {
	config := desk.Config{
		Files: localFiles{}, State: f.stateDir(), Log: log, NoPhrasings: f.noPhrasings,
		Board: master.Config{Dir: f.folder(), Knowledge: filepath.ToSlash(f.knowledge), Persona: filepath.ToSlash(f.persona), LLM: f.model.settings(), Getenv: os.Getenv},
	}
	config.Settings, _ = f.settings() // opening the board reports the same error, with the other files'
	config.Settings.Character = cmp.Or(f.character, config.Settings.Character)
	if !f.longLived && config.State != "" && f.dir != "" {
		config.Board.Refresher = f.refresher(log)
	}
	if f.noRefresh {
		config.Board.Refresher = func() {}
	}
	if f.isDemo() {
		config.Remark = demoRemark
	}
	config.Board.Meaning, config.Board.MeaningCache = f.usableMeaning(config.Settings, log)
	config.Board.BarCache = f.barFile(config.Board.MeaningCache)
	adjust(&config.Settings)
	return desk.Open(config)
}

// open opens the board for a command whose user reads standard error, and will wait for the model.
func (f *boardFlags) open(stderr io.Writer, record bool) (*desk.Desk, error) {
	f.sayIfDemo(stderr)
	opened, err := f.openDesk(terminalLog(stderr), func(s *settings.Board) {
		if s.Callers.Patience = 0; !record {
			s.RetentionDays = 0
		}
	})
	if err != nil {
		return nil, err
	}
	const noticeable = 500
	if unread := opened.Board.Unread(); unread > noticeable {
		fmt.Fprintf(stderr, "Reading the meaning of %d new passages. This is done once; --no-meaning skips it.\n", unread)
	}
	opened.Board.AwaitMeaning(context.Background())
	return opened, nil
}

// inspect opens the board for a command that reports its faults itself. It logs, records and fetches nothing.
func (f *boardFlags) inspect() (*desk.Desk, error) {
	f.noRefresh = true
	return f.openDesk(slog.New(slog.DiscardHandler), func(s *settings.Board) { s.RetentionDays = 0 })
}

func (f *boardFlags) sayIfDemo(stderr io.Writer) {
	if !f.isDemo() {
		return
	}
	if boardFileIn(".") != "" {
		fmt.Fprintln(stderr, "This is a demo, and not the board in this folder. For that one, add: --board .")
	} else {
		fmt.Fprintln(stderr, demoRemark)
	}
}

func (f *boardFlags) openStore() (*store.Store, error) {
	if f.stateDir() == "" {
		return nil, errors.New("there are no records here; name a board's folder with --board, or its state folder with --state")
	}
	return store.New(f.stateDir()), nil
}
