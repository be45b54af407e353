// Package teach adds what the sysop has approved to a board's files.
package teach

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
	"bbs.example/master/internal/workbench/boardfile"
)

// Lesson is questions for a fact. A fact with no Source is a new one.
type Lesson struct {
	Fact      facts.Fact
	Questions []string
	// From has the facts that lose these questions.
	From []facts.Fact
	// Was, if set, is the text that the fact has in its file, and is to lose.
	Was string
}

func (l Lesson) has(question string) bool {
	return slices.ContainsFunc(l.Questions, func(own string) bool {
		return words.Wording(own) == words.Wording(question)
	})
}

// Files says where lessons go.
type Files struct {
	NewFacts string
	Eval     string // empty for no eval cases
}

func (f Files) of(lesson Lesson) string { return cmp.Or(lesson.Fact.Source.File, f.NewFacts) }

// Apply adds lessons to their files, and an eval case for each question. After an error, every file is as it was.
func Apply(ctx context.Context, lessons []Lesson, to Files) error {
	byFile := map[string][]step{}
	for _, lesson := range lessons {
		for _, loser := range lesson.From {
			unlearn := func(e *knowledgeEdit) error { return e.unlearn(loser, lesson) }
			byFile[loser.Source.File] = append(byFile[loser.Source.File], unlearn)
		}
		learn := func(e *knowledgeEdit) error { return e.learn(lesson) }
		byFile[to.of(lesson)] = append(byFile[to.of(lesson)], learn)
	}
	names := slices.Sorted(maps.Keys(byFile))
	locked := names
	if to.Eval != "" {
		locked = append(slices.Clip(names), to.Eval)
	}
	return boardfile.Apply(ctx, locked, func(change *boardfile.Change) error {
		for _, name := range names {
			content, err := withSteps(name, change.Read(name), byFile[name])
			if err != nil {
				return err
			}
			change.Write(name, content)
		}
		if to.Eval == "" {
			return nil
		}
		content, err := withCases(to.Eval, change.Read(to.Eval), lessons)
		change.Write(to.Eval, content)
		return err
	})
}
