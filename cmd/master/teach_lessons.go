package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/teach"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/yamlfile"
	"bbs.example/master/knowledge"
	"bbs.example/master/persona"
)

// lessonOf cleans what was typed, as a file's reader would. A "new" fact that the board has is not added again.
func (t *teacher) lessonOf(fact facts.Fact, questions []string) teach.Lesson {
	cleaned := func(texts []string) (kept []string) {
		for _, s := range texts {
			if s = yamlfile.Storable(persona.Clean(s)); s != "" && !slices.Contains(kept, s) {
				kept = append(kept, s)
			}
		}
		return kept
	}
	if fact.Source == "" {
		fact.Text, fact.Title, fact.Keys = yamlfile.Storable(fact.Text), yamlfile.Storable(fact.Title), cleaned(fact.Keys)
		all := t.board.Facts()
		if at := slices.IndexFunc(all, func(known facts.Fact) bool { return known.Text == fact.Text && known.Level == fact.Level }); at >= 0 {
			fact = all[at]
		}
	}
	return teach.Lesson{Fact: fact, Questions: cleaned(questions)}
}

func (t *teacher) apply(lessons []teach.Lesson) error {
	lessons = slices.DeleteFunc(lessons, func(lesson teach.Lesson) bool { return len(lesson.Questions) == 0 })
	if len(lessons) == 0 {
		fmt.Fprintln(t.out, "Nothing to add.")
		return nil
	}
	for _, lesson := range lessons {
		said, _ := text.Shorten(lesson.Fact.Text, 60)
		fmt.Fprintf(t.out, "%s: %s\n", cmp.Or(lesson.Fact.Source, "new fact"), said)
		for _, question := range lesson.Questions {
			fmt.Fprintln(t.out, "  +", question)
			if rule := t.board.Persona().DeflectedBy(question); rule != "" {
				fmt.Fprintf(t.out, "    (the deflect rule at %s takes this question first)\n", rule)
			}
		}
	}
	if !t.yes {
		if answer, _ := t.prompt("Write this? [y/N] "); !strings.EqualFold(answer, "y") && !strings.EqualFold(answer, "yes") {
			return errors.New("nothing was changed; answer y, or give --yes")
		}
	}
	files, err := t.files()
	if err != nil {
		return err
	}
	if err := teach.Apply(lessons, files); err != nil {
		return err
	}
	fmt.Fprintln(t.out, "Written. Doors have it from the next call, and a server after SIGHUP.")
	return nil
}

// files puts new facts in the one file that the board's facts are in, or else in one of their own.
func (t *teacher) files() (files teach.Files, err error) {
	own := []string{filepath.ToSlash(t.flags.knowledge)} // as named in a fact's Source, so that no file is opened under two names
	if t.flags.knowledge == "" {
		if own, err = knowledge.Files(localFiles{}, t.flags.folder()); err != nil {
			return files, err
		}
	}
	files.NewFacts = own[0]
	if info, err := os.Stat(own[0]); err == nil && info.IsDir() {
		files.NewFacts = path.Join(own[0], "taught.yml")
	}
	if t.flags.dir != "" && t.from == "" { // drafts are no caller's questions, and would swell the eval file
		files.Eval, err = t.flags.evalFile()
	}
	return files, err
}
