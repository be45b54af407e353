package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/enrich"
	"bbs.example/master/internal/teach"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/yamlfile"
	"bbs.example/master/knowledge"
	"bbs.example/master/persona"
)

var errDemo = errors.New("the demo cannot be taught; make a board with master init, and name it with --board")

type teacher struct {
	flags    boardFlags
	to, from string
	fact     facts.Fact
	yes      bool

	board *master.Board
	byID  map[string]facts.Fact
	in    *bufio.Scanner
	out   io.Writer
}

func teachCommand() *cobra.Command {
	var t teacher
	command := &cobra.Command{
		Use:   "teach [QUESTION...]",
		Short: "Add questions to a fact, or a new fact, with eval cases",
		Long: "With no question, goes through the board's gaps and asks what answers each.\n" +
			"The files keep their comments and order, and nothing is changed until you agree.",
		Example: `  master teach --board myboard
  master teach --board myboard "where is the arcade?" --to door-games
  master teach --board myboard "do you have IRC?" --fact "Join #owls on irc.example.org." --keys irc`,
		Args: t.checkUsage,
		RunE: t.run,
	}
	t.flags.add(command)
	flags := command.Flags()
	flags.StringVar(&t.to, "to", "", "the `id` of the fact that answers, as gaps and explain print it")
	flags.StringVar(&t.fact.Text, "fact", "", "the `text` of a new fact that answers")
	flags.StringSliceVar(&t.fact.Keys, "keys", nil, "the new fact's keys, with commas between")
	flags.StringVar(&t.fact.Title, "title", "", "the new fact's title")
	flags.IntVar(&t.fact.Level, "level", 0, "the new fact's access level")
	flags.StringVar(&t.from, "from", "", "add the reviewed questions of this `file`, which enrich wrote")
	flags.BoolVarP(&t.yes, "yes", "y", false, "agree in advance")
	return command
}

func (t *teacher) checkUsage(_ *cobra.Command, questions []string) error {
	isNew := text.Line(t.fact.Text) != ""
	switch {
	case t.to != "" && isNew, t.from != "" && (t.to != "" || isNew):
		return errors.New("give only one of --to, --fact and --from")
	case (len(questions) > 0) != (t.to != "" || isNew):
		return errors.New("a QUESTION goes with --to or --fact")
	case !isNew && (t.fact.Keys != nil || t.fact.Title != "" || t.fact.Level != 0):
		return errors.New("--keys, --title and --level go with --fact")
	case t.fact.Level < 0:
		return errors.New("a level is 0 or more")
	}
	return nil
}

func (t *teacher) run(command *cobra.Command, questions []string) error {
	if t.flags.isDemo() {
		return errDemo
	}
	t.in, t.out = bufio.NewScanner(command.InOrStdin()), command.OutOrStdout()
	if len(questions) == 0 && t.from == "" {
		return t.walkGaps(command)
	}
	t.flags.noMeaning = true
	desk, err := t.flags.open(command.ErrOrStderr(), false)
	if err != nil {
		return err
	}
	defer desk.Close()
	t.use(desk.Board)
	drafts := []enrich.Draft{{ID: t.to, Questions: questions, Source: "--to"}}
	if t.from != "" {
		if drafts, err = enrich.Load(localFiles{}, t.from); err != nil {
			return err
		}
	}
	var lessons []teach.Lesson
	for _, draft := range drafts {
		fact, found := t.byID[draft.ID]
		switch {
		case draft.ID == "" && t.from == "":
			fact = t.fact
		case !found && strings.HasPrefix(draft.ID, "live:"):
			return fmt.Errorf("%s: a live fact is made from its source and cannot be taught; add the callers' words under synonyms in board.yml", draft.Source)
		case !found:
			return fmt.Errorf("%s: no fact has the id %q; master explain shows the ids", draft.Source, draft.ID)
		}
		lessons = append(lessons, t.lessonOf(fact, draft.Questions))
	}
	return t.apply(lessons)
}

func (t *teacher) use(board *master.Board) {
	t.board, t.byID = board, map[string]facts.Fact{}
	for _, fact := range board.Facts() {
		t.byID[fact.ID] = fact
	}
}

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

func (t *teacher) prompt(question string) (answer string, answered bool) {
	fmt.Fprint(t.out, question)
	if !t.in.Scan() {
		fmt.Fprintln(t.out)
		return "", false
	}
	return text.Line(t.in.Text()), true
}

func (t *teacher) apply(lessons []teach.Lesson) error {
	lessons = slices.DeleteFunc(lessons, func(lesson teach.Lesson) bool { return len(lesson.Questions) == 0 })
	if len(lessons) == 0 {
		fmt.Fprintln(t.out, "Nothing to add.")
		return nil
	}
	for _, lesson := range lessons {
		fmt.Fprintf(t.out, "%s: %s\n", cmp.Or(lesson.Fact.Source, "new fact"), text.Limit(lesson.Fact.Text, 70))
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
