package local

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"path/filepath"
	"strings"

	"bbs.example/master/meaning"
	"bbs.example/master/retrieve"
	"bbs.example/master/settings"
)

// meaningDirs are where the model is looked for, in order.
// Boards often start doors with no environment, so the XDG variables play no part.
func (p Place) meaningDirs() (dirs []string) {
	if dir := p.StateDir(); dir != "" {
		dirs = append(dirs, dir.Path("meaning"))
	}
	if p.Home != "" {
		dirs = append(dirs, filepath.Join(p.Home, ".local", "share", "master", "meaning"))
	}
	return dirs
}

// FindMeaning gives the model, if there is one, and the file for this board's vectors.
func (p Place) FindMeaning(board *settings.Board) (model *meaning.Model, cache string, err error) {
	if p.NoMeaning {
		return nil, "", nil
	}
	fromSettings := board.Meaning
	if fromSettings != "" && !filepath.IsAbs(fromSettings) {
		fromSettings = filepath.Join(p.Dir, fromSettings)
	}
	named, dirs := cmp.Or(p.Meaning, fromSettings), p.meaningDirs()
	if named != "" {
		dirs = []string{named}
	}
	for _, dir := range dirs {
		model, err := meaning.Open(dir)
		if err == nil {
			return model, p.vectorFile(dir), nil
		}
		if named != "" || !errors.Is(err, fs.ErrNotExist) {
			return nil, "", err
		}
	}
	return nil, "", nil
}

// usableMeaning is FindMeaning for a command that goes on without the model.
func (p Place) usableMeaning(board *settings.Board, log *slog.Logger) (model *meaning.Model, cache string) {
	model, cache, err := p.FindMeaning(board)
	if err != nil {
		log.Warn("questions are matched by keywords alone", "cause", err)
	}
	return model, cache
}

func (p Place) cachesInState() bool { return p.StateDir() != "" && p.Knowledge == "" }

// vectorFile is in the state folder. A board that has none keeps it with the model, by the path of its facts.
func (p Place) vectorFile(modelDir string) string {
	if p.cachesInState() {
		return p.StateDir().Path("facts.vectors")
	}
	facts := demoDir
	if p.Knowledge != "" {
		facts, _ = filepath.Abs(p.Knowledge) // any name serves
	}
	return filepath.Join(modelDir, "boards", fmt.Sprintf("%.8x.vectors", sha256.Sum256([]byte(facts))))
}

// barFile is in the state folder. A board that has none keeps it beside its vectors, if it has those.
func (p Place) barFile(vectorFile string) string {
	if p.cachesInState() {
		return p.StateDir().Path("facts.bars")
	}
	if vectorFile == "" {
		return ""
	}
	return strings.TrimSuffix(vectorFile, ".vectors") + ".bars"
}

func (p Place) indexCache() string {
	if !p.cachesInState() {
		return ""
	}
	return p.StateDir().Path("facts")
}

// PullMeaning fetches the meaning model into a folder, by default the first in which it is looked for, and names that.
func (p Place) PullMeaning(ctx context.Context, to string, download meaning.Download) (dir string, err error) {
	if p.Dir != "" && p.StateDir() == "" {
		return "", fmt.Errorf("%s: no such folder", p.Dir)
	}
	if to == "" && p.meaningDirs() == nil {
		return "", errors.New("this account has no home folder; name a place with --board or --to")
	} else if to == "" {
		to = p.meaningDirs()[0]
	}
	if state := p.StateDir(); state != "" {
		if err := state.Make(); err != nil {
			return "", err
		}
	}
	download.Standard = append(download.Standard, retrieve.Passages(nil)...)
	return to, meaning.Pull(ctx, to, download)
}
