package teach

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/enrich"
	"bbs.example/master/knowledge"
	"bbs.example/master/persona"
)

// Session is one run of teaching, with the sysop at the keyboard.
type Session struct {
	board  *local.Board
	byID   map[string]facts.Fact
	in     *bufio.Scanner
	out    io.Writer
	agreed bool
}

// NewSession begins to teach a board.
// Unless the sysop has agreed in advance, they are asked before anything is written.
func NewSession(board *local.Board, in io.Reader, out io.Writer, agreed bool) *Session {
	s := &Session{board: board, byID: map[string]facts.Fact{}, in: bufio.NewScanner(in), out: out, agreed: agreed}
	for _, fact := range board.Facts() {
		s.byID[fact.ID] = fact
	}
	return s
}

// AddFact adds a new fact with its questions.
func (s *Session) AddFact(ctx context.Context, fact facts.Fact, questions []string) error {
	return s.write(ctx, []Lesson{s.moving(s.lessonOf(fact, questions))}, true)
}

// AddFactInPlaceOf is AddFact, unless only the words change of a fact that has an earlier text and no other questions.
// That one is reworded.
func (s *Session) AddFactInPlaceOf(ctx context.Context, earlier string, fact facts.Fact, questions []string) error {
	lesson, all := s.lessonOf(fact, questions), s.board.Facts()
	isForOthers := func(question string) bool { return !lesson.has(question) }
	at := slices.IndexFunc(all, func(known facts.Fact) bool {
		return known.Text == earlier && known.Questions != nil && !slices.ContainsFunc(known.Questions, isForOthers)
	})
	isKnown := lesson.Fact.Source != (facts.Source{})
	if at < 0 || isKnown || fact.Level != all[at].Level || fact.Title != "" || fact.Keys != nil {
		return s.AddFact(ctx, fact, questions)
	}
	all[at].Text = lesson.Fact.Text
	return s.write(ctx, []Lesson{{Fact: all[at], Questions: lesson.Questions, Was: earlier}}, true)
}

// AddQuestions moves questions to the fact that has an id.
func (s *Session) AddQuestions(ctx context.Context, id string, questions []string) error {
	fact, err := s.fact(id)
	if err != nil {
		return fmt.Errorf("--to: %w", err)
	}
	return s.write(ctx, []Lesson{s.moving(s.lessonOf(fact, questions))}, true)
}

// AddDrafts adds the questions of a file that enrich wrote. They are no caller's, and would swell the eval file.
func (s *Session) AddDrafts(ctx context.Context, file string) error {
	drafts, err := enrich.Load(local.Files{}, file)
	if err != nil {
		return err
	}
	var lessons []Lesson
	for _, draft := range drafts {
		fact, err := s.fact(draft.ID)
		if err != nil {
			return fmt.Errorf("%s: %w", draft.Source, err)
		}
		lessons = append(lessons, s.lessonOf(fact, draft.Questions))
	}
	return s.write(ctx, lessons, false)
}

func (s *Session) fact(id string) (facts.Fact, error) {
	fact, isKnown := s.byID[id]
	switch {
	case isKnown:
		return fact, nil
	case strings.HasPrefix(id, "live:"):
		return fact, errors.New(
			"a live fact is made from its source and cannot be taught; " +
				"add the callers' words under synonyms in board.yml",
		)
	}
	return fact, fmt.Errorf("no fact has the id %q; master explain shows the ids", id)
}

func cleaned(texts []string) (kept []string) {
	for _, each := range texts {
		each = yamlfile.Storable(persona.Clean(each))
		if each != "" && !slices.Contains(kept, each) {
			kept = append(kept, each)
		}
	}
	return kept
}

// lessonOf cleans what was typed, as a file's reader would. A "new" fact that the board has is not added again.
func (s *Session) lessonOf(fact facts.Fact, questions []string) Lesson {
	if fact.Source == (facts.Source{}) {
		fact.Text, fact.Title = yamlfile.Storable(fact.Text), yamlfile.Storable(fact.Title)
		fact.Keys = cleaned(fact.Keys)
		all := s.board.Facts()
		isSame := func(known facts.Fact) bool { return known.Text == fact.Text && known.Level == fact.Level }
		if at := slices.IndexFunc(all, isSame); at >= 0 {
			fact = all[at]
		}
	}
	return Lesson{Fact: fact, Questions: cleaned(questions)}
}

// moving has a lesson take its questions from other facts. Those for another level or time may rightly share one,
// and so may a pack's, which gives way by itself.
func (s *Session) moving(lesson Lesson) Lesson {
	to := lesson.Fact
	for _, other := range s.board.Facts() {
		isTeachable := !other.Live && (!other.Pack || to.Pack)
		isRival := isTeachable && other.ID != to.ID && other.Level == to.Level && other.Holds(to.Level, time.Now())
		if isRival && slices.ContainsFunc(other.Questions, lesson.has) {
			lesson.From = append(lesson.From, other)
		}
	}
	return lesson
}

// Dismiss has questions left out of gaps and report for good.
func (s *Session) Dismiss(ctx context.Context, questions []string) error {
	if s.board.Store == nil {
		return local.ErrNoState
	}
	questions = cleaned(questions)
	if err := s.board.Store.Dismiss(ctx, questions); err != nil {
		return err
	}
	fmt.Fprintf(s.out, "Dismissed %s.\n", text.Count(len(questions), "question"))
	return nil
}

func (s *Session) write(ctx context.Context, lessons []Lesson, withEval bool) error {
	lessons = slices.DeleteFunc(lessons, func(lesson Lesson) bool { return len(lesson.Questions) == 0 })
	if len(lessons) == 0 {
		fmt.Fprintln(s.out, "Nothing to add.")
		return nil
	}
	for _, lesson := range lessons {
		s.show(lesson)
	}
	if !s.agrees() {
		return errors.New("nothing was changed; answer y, or give --yes")
	}
	to, err := filesOf(s.board.Place, withEval)
	if err != nil {
		return err
	}
	if err := Apply(ctx, lessons, to); err != nil {
		return err
	}
	fmt.Fprintln(s.out, "Written. Doors have it from the next call, and a server after SIGHUP.")
	return nil
}

func (s *Session) show(lesson Lesson) {
	said, _ := text.Shorten(lesson.Fact.Text, 60)
	fmt.Fprintf(s.out, "%s: %s\n", cmp.Or(lesson.Fact.Source.String(), "new fact"), said)
	for _, question := range lesson.Questions {
		fmt.Fprintln(s.out, "  +", question)
		if rule, isDeflected := s.board.Persona().DeflectedBy(question); isDeflected {
			fmt.Fprintf(s.out, "    (the deflect rule at %s takes this question first)\n", rule)
		}
	}
	for _, loser := range lesson.From {
		fmt.Fprintf(s.out, "  moved from %s (%s)\n", loser.Source, loser.ID)
	}
}

func (s *Session) agrees() bool {
	if s.agreed {
		return true
	}
	answer, _ := s.prompt("Write this? [y/N] ")
	return strings.EqualFold(answer, "y") || strings.EqualFold(answer, "yes")
}

func (s *Session) prompt(question string) (answer string, answered bool) {
	fmt.Fprint(s.out, question)
	if !s.in.Scan() {
		fmt.Fprintln(s.out)
		return "", false
	}
	return text.Line(s.in.Text()), true
}

// filesOf puts new facts in the one file that the board's facts are in, or else in one of their own.
func filesOf(place local.Place, withEval bool) (to Files, err error) {
	own := []string{filepath.ToSlash(place.Knowledge)} // as a fact's Source names it, so that no file has two names
	if place.Knowledge == "" {
		if own, err = knowledge.Files(local.Files{}, place.Folder()); err != nil {
			return to, err
		}
	}
	to.NewFacts = own[0]
	if place.Knowledge == "" && knowledge.IsPacks(own[0]) {
		to.NewFacts = path.Join(place.Folder(), "knowledge.yml")
	} else if info, err := os.Stat(own[0]); err == nil && info.IsDir() {
		to.NewFacts = path.Join(own[0], "taught.yml")
	}
	if place.Dir != "" && withEval {
		to.Eval, err = place.EvalFile()
	}
	return to, err
}
