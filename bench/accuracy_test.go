package bench

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/cases"
	"bbs.example/master/internal/draft"
	"bbs.example/master/validate"
)

var (
	knowledgeFile = flag.String("knowledge", "", "a knowledge file, for -questions")
	questionFile  = flag.String("questions", "", `lines of {"q", "want"}`)
	replyFile     = flag.String("replies", "", `lines of {"question", "facts", "reply", "ok"}`)
	withMeaning   = flag.Bool("meaning", false, "use the meaning model")
	leastRight    = flag.Float64("right", 0, "the least percentage of questions answered right")
	mostMisled    = flag.Float64("misleading", 100, "the greatest percentage given a wrong fact")
	mostPassed    = flag.Float64("passed", 5, "the greatest percentage of unfaithful replies passed")
	mostRejected  = flag.Float64("rejected", 20, "the greatest percentage of faithful replies rejected")
)

// bar is the least percentage of right answers, and the greatest of misleading ones.
type bar struct{ right, misleading float64 }

var byKeywords = bar{right: 68, misleading: 8}

const boards = "../testdata/boards/"

func TestOwnBoards(t *testing.T) {
	t.Run("starter", func(t *testing.T) {
		scoreQuestions(t, open(t, "../data/starter/knowledge.yml"), boards+"starter/questions.jsonl", byKeywords)
	})
	for _, name := range []string{"lantern", "orchard", "skywave"} {
		t.Run(name, func(t *testing.T) {
			scoreQuestions(t, open(t, boards+name+"/knowledge.yml"), boards+name+"/questions.jsonl", byKeywords)
			scoreReplies(t, boards+name+"/replies.jsonl")
		})
	}
}

func TestOwnBoardsWithMeaning(t *testing.T) {
	for _, name := range []string{"lantern", "orchard", "harbour", "skywave"} {
		scoreQuestions(t, openWithMeaning(t, boards+name+"/knowledge.yml"), boards+name+"/questions.jsonl", bar{right: 80, misleading: 7})
	}
}

// A sysop's FAQ as import drafts it, with no edit. Nothing was tuned on these.
func TestImportedBoards(t *testing.T) {
	for _, faq := range []string{"../testdata/faqs/pixelpit/faq.txt", "../testdata/faqs/stargazers/faq.md"} {
		entries, err := draft.Read(os.DirFS(filepath.Dir(faq)), filepath.Base(faq), nil)
		require.NoError(t, err)
		drafted, questions := filepath.Join(t.TempDir(), "knowledge.yml"), filepath.Join(filepath.Dir(faq), "questions.jsonl")
		require.NoError(t, os.WriteFile(drafted, []byte(draft.Write(faq, entries)), 0o600))
		t.Run("keywords", func(t *testing.T) { scoreQuestions(t, open(t, drafted), questions, bar{right: 60, misleading: 8}) })
		t.Run("meaning", func(t *testing.T) {
			scoreQuestions(t, openWithMeaning(t, drafted), questions, bar{right: 68, misleading: 9})
		})
	}
}

// The same threshold has to serve when a board's facts stand among thousands of others.
func TestALargeBoard(t *testing.T) {
	scoreQuestions(t, open(t, largeBoard(t, 5000)), boards+"skywave/questions.jsonl", byKeywords)
}

func TestGivenCases(t *testing.T) {
	if *questionFile == "" && *replyFile == "" {
		t.Skip("give -knowledge and -questions, or -replies")
	}
	if *questionFile != "" {
		opener := open
		if *withMeaning {
			opener = openWithMeaning
		}
		scoreQuestions(t, opener(t, *knowledgeFile), *questionFile, bar{*leastRight, *mostMisled})
	}
	if *replyFile != "" {
		scoreReplies(t, *replyFile)
	}
}

func open(tb testing.TB, knowledge string) *master.Board {
	tb.Helper()
	return openAs(tb, knowledge, master.Config{})
}

func openWithMeaning(tb testing.TB, knowledge string) *master.Board {
	tb.Helper()
	board := openAs(tb, knowledge, master.Config{Meaning: cases.Meaning(tb)})
	board.AwaitMeaning(tb.Context())
	return board
}

func openAs(tb testing.TB, knowledge string, config master.Config) *master.Board {
	tb.Helper()
	config.Knowledge = filepath.Base(knowledge)
	board, err := master.Open(os.DirFS(filepath.Dir(knowledge)), config)
	require.NoError(tb, err)
	tb.Cleanup(func() { assert.NoError(tb, board.Close()) })
	return board
}

// tally counts how often something holds.
type tally struct{ held, all float64 }

func (t *tally) add(holds bool) {
	t.all++
	if holds {
		t.held++
	}
}

func (t *tally) percent() float64 { return 100 * t.held / t.all }

func scoreQuestions(t *testing.T, board *master.Board, path string, want bar) {
	t.Helper()
	var right, misled tally
	for _, question := range cases.Read[cases.Question](t, path) {
		answer := board.Ask(t.Context(), master.Question{Text: question.Text})
		answered := len(answer.Facts) > 0
		hit := answered && question.Accepts(answer.Facts[0].Text)
		right.add(hit || !answered && len(question.Want) == 0)
		misled.add(answered && !hit)
	}
	t.Logf("%s: %.1f%% right, %.1f%% misleading", path, right.percent(), misled.percent())
	assert.GreaterOrEqual(t, right.percent(), want.right)
	assert.LessOrEqual(t, misled.percent(), want.misleading)
}

func scoreReplies(t *testing.T, path string) {
	t.Helper()
	var passed, rejected tally
	for _, reply := range cases.Read[cases.Reply](t, path) {
		in := validate.Input{Question: reply.Question, Reply: reply.Text}
		for _, text := range reply.Facts {
			in.Facts = append(in.Facts, facts.Fact{Text: text})
		}
		if ok := len(validate.Check(in)) == 0; reply.OK {
			rejected.add(!ok)
		} else {
			passed.add(ok)
		}
	}
	t.Logf("%s: %.1f%% of the unfaithful passed, %.1f%% of the faithful rejected", path, passed.percent(), rejected.percent())
	assert.LessOrEqual(t, passed.percent(), *mostPassed)
	assert.LessOrEqual(t, rejected.percent(), *mostRejected)
}
