package main

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"os/user"
	"path/filepath"
	"strings"

	"bbs.example/master/internal/settings"
	"bbs.example/master/meaning"
)

// accountDir is where this account keeps the model. Boards often start doors with no environment, hence no XDG variables.
func accountDir() string {
	home, err := os.UserHomeDir()
	if err != nil {
		account, err := user.Current()
		if err != nil {
			return ""
		}
		home = account.HomeDir
	}
	return filepath.Join(home, ".local", "share", "master", "meaning")
}

// meaningDirs are where the model is looked for, in order.
func (f *boardFlags) meaningDirs() []string {
	if dir := f.stateDir(); dir != "" {
		return []string{dir.Path("meaning"), accountDir()}
	}
	return []string{accountDir()}
}

// findMeaning gives the model, if there is one, and the file for this board's vectors.
func (f *boardFlags) findMeaning(fromSettings string) (model *meaning.Model, cache string, err error) {
	if f.noMeaning {
		return nil, "", nil
	}
	if fromSettings != "" && !filepath.IsAbs(fromSettings) {
		fromSettings = filepath.Join(f.dir, fromSettings)
	}
	named, dirs := cmp.Or(f.meaning, fromSettings), f.meaningDirs()
	if named != "" {
		dirs = []string{named}
	}
	for _, dir := range dirs {
		model, err := meaning.Open(dir)
		if err == nil {
			return model, f.vectorFile(dir), nil
		}
		if named != "" || !errors.Is(err, fs.ErrNotExist) {
			return nil, "", err
		}
	}
	return nil, "", nil
}

// vectorFile is in the state folder. A board that has none keeps it with the model, by the path of its facts.
func (f *boardFlags) vectorFile(modelDir string) string {
	if dir := f.stateDir(); dir != "" && f.knowledge == "" {
		return dir.Path("facts.vectors")
	}
	facts := demoDir
	if f.knowledge != "" {
		facts, _ = filepath.Abs(f.knowledge) // any name serves
	}
	return filepath.Join(modelDir, "boards", fmt.Sprintf("%.8x.vectors", sha256.Sum256([]byte(facts))))
}

// barFile is in the state folder. A board that has none keeps it beside its vectors, if it has those.
func (f *boardFlags) barFile(vectorFile string) string {
	if dir := f.stateDir(); dir != "" && f.knowledge == "" {
		return dir.Path("facts.bars")
	}
	if vectorFile == "" {
		return ""
	}
	return strings.TrimSuffix(vectorFile, ".vectors") + ".bars"
}

// usableMeaning is findMeaning for a command that goes on without the model.
func (f *boardFlags) usableMeaning(board settings.Board, log *slog.Logger) (model *meaning.Model, cache string) {
	model, cache, err := f.findMeaning(board.Meaning)
	if err != nil {
		log.Warn("questions are matched by keywords alone", "cause", err)
	}
	return model, cache
}
