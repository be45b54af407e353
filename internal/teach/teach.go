// Package teach adds what the sysop has approved to a board's files.
package teach

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/internal/yamlfile"
	"bbs.example/master/knowledge"
)

// Lesson is questions for a fact. A fact with no Source is a new one.
type Lesson struct {
	Fact      facts.Fact
	Questions []string
}

// Files says where lessons go.
type Files struct {
	NewFacts string
	Eval     string // empty for no eval cases
}

// draft is one file with its changes, not yet saved.
type draft struct {
	*yamlfile.Edit
	name     string
	original []byte // nil for a file that does not exist yet
	want     []facts.Fact
	places   map[[2]string]int // in want, by source and text
	asked    map[string]bool   // the questions of an eval file
}

// Apply adds lessons to their files, and an eval case for each question. After an error, every file is as it was.
func Apply(lessons []Lesson, to Files) error {
	var drafts []*draft
	open := func(name string) (*draft, error) {
		if at := slices.IndexFunc(drafts, func(d *draft) bool { return d.name == name }); at >= 0 {
			return drafts[at], nil
		}
		d, err := newDraft(name, name != to.Eval)
		drafts = append(drafts, d)
		return d, err
	}
	for _, lesson := range lessons {
		name := to.NewFacts
		if at := strings.LastIndexByte(lesson.Fact.Source, ':'); at >= 0 {
			name = lesson.Fact.Source[:at]
		}
		d, err := open(name)
		if err == nil {
			err = d.learn(lesson)
		}
		if err == nil && to.Eval != "" {
			if d, err = open(to.Eval); err == nil {
				d.examine(lesson)
			}
		}
		if err != nil {
			return err
		}
	}
	return save(drafts)
}

func newDraft(name string, hasFacts bool) (d *draft, err error) {
	d = &draft{name: name, places: map[[2]string]int{}, asked: map[string]bool{}}
	if d.original, err = os.ReadFile(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if d.Edit, err = yamlfile.NewEdit(name, d.original); err != nil {
		return nil, err
	}
	if !hasFacts {
		for _, question := range d.Values("q") {
			d.asked[question] = true
		}
		return d, nil
	}
	written, err := knowledge.Parse(name, d.original, time.UTC)
	for _, fact := range written {
		d.expect(fact)
	}
	return d, err
}

func (d *draft) learn(lesson Lesson) error {
	fact := lesson.Fact
	n, known := d.places[[2]string{fact.Source, fact.Text}]
	if !known && fact.Source == "" {
		fact.Questions = slices.Clone(lesson.Questions)
		d.expect(fact)
		d.Append(Fields(fact)...)
		return nil
	}
	if !known {
		return fmt.Errorf("%s has changed meanwhile; try again", d.name)
	}
	fresh := slices.DeleteFunc(slices.Clone(lesson.Questions), func(q string) bool { return slices.Contains(d.want[n].Questions, q) })
	if len(fresh) == 0 {
		return nil
	}
	d.want[n].Questions = append(d.want[n].Questions, fresh...)
	if err := d.Extend(n, "questions", fresh); err != nil {
		return fmt.Errorf("%s: %w", cmp.Or(fact.Source, d.name), err)
	}
	return nil
}

// expect notes a fact that the file must have when it is read back.
func (d *draft) expect(fact facts.Fact) {
	d.places[[2]string{fact.Source, fact.Text}] = len(d.want)
	d.want = append(d.want, fact)
}

// Fields writes a fact as the lines of an entry.
func Fields(fact facts.Fact) []string {
	var fields []string
	if fact.Title != "" {
		fields = append(fields, "title: "+yamlfile.Quote(fact.Title))
	}
	if len(fact.Keys) > 0 {
		fields = append(fields, "keys: "+yamlfile.QuoteAll(fact.Keys))
	}
	if len(fact.Questions) > 0 {
		fields = append(fields, "questions: "+yamlfile.QuoteAll(fact.Questions))
	}
	if fact.Level > 0 {
		fields = append(fields, "level: "+strconv.Itoa(fact.Level))
	}
	return append(fields, "fact: "+yamlfile.Quote(fact.Text))
}
