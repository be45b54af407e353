package main

import (
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"bbs.example/master"
	"bbs.example/master/data"
)

// boardFlags choose the board that a command works on.
type boardFlags struct {
	dir, knowledge, persona string
	model                   modelFlags
	noMeaning               bool
}

func (f *boardFlags) add(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVarP(&f.dir, "board", "b", "", "the board's `folder` (default: a built-in demo)")
	flags.StringVar(&f.knowledge, "knowledge", "", "a knowledge `file` or folder, in place of the board's own")
	flags.StringVar(&f.persona, "persona", "", "a persona `file`, in place of the board's own")
	flags.BoolVar(&f.noMeaning, "no-meaning", false, "match by keywords alone")
	f.model.add(command)
}

func (f *boardFlags) isDemo() bool { return f.dir == "" && f.knowledge == "" }

func (f *boardFlags) config(log *slog.Logger) master.Config {
	config := master.Config{
		Dir: filepath.ToSlash(f.dir), Knowledge: filepath.ToSlash(f.knowledge), Persona: filepath.ToSlash(f.persona),
		LLM: f.model.settings(), Logger: log,
	}
	if f.isDemo() {
		config.Dir = demoDir
	}
	return config
}

// open opens the board for a command whose user reads standard error.
func (f *boardFlags) open(stderr io.Writer) (*master.Board, error) {
	if f.isDemo() {
		fmt.Fprintln(stderr, "master: this is a demo, the fictional Copper Kettle BBS; name your own with --board DIR")
	}
	return master.Open(localFiles{}, f.config(terminalLog(stderr)))
}

// terminalLog writes warnings without the time.
func terminalLog(stderr io.Writer) *slog.Logger {
	return slog.New(slog.NewTextHandler(stderr, &slog.HandlerOptions{
		ReplaceAttr: func(_ []string, attr slog.Attr) slog.Attr {
			if attr.Key == slog.TimeKey {
				return slog.Attr{}
			}
			return attr
		},
	}))
}

// demoDir is where localFiles has the starter board.
const demoDir = "<demo>"

// localFiles opens files by the paths that the user typed, so that errors name them the same way.
type localFiles struct{}

func (localFiles) Open(name string) (fs.File, error) {
	if within, ok := strings.CutPrefix(name, demoDir); ok {
		return data.Starter().Open(filepath.ToSlash(filepath.Join(".", within)))
	}
	return os.Open(name)
}
