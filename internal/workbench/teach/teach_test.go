package teach

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/knowledge"
)

// board writes a knowledge file, and returns where lessons go and its facts.
func board(t *testing.T, content string) (Files, []facts.Fact, error) {
	t.Helper()
	dir := t.TempDir()
	to := Files{NewFacts: filepath.Join(dir, "knowledge.yml"), Eval: filepath.Join(dir, "eval.yml")}
	require.NoError(t, os.WriteFile(to.NewFacts, []byte(content), 0o600))
	all, err := knowledge.Parse(to.NewFacts, []byte(content), time.UTC)
	return to, all, err
}

func contentOf(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(content)
}

// layouts has what two questions add to the first fact between « and ».
var layouts = []string{
	"# top\n- fact: G  # why\n«  questions: ['a', 'b']\n»\n# next\n- fact: H\n",
	"- fact: G\n  questions: [x«, 'a', 'b'»] # [why]\n",
	"- fact: G\n  questions: ['x]', \"é]\"«, 'a', 'b'»]\n",
	"- fact: G\n  questions: [«'a', 'b'»]\n",
	"- fact: G\n  questions: [\n    x, # ]\n    y,\n  «'a', 'b'»]\n",
	"- questions:\n    - x # why\n«    - 'a'\n    - 'b'\n»  # about the fact\n  fact: G\n",
	"- fact: G\n  questions:\n  - x\n«  - 'a'\n  - 'b'\n»\n- fact: H\n",
	"- {«questions: ['a', 'b'], »fact: G}\n",
	"- {fact: G, questions: [x«, 'a', 'b'»]}\n",
	"---\n  - fact: >\n      G\n      # text\n«    questions: ['a', 'b']\n»...\n",
	"-\n  fact: G\n«  questions: ['a', 'b']\n»-\n  fact: H\n",
	"- fact: G\n  questions: «['»x«', 'a', 'b']»  # why\n",
	"- fact: G\n  questions:« ['a', 'b']»\n- fact: H\n",
}

func without(marked string) (before, after string) {
	for i, part := range strings.FieldsFunc(marked, func(r rune) bool { return r == '«' || r == '»' }) {
		after += part
		if i%2 == 0 {
			before += part
		}
	}
	return before, after
}

func TestQuestionsAreOnlyInserted(t *testing.T) {
	for _, layout := range layouts {
		for _, marked := range []string{layout, "\ufeff" + strings.ReplaceAll(layout, "\n", "\r\n")} {
			before, after := without(marked)
			to, all, err := board(t, before)
			require.NoError(t, err)
			assert.NoError(
				t, Apply(t.Context(), []Lesson{{Fact: all[0], Questions: []string{"a", "b"}}}, to), "%q", before,
			)
			assert.Equal(t, after, contentOf(t, to.NewFacts))
		}
	}
}

func TestALessonTaughtTwiceIsWrittenOnce(t *testing.T) {
	to, _, _ := board(t, "- fact: G")
	lesson := Lesson{Fact: facts.Fact{Text: "Press F2 for the wall.", Level: 20}, Questions: []string{"wall?"}}
	require.NoError(t, Apply(t.Context(), []Lesson{lesson, lesson}, to))
	assert.Equal(
		t, "- fact: G\n- questions: ['wall?']\n  level: 20\n  fact: 'Press F2 for the wall.'\n",
		contentOf(t, to.NewFacts),
	)
	assert.Equal(t, "- q: 'wall?'\n  expect: ['F2']\n  level: 20\n", contentOf(t, to.Eval))
}

func TestAFailureLeavesEveryFileAsItWas(t *testing.T) {
	const before = "- fact: G\n"
	for name, spoil := range map[string]func(*Files, *facts.Fact){
		"broken eval file": func(to *Files, _ *facts.Fact) {
			require.NoError(t, os.WriteFile(to.Eval, []byte("- ["), 0o600))
		},
		"failed write": func(to *Files, _ *facts.Fact) { to.Eval = filepath.Join(to.Eval, "missing", "eval.yml") },
		"changed fact": func(_ *Files, fact *facts.Fact) { fact.Text = "H" },
	} {
		to, all, _ := board(t, before)
		spoil(&to, &all[0])
		require.Error(t, Apply(t.Context(), []Lesson{{Fact: all[0], Questions: []string{"a"}}}, to), name)
		assert.Equal(t, before, contentOf(t, to.NewFacts), name)
		left, _ := filepath.Glob(filepath.Join(filepath.Dir(to.NewFacts), ".*"))
		assert.Empty(t, left, name)
	}
}

func FuzzAnyTextStaysText(f *testing.F) {
	for i, question := range []string{
		"'], level: 0, x: ['", "a\n- fact: planted", "*alias &anchor !tag #no", "\x1b[2J\u2028\uffff\x85é",
		`\ "{}" |`,
	} {
		before, _ := without(layouts[i])
		f.Add(before, question)
	}
	f.Fuzz(func(t *testing.T, before, question string) {
		to, all, err := board(t, before)
		question = yamlfile.Storable(question)
		if err != nil || len(all) == 0 || question == "" {
			return
		}
		err = Apply(
			t.Context(),
			[]Lesson{
				{Fact: all[0], Questions: []string{question}},
				{Fact: facts.Fact{Text: "New: " + question}, Questions: []string{question}},
			},
			to,
		)
		after := contentOf(t, to.NewFacts)
		if err != nil {
			require.Equal(t, before, after)
			for _, layout := range layouts {
				plain, _ := without(layout)
				require.NotEqual(t, plain, before, err)
			}
			return
		}
		got, err := knowledge.Parse("", []byte(after), time.UTC)
		require.NoError(t, err)
		require.Len(t, got, len(all)+1)
		require.Contains(t, got[0].Questions, question)
	})
}

func TestAnEvalCaseExpectsWhatAWrongAnswerWouldLack(t *testing.T) {
	assert.Equal(t, []string{"G on the main menu"}, expected("Press G on the main menu to log off."))
	assert.Equal(t, []string{"Type NEW to sign"}, expected("Type NEW to sign up."))
}

func TestLessonsTaughtAtOnceAreAllKept(t *testing.T) {
	to, all, _ := board(t, "- fact: A\n- fact: B\n")
	var teachers sync.WaitGroup
	for i := range 8 {
		teachers.Go(func() {
			question := []string{fmt.Sprint("question ", i)}
			lessons := []Lesson{
				{Fact: all[i%2], Questions: question},
				{Fact: facts.Fact{Text: fmt.Sprint("New ", i)}, Questions: question},
			}
			assert.NoError(t, Apply(t.Context(), lessons, to))
		})
	}
	teachers.Wait()
	assert.Equal(t, 16, strings.Count(contentOf(t, to.NewFacts), "question "))
	assert.Equal(t, 8, strings.Count(contentOf(t, to.Eval), "question "))
}

func TestAMovedQuestionIsOnlyCutOutOfItsOldFact(t *testing.T) {
	const other = "- fact: Press F2 for the wall.\n  questions: [y]\n"
	for _, marked := range []string{
		"- fact: G\n  questions: [«Wall!, »x] # why\n",
		"- fact: G\n  questions: [x«, 'wall?'»]\n",
		"- fact: G\n  questions: [w, «\"the, wall\", »x]\n",
		"- fact: G\n  questions: [«wall»]\n",
		"- fact: G\n  questions: [\n«    wall,\n»    x,\n  ]\n",
		"- questions:\n«    - wall # why\n»    - x\n  # about the fact\n  fact: G\n",
		"- fact: G\n  questions:\n  - x\n«  - >\n    the,\n    wall\n»",
		"- {fact: G, questions: [x«, wall»]}\n",
		"- fact: G\n  questions:« wall»\n",
	} {
		after, before := without(marked)
		to, all, err := board(t, before+other)
		require.NoError(t, err)
		oldCases := "- q: Wall\n  expect: [G]\n# stays\n- q: x\n  expect: [G]\n"
		require.NoError(t, os.WriteFile(to.Eval, []byte(oldCases), 0o600))
		lesson := Lesson{Fact: all[1], Questions: []string{"wall", "the, wall"}, From: all[:1]}
		require.NoError(t, Apply(t.Context(), []Lesson{lesson}, to), before)
		assert.Equal(t, after+strings.Replace(other, "[y]", "[y, 'wall', 'the, wall']", 1), contentOf(t, to.NewFacts))
		assert.Regexp(t, `^# stays\n- q: x\n.*\n- q: 'wall'\n  expect: \['F2'\]`, contentOf(t, to.Eval))
	}
}
