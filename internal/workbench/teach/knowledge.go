package teach

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/knowledge"
)

// knowledgeEdit is a knowledge file being added to.
type knowledgeEdit struct {
	*yamlfile.Edit
	name   string
	want   []facts.Fact    // what it must hold when it is read back
	places map[factKey]int // in want
}

// factKey finds a fact even if another command has moved its line meanwhile.
type factKey struct {
	text  string
	level int
	line  int // 0 for any
}

// step is one change to a file.
type step func(*knowledgeEdit) error

func withSteps(name string, original []byte, steps []step) ([]byte, error) {
	edit, err := yamlfile.NewEdit(name, original)
	if err != nil {
		return nil, err
	}
	written, err := knowledge.Parse(name, original, time.UTC)
	if err != nil {
		return nil, err
	}
	e := &knowledgeEdit{Edit: edit, name: name, places: map[factKey]int{}}
	for _, fact := range written {
		e.expect(fact)
	}
	for _, apply := range steps {
		if err := apply(e); err != nil {
			return nil, err
		}
	}
	return e.readBack()
}

func (e *knowledgeEdit) expect(fact facts.Fact) {
	e.places[factKey{fact.Text, fact.Level, fact.Source.Line}] = len(e.want)
	e.places[factKey{fact.Text, fact.Level, 0}] = len(e.want)
	e.want = append(e.want, fact)
}

func (e *knowledgeEdit) find(fact facts.Fact) (n int, isKnown bool) {
	n, isKnown = e.places[factKey{fact.Text, fact.Level, fact.Source.Line}]
	if isKnown {
		return n, true
	}
	n, isKnown = e.places[factKey{fact.Text, fact.Level, 0}]
	return n, isKnown
}

func (e *knowledgeEdit) learn(lesson Lesson) error {
	fact := lesson.Fact
	if lesson.Was != "" {
		if err := e.reword(fact, lesson.Was); err != nil {
			return err
		}
	}
	n, isKnown := e.find(fact)
	if !isKnown && fact.Source != (facts.Source{}) {
		return fmt.Errorf("%s has changed meanwhile; try again", e.name)
	} else if !isKnown {
		fact.Questions = slices.Clone(lesson.Questions)
		e.expect(fact)
		e.Append(knowledge.Fields(fact)...)
		return nil
	}
	isThere := func(question string) bool { return slices.Contains(e.want[n].Questions, question) }
	fresh := slices.DeleteFunc(slices.Clone(lesson.Questions), isThere)
	if len(fresh) == 0 {
		return nil
	}
	e.want[n].Questions = append(e.want[n].Questions, fresh...)
	if err := e.Extend(n, "questions", fresh); err != nil {
		return fmt.Errorf("%s: %w", cmp.Or(fact.Source.String(), e.name), err)
	}
	return nil
}

func (e *knowledgeEdit) reword(fact facts.Fact, was string) error {
	n, isKnown := e.find(facts.Fact{Text: was, Level: fact.Level, Source: fact.Source})
	if !isKnown {
		return fmt.Errorf("%s has changed meanwhile; try again", e.name)
	}
	e.want[n].Text, e.places[factKey{fact.Text, fact.Level, 0}] = fact.Text, n
	return e.Set(n, "fact", yamlfile.Quote(fact.Text))
}

func (e *knowledgeEdit) unlearn(fact facts.Fact, lesson Lesson) error {
	n, isKnown := e.find(fact)
	if !isKnown {
		return fmt.Errorf("%s has changed meanwhile; try again", e.name)
	}
	e.want[n].Questions = slices.DeleteFunc(e.want[n].Questions, lesson.has)
	if err := e.Remove(n, "questions", lesson.has); err != nil {
		return fmt.Errorf("%s: %w", fact.Source, err)
	}
	return nil
}

// readBack gives the file as edited, once it is known to hold just what was meant.
func (e *knowledgeEdit) readBack() ([]byte, error) {
	content, err := e.Bytes()
	if err != nil {
		return nil, err
	}
	got, err := knowledge.Parse(e.name, content, time.UTC)
	isSame := func(a, b facts.Fact) bool {
		hasSameQuestions := slices.Equal(a.Questions, b.Questions)
		a.Source, a.Questions = b.Source, b.Questions
		return hasSameQuestions && reflect.DeepEqual(a, b)
	}
	if err == nil && !slices.EqualFunc(got, e.want, isSame) {
		err = fmt.Errorf("%s is laid out in a way that cannot be added to safely; add this by hand", e.name)
	}
	return content, err
}
