package bench

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/internal/text/document"
	"bbs.example/master/internal/workbench/draft"
	"bbs.example/master/internal/workbench/merge"
)

var (
	knowledgeFile = flag.String("knowledge", "", "a knowledge file, for -questions")
	questionFile  = flag.String("questions", "", `lines of {"q", "want"}`)
	replyFile     = flag.String("replies", "", `lines of {"question", "facts", "reply", "ok"}`)
	publicDesks   = flag.String("public", "", "the folder of public sets, as docs/fitting.md tells")
	withMeaning   = flag.Bool("meaning", false, "use the meaning model")
	leastRight    = flag.Float64("right", 0, "the least percentage of questions answered right")
	mostMisled    = flag.Float64("misleading", 100, "the greatest percentage given a wrong fact")
	mostPassed    = flag.Float64("passed", 5, "the greatest percentage of unfaithful replies passed")
	mostRejected  = flag.Float64("rejected", 20, "the greatest percentage of faithful replies rejected")
)

// bar is the least percentage of right answers, and the greatest of misleading ones.
type bar struct{ right, misleading float64 }

const boards = "../testdata/boards/"

// unseen lists our own sets that no fit or tuning has seen, with their bars by keywords and with meaning.
var unseen = map[string][2]bar{
	boards + "skywave/knowledge.yml":     {{68, 8}, {82, 5}},
	boards + "semaphore/knowledge.yml":   {{65, 9}, {78, 5}},
	boards + "greenroom/knowledge.yml":   {{62, 8}, {73, 5}},
	"../testdata/faqs/pixelpit/faq.txt":  {{68, 8}, {80, 5}},
	"../testdata/faqs/stargazers/faq.md": {{55, 8}, {70, 6}},
}

var openers = []struct {
	name string
	open func(testing.TB, string) *master.Board
}{{"keywords", open}, {"meaning", openWithMeaning}}

func TestUnseenBoards(t *testing.T) {
	for mode, opener := range openers {
		t.Run(opener.name, func(t *testing.T) {
			for _, path := range slices.Sorted(maps.Keys(unseen)) {
				board := opener.open(t, asKnowledge(t, path))
				score(
					t, path, board,
					cases.Read[cases.Question](t, filepath.Join(filepath.Dir(path), "questions.jsonl")),
				).hold(t, unseen[path][mode])
			}
		})
	}
}

// asKnowledge drafts a FAQ as import does, with no edit.
func asKnowledge(t *testing.T, path string) string {
	t.Helper()
	if filepath.Ext(path) == ".yml" {
		return path
	}
	all, err := draft.ReadAll(os.DirFS(filepath.Dir(path)), []string{filepath.Base(path)}, document.Setting{})
	require.NoError(t, err)
	return written(t, all.Drafts[0].Entries)
}

func written(t *testing.T, entries []document.Entry) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "knowledge.yml")
	require.NoError(t, os.WriteFile(path, []byte(merge.Draft{Entries: entries}.String()), 0o600))
	return path
}

func TestUnseenOffTopicQuestions(t *testing.T) {
	for _, opener := range openers {
		t.Run(opener.name, func(t *testing.T) {
			got := score(
				t, "off topic", opener.open(t, boards+"skywave/knowledge.yml"),
				cases.Read[cases.Question](t, "../testdata/offtopic/unseen.jsonl"),
			)
			assert.LessOrEqual(t, got.misled.percent(), 2.0)
			assert.LessOrEqual(t, got.offered.percent(), 20.0)
		})
	}
}

// Each is scored on several draws of its topics.
func TestUnseenPublicDesks(t *testing.T) {
	if *publicDesks == "" {
		t.Skip("give -public")
	}
	for _, opener := range openers {
		for _, name := range []string{"sara", "dstc11-bank"} {
			var got outcomes
			for seed := range uint64(4) {
				all, questions := cases.ReadDesk(t, filepath.Join(*publicDesks, name+".txt")).
					Board(cases.Examples, seed)
				var entries []document.Entry
				for _, fact := range all {
					entries = append(entries, document.Entry{Fact: fact})
				}
				got.add(t, opener.open(t, written(t, entries)), questions)
			}
			t.Logf("%s, %s: %s", name, opener.name, &got)
		}
	}
}

// A board's facts must still be found among thousands of others.
func TestALargeBoard(t *testing.T) {
	score(
		t, "among 5,000", open(t, largeBoard(t, 5000)),
		cases.Read[cases.Question](t, boards+"skywave/questions.jsonl"),
	).hold(t, bar{65, 8})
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
		score(
			t, *questionFile, opener(t, *knowledgeFile), cases.Read[cases.Question](t, *questionFile),
		).hold(t, bar{*leastRight, *mostMisled})
	}
	if *replyFile != "" {
		scoreReplies(t, *replyFile, *phrasing == "free", *mostPassed, *mostRejected)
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
