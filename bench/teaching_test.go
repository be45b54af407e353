package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/cases"
	"bbs.example/master/internal/records"
	"bbs.example/master/internal/store"
	"bbs.example/master/internal/teach"
)

// copyOfKnowledge returns the path of a board's knowledge file, in a folder of its own.
func copyOfKnowledge(tb testing.TB, board string) string {
	tb.Helper()
	content, err := os.ReadFile(boards + board + "/knowledge.yml")
	require.NoError(tb, err)
	path := filepath.Join(tb.TempDir(), "knowledge.yml")
	require.NoError(tb, os.WriteFile(path, content, 0o600))
	return path
}

// The sysop hears every other question, and the rest are the test; then the halves change places.
func TestTeachingFromGaps(t *testing.T) {
	for name, opener := range map[string]func(testing.TB, string) *master.Board{"keywords": open, "meaning": openWithMeaning} {
		for _, board := range []string{"harbour", "lantern"} {
			t.Run(name+"/"+board, func(t *testing.T) {
				var halves [2][]cases.Question
				for i, question := range cases.Read[cases.Question](t, boards+board+"/questions.jsonl") {
					halves[i%2] = append(halves[i%2], question)
				}
				var before, after, heardBefore, heardAfter outcomes
				taught := 0
				for heard := range halves {
					path := copyOfKnowledge(t, board)
					untaught := opener(t, path)
					before.add(t, untaught, halves[1-heard])
					lessons := lessonsFromGaps(t, untaught, halves[heard], path)
					require.NoError(t, teach.Apply(lessons, teach.Files{}))
					learnt := opener(t, path)
					after.add(t, learnt, halves[1-heard])
					heardBefore.add(t, untaught, halves[heard])
					heardAfter.add(t, learnt, halves[heard])
					taught += len(lessons)
				}
				t.Logf("%d gaps taught a half\nother half: %s -> %s\nheard half: %s -> %s", taught/2, &before, &after, &heardBefore, &heardAfter)
				assert.Greater(t, heardAfter.right.percent(), heardBefore.right.percent())
				assert.Greater(t, after.right.percent(), before.right.percent()-3, "teaching costs other questions little")
			})
		}
	}
}

type outcomes struct{ right, misled tally }

func (o *outcomes) String() string {
	return fmt.Sprintf("%.1f%% right, %.1f%% misleading", o.right.percent(), o.misled.percent())
}

func (o *outcomes) add(t *testing.T, board *master.Board, questions []cases.Question) {
	t.Helper()
	for _, question := range questions {
		answer := board.Ask(t.Context(), master.Question{Text: question.Text})
		answered := len(answer.Facts) > 0
		hit := answered && question.Accepts(answer.Facts[0].Text)
		o.right.add(hit || !answered && len(question.Want) == 0)
		o.misled.add(answered && !hit)
	}
}

// lessonsFromGaps plays a sysop who names the right fact for each gap, and refuses the wordings that it does not answer.
func lessonsFromGaps(t *testing.T, board *master.Board, heard []cases.Question, path string) (lessons []teach.Lesson) {
	t.Helper()
	var asked []store.Question
	labels := map[string]cases.Question{}
	for _, question := range heard {
		answer := board.Ask(t.Context(), master.Question{Text: question.Text})
		asked, labels[answer.Question] = append(asked, store.Question{Text: answer.Question, Kind: string(answer.Kind)}), question
	}
	all := board.Facts()
	for _, gap := range records.Gaps(board, asked, len(asked)) {
		if at := slices.IndexFunc(all, func(fact facts.Fact) bool { return labels[gap.Questions[0]].Accepts(fact.Text) }); at >= 0 {
			fact := all[at]
			fact.Source = filepath.Join(filepath.Dir(path), fact.Source)
			lessons = append(lessons, teach.Lesson{Fact: fact, Questions: slices.DeleteFunc(gap.Questions, func(q string) bool { return !labels[q].Accepts(fact.Text) })})
		}
	}
	return lessons
}
