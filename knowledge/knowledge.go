// Package knowledge reads a sysop's knowledge files into facts.
package knowledge

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files"
	"bbs.example/master/internal/files/cache"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
)

// maxFacts is the most facts that Load accepts.
const maxFacts = 50_000

// Load reads the facts of each named file, or of every .yml and .yaml file in a named folder.
// Those of a named folder called packs are a pack's. An until date is read in zone.
// The error lists every problem of every file, with its line.
func Load(fsys fs.FS, zone *time.Location, names ...string) ([]facts.Fact, error) {
	return LoadCached("", fsys, zone, names...)
}

// LoadCached is Load, which parses the files only if they differ from those whose facts are kept in a cache file.
func LoadCached(cacheFile string, fsys fs.FS, zone *time.Location, names ...string) ([]facts.Fact, error) {
	sources := readAll(fsys, names)
	var inputs []byte
	if cacheFile != "" {
		inputs = digest(sources, zone)
	}
	all, err := cache.Get(cacheFile, inputs, func() ([]facts.Fact, error) {
		return parseAll(sources, zone)
	})
	if err == nil && len(all) == 0 {
		err = fmt.Errorf(`%s: no facts; an entry looks like - fact: 'G logs you off.'`, strings.Join(names, ", "))
	}
	return all, err
}

// source is a file's content, or why there is none.
type source struct {
	name    string
	isPack  bool
	content []byte
	err     error
}

func readAll(fsys fs.FS, names []string) (all []source) {
	for _, name := range names {
		within, err := filesOf(fsys, name)
		if err != nil {
			all = append(all, source{name: name, err: err})
		}
		for _, file := range within {
			content, err := files.Read(fsys, file, files.MaxText)
			all = append(all, source{file, file != name && IsPacks(name), content, err})
		}
	}
	return all
}

func digest(sources []source, zone *time.Location) []byte {
	sum := sha256.New()
	fmt.Fprintln(sum, zone, clockChanges(cmp.Or(zone, time.UTC)))
	for _, s := range sources {
		fmt.Fprintln(sum, s.name, s.isPack, s.err, len(s.content))
		sum.Write(s.content)
	}
	return sum.Sum(nil)
}

// clockChanges tells one zone from another, as the one called Local may be any.
func clockChanges(zone *time.Location) (all []int64) {
	const firstYear, lastYear = 2020, 2060
	for at := time.Date(firstYear, 1, 1, 0, 0, 0, 0, zone); at.Year() < lastYear; {
		all = append(all, at.Unix())
		_, next := at.ZoneBounds()
		if !next.After(at) {
			break
		}
		at = next
	}
	return all
}

func parseAll(sources []source, zone *time.Location) ([]facts.Fact, error) {
	var all []facts.Fact
	var problems []error
	for _, s := range sources {
		if s.err != nil {
			problems = append(problems, s.err)
			continue
		}
		own, err := Parse(s.name, s.content, zone)
		for i := range own {
			own[i].Pack = s.isPack
			own[i].General = s.isPack && strings.EqualFold(yamlfile.Stem(s.name), "general")
		}
		all, problems = append(all, own...), append(problems, err)
		if len(all) > maxFacts {
			return nil, fmt.Errorf("%s: a board holds at most %d facts", s.name, maxFacts)
		}
	}
	if err := errors.Join(append(problems, nameAll(all))...); err != nil {
		return nil, err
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

// Parse reads one file's content just as it is written, with no ids or titles made up.
func Parse(name string, content []byte, zone *time.Location) ([]facts.Fact, error) {
	file, err := yamlfile.Parse(name, content)
	if err != nil {
		return nil, err
	}
	var all []facts.Fact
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
