// Package teach adds what the sysop has approved to a board's files.
package teach

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/internal/workbench/boardfile"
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

func (f Files) of(lesson Lesson) string { return cmp.Or(lesson.Fact.Source.File, f.NewFacts) }

// Apply adds lessons to their files, and an eval case for each question. After an error, every file is as it was.
func Apply(ctx context.Context, lessons []Lesson, to Files) error {
	byFile := map[string][]Lesson{}
	for _, lesson := range lessons {
		byFile[to.of(lesson)] = append(byFile[to.of(lesson)], lesson)
	}
	names := slices.Sorted(maps.Keys(byFile))
	locked := names
	if to.Eval != "" {
		locked = append(slices.Clip(names), to.Eval)
	}
	return boardfile.Apply(ctx, locked, func(change *boardfile.Change) error {
		for _, name := range names {
			content, err := withLessons(name, change.Read(name), byFile[name])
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
