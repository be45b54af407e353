package bench

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/facts"
	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/internal/workbench/records"
	"bbs.example/master/internal/workbench/teach"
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

// The sysop teaches one wording of each need that the board missed, and the other wordings of those needs are the test.
func TestTeachingHelpsOtherWordings(t *testing.T) {
	all := cases.Read[cases.Question](t, boards+"skywave/wordings.jsonl")
	for _, opener := range openers {
		t.Run(opener.name, func(t *testing.T) {
			path := copyOfKnowledge(t, "skywave")
			untaught := opener.open(t, path)
			var heard, others []cases.Question
			for wordings := range slices.Chunk(all, 5) {
				missed := slices.IndexFunc(wordings, func(q cases.Question) bool {
					return len(untaught.Search(master.Question{Text: q.Text}).Facts) == 0
				})
				if missed >= 0 {
					heard, others = append(
						heard, wordings[missed],
					), slices.Concat(
						others, wordings[:missed], wordings[missed+1:],
					)
				}
			}
			usual := cases.Read[cases.Question](t, boards+"skywave/questions.jsonl")
			before, usualBefore := score(
				t, "other wordings, before", untaught, others,
			), score(
				t, "other questions, before", untaught, usual,
			)
			require.NoError(t, teach.Apply(t.Context(), lessonsFromGaps(t, untaught, heard, path), teach.Files{}))
			taught := opener.open(t, path)
			assert.Greater(t, score(t, "other wordings, after", taught, others).right.percent(), before.right.percent())
			assert.Greater(
				t, score(t, "other questions, after", taught, usual).right.percent(), usualBefore.right.percent()-3,
			)
		})
	}
}

// lessonsFromGaps plays a sysop who names the right fact for each gap,
// and refuses the wordings that it does not answer.
func lessonsFromGaps(t *testing.T, board *master.Board, heard []cases.Question, path string) (lessons []teach.Lesson) {
	t.Helper()
	var asked []door.Question
	labels := map[string]cases.Question{}
	for _, question := range heard {
		answer := board.Ask(t.Context(), master.Question{Text: question.Text})
		asked, labels[answer.Question] = append(asked, door.Question{
			Text: answer.Question, Kind: answer.Kind,
		}), question
	}
	all := board.Facts()
	for _, gap := range records.Gaps(board, asked, len(asked)) {
		if at := slices.IndexFunc(all, func(fact facts.Fact) bool {
			return labels[gap.Questions[0]].Accepts(fact.Text)
		}); at >= 0 {
			fact := all[at]
			fact.Source.File = filepath.Join(filepath.Dir(path), fact.Source.File)
			lessons = append(lessons, teach.Lesson{
				Fact: fact,
				Questions: slices.DeleteFunc(gap.Questions, func(q string) bool {
					return !labels[q].Accepts(fact.Text)
				}),
			})
		}
	}
	return lessons
}
