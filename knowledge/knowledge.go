// Package knowledge reads a sysop's knowledge files into facts.
package knowledge

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
)

// maxFacts is the most facts that Load accepts.
const maxFacts = 50_000

// Load reads the facts of each named file, or of every .yml and .yaml file in a named folder.
// Those of a named folder called packs are a pack's. An until date is read in zone.
// The error lists every problem of every file, with its line.
func Load(fsys fs.FS, zone *time.Location, names ...string) ([]facts.Fact, error) {
	var all []facts.Fact
	var problems []error
	for _, name := range names {
		within, err := filesOf(fsys, name)
		problems = append(problems, err)
		for _, file := range within {
			first := len(all)
			all, err = appendFile(all, fsys, file, zone)
			for i := first; i < len(all); i++ {
				all[i].Pack = file != name && IsPacks(name)
				all[i].General = all[i].Pack && strings.EqualFold(yamlfile.Stem(file), "general")
			}
			problems = append(problems, err)
			if len(all) > maxFacts {
				return nil, fmt.Errorf("%s: a board holds at most %d facts", file, maxFacts)
			}
		}
	}
	if err := errors.Join(append(problems, nameAll(all))...); err != nil {
		return nil, err
	}
	if len(all) == 0 {
		return nil, fmt.Errorf(`%s: no facts; an entry looks like - fact: 'G logs you off.'`, strings.Join(names, ", "))
	}
	return all, nil
}

// Complete gives a program's own facts what Load gives a file's: plain text on one line, titles and ids.
func Complete(given []facts.Fact) ([]facts.Fact, error) {
	if len(given) > maxFacts {
		return nil, fmt.Errorf("a board holds at most %d facts", maxFacts)
	}
	all := slices.Clone(given)
	for i := range all {
		fact := &all[i]
		fact.Text, fact.Title = text.Line(fact.Text), text.Line(fact.Title)
		fact.Group = text.Line(fact.Group)
		fact.Source = cmp.Or(fact.Source, facts.Source{File: "facts", Line: i + 1})
		if fact.Text == "" || utf8.RuneCountInString(fact.Text) > maxFactLength {
			return nil, fmt.Errorf("%s: a fact needs a text of 1 to %d characters", fact.Source, maxFactLength)
		}
	}
	return all, nameAll(all)
}

func filesOf(fsys fs.FS, name string) ([]string, error) {
	if info, err := fs.Stat(fsys, name); err != nil || !info.IsDir() {
		return []string{name}, nil //nolint:nilerr // reading the file reports it
	}
	return yamlfile.List(fsys, name)
}

func appendFile(all []facts.Fact, fsys fs.FS, name string, zone *time.Location) ([]facts.Fact, error) {
	file, err := yamlfile.Read(fsys, name)
	if err != nil {
		return all, err
	}
	return appendEntries(all, file, zone)
}

// Parse reads one file's content just as it is written, with no ids or titles made up.
func Parse(name string, content []byte, zone *time.Location) ([]facts.Fact, error) {
	file, err := yamlfile.Parse(name, content)
	if err != nil {
		return nil, err
	}
	return appendEntries(nil, file, zone)
}

func appendEntries(all []facts.Fact, file *yamlfile.File, zone *time.Location) ([]facts.Fact, error) {
	entries := newEntryReader(zone)
	var before facts.Fact
	for entry := range file.Root().Items() {
		before = following(before, entries.read(entry))
		all = append(all, before)
		if len(all) > maxFacts {
			break
		}
	}
	return all, file.Err()
}

// following hides and ends a fact with the one that it goes on from, as a search can find any part of a long text.
func following(before, fact facts.Fact) facts.Fact {
	if !fact.Continues {
		return fact
	}
	fact.Level = max(fact.Level, before.Level)
	if fact.Until.IsZero() {
		fact.Until = before.Until
	}
	return fact
}

// IsPacks reports whether a folder is named as the one with a board's packs.
func IsPacks(folder string) bool { return strings.EqualFold(path.Base(folder), "packs") }

// Files lists what Load should read in a board's folder: knowledge.yml, and the knowledge and packs folders.
// It is an error to find none.
func Files(fsys fs.FS, board string) ([]string, error) {
	entries, err := fs.ReadDir(fsys, board)
	if err != nil {
		return nil, err
	}
	names, err := yamlfile.Named(fsys, board, "knowledge")
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), "knowledge") || IsPacks(entry.Name()) && !entry.Type().IsRegular() {
			names = append(names, path.Join(board, entry.Name()))
		}
	}
	if err == nil && len(names) == 0 {
		err = fmt.Errorf("%s: a board needs a knowledge.yml or a knowledge folder", board)
	}
	return names, err
}
