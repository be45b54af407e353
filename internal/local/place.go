// Package local opens a board that is kept on this machine: its files, its state folder and its meaning model.
package local

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path"
	"path/filepath"
	"strings"

	"bbs.example/master"
	"bbs.example/master/data"
	"bbs.example/master/internal/files"
	"bbs.example/master/internal/files/state"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/knowledge"
	"bbs.example/master/llm"
	"bbs.example/master/settings"
	"bbs.example/master/store"
)

// Place says where a board is. The zero value is the built-in demo, which writes nothing.
type Place struct {
	Dir                string
	Knowledge, Persona string // files in place of the folder's own
	State              string // by default "state", within Dir
	NoState            bool   // nothing is read from the state folder, or written to it
	Meaning            string // the meaning model's folder
	NoMeaning          bool
	LLM                llm.Settings // laid over board.yml
	Character          string       // in place of the one that board.yml seats

	// Home is the account's home folder, and Getenv looks up the tokens that the board names.
	Home   string
	Getenv func(name string) string
}

// DemoRemark says that the demo answers.
const DemoRemark = "This is a demo, the fictional Copper Kettle BBS. Name your own with --board DIR."

// demoDir is where Files has the demo.
const demoDir = "<demo>"

// Files is this machine's files, and the demo's.
type Files struct{}

// Open implements fs.FS.
func (Files) Open(name string) (fs.File, error) {
	if within, isDemo := strings.CutPrefix(name, demoDir); isDemo {
		return data.Starter().Open(path.Join(".", within))
	}
	return files.Machine{}.Open(name)
}

// IsDemo reports whether no board was named.
func (p Place) IsDemo() bool { return p.Dir == "" && p.Knowledge == "" }

// Folder is the board's folder within Files, or empty if single files were named.
func (p Place) Folder() string {
	if p.IsDemo() {
		return demoDir
	}
	return filepath.ToSlash(p.Dir)
}

// StateDir is empty for a board that writes nothing. A mistyped board gets none, so that no folder is made for it.
func (p Place) StateDir() state.Dir {
	if p.NoState {
		return ""
	}
	if _, err := os.Stat(p.Dir); p.State == "" && err == nil {
		return state.Dir(filepath.Join(p.Dir, "state"))
	}
	return state.Dir(p.State)
}

// ErrNoState is the error for a place with no state folder.
var ErrNoState = errors.New(
	"there are no records here; name a board's folder with --board, or its state folder with --state",
)

// OpenStore opens the state folder. Run as root, it first gives the board's owner whatever root has left there.
func (p Place) OpenStore(log *slog.Logger) (*store.Store, error) {
	dir := string(p.StateDir())
	if dir == "" {
		return nil, ErrNoState
	}
	if p.State == "" {
		if err := files.HandOver(dir); err != nil {
			log.Warn("the state folder is root's, and cannot be given to the board's owner", "cause", err)
		}
	}
	return store.New(dir, log), nil
}

// Settings reads board.yml alone, for work that a slip in the knowledge should not stop.
func (p Place) Settings() (settings.Board, error) {
	if p.Folder() == "" {
		return settings.Board{}.WithDefaults(), nil
	}
	if _, err := fs.ReadDir(Files{}, p.Folder()); err != nil {
		return settings.Board{}, fmt.Errorf("the board's folder: %w", err)
	}
	return settings.Load(Files{}, p.Folder())
}

// Read reads the board's files.
func (p Place) Read() (master.Contents, error) { return p.readFrom(Files{}, "") }

func (p Place) readFrom(fsys fs.FS, indexCache string) (master.Contents, error) {
	named := master.Config{
		Dir: p.Folder(), Knowledge: filepath.ToSlash(p.Knowledge), Persona: filepath.ToSlash(p.Persona),
		IndexCache: indexCache,
	}
	contents, err := master.Read(fsys, named)
	contents.Settings.Character = cmp.Or(p.Character, contents.Settings.Character)
	return contents, err
}

// EvalFile is the board's own, or the name that a new one would have.
func (p Place) EvalFile() (string, error) {
	found, err := yamlfile.Find(Files{}, cmp.Or(p.Folder(), "."), "eval")
	return cmp.Or(found, path.Join(p.Folder(), "eval.yml")), err
}

// Inputs lists what no output may replace besides the files that are known by their names.
func (p Place) Inputs(board *settings.Board) []string {
	inputs := []string{p.Knowledge, p.Persona, string(p.StateDir())}
	for _, source := range board.Live {
		if !source.Remote() {
			inputs = append(inputs, source.File(p.Folder()))
		}
	}
	if p.Dir != "" {
		own, _ := knowledge.Files(Files{}, p.Folder()) // opening the board reports the same
		inputs = append(inputs, own...)
	}
	return inputs
}

// BoardFileIn names a file that shows a folder to be a board, or is empty.
func BoardFileIn(dir string) string {
	for _, stem := range []string{"board", "knowledge", "persona", "eval"} {
		// Whoever uses the folder next reports one that cannot be read.
		if found, _ := yamlfile.Named(Files{}, filepath.ToSlash(dir), stem); len(found) > 0 {
			return path.Base(found[0])
		}
	}
	return ""
}
