// Package eval asks a board the questions of an eval file and checks the answers.
package eval

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text/words"
)

// Case is a question, with texts of which its answer must contain one.
type Case struct {
	Question string
	Expect   []string
	Level    int
	Source   facts.Source
}

// Load reads an eval file: a list of {q, expect} entries or of bare questions.
func Load(fsys fs.FS, name string) ([]Case, error) {
	file, err := yamlfile.Read(fsys, name)
	if err != nil {
		return nil, err
	}
	var cases []Case
	for item := range file.Root().Items() {
		next := Case{Source: item.Source()}
		if !item.IsMap() {
			next.Question = item.Prose()
		} else if !item.Read(yamlfile.Fields{
			"q":      func(v yamlfile.Value) { next.Question = v.Prose() },
			"expect": func(v yamlfile.Value) { next.Expect = v.Texts() },
			"level":  func(v yamlfile.Value) { next.Level = v.Count() },
		}) {
			continue
		}
		if next.Question == "" {
			item.Fail("this entry has no question")
		}
		cases = append(cases, next)
	}
	if err := file.Err(); err != nil {
		return nil, err
	}
	if len(cases) == 0 {
		return nil, fmt.Errorf(
			"%s: no questions; an entry looks like - {q: 'how do I leave?', expect: [Log off]}", name,
		)
	}
	return cases, nil
}

// Met reports whether an answer has one of the expected texts, in any letter case.
func (c Case) Met(answer string) bool {
	answer = words.Fold(answer)
	return len(c.Expect) == 0 ||
		slices.ContainsFunc(c.Expect, func(want string) bool { return strings.Contains(answer, words.Fold(want)) })
}
