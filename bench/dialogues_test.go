package bench

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/data"
	"bbs.example/master/facts"
	"bbs.example/master/internal/testkit/cases"
)

var dialogueFile = flag.String("dialogues", "", "a file of dialogues to score, in place of our own")

var showMisses = flag.Bool("misses", false, "print the dialogues that go wrong")

// TestUnseenDialogues scores the second line of each dialogue. The first answer is picked, so that it is always right.
func TestUnseenDialogues(t *testing.T) {
	if *dialogueFile != "" {
		scoreDialogues(t, *dialogueFile, nil)
		return
	}
	for name, floors := range map[string]map[string]float64{
		"unseen": {"follow-up": 80, "unanswerable": 80, "change": 95, "small-talk": 90},
		"harder": {"follow-up": 58, "unanswerable": 77, "change": 95},
	} {
		t.Run(name, func(t *testing.T) { scoreDialogues(t, "../testdata/dialogues/"+name+".jsonl", floors) })
	}
}

func scoreDialogues(t *testing.T, file string, floors map[string]float64) {
	t.Helper()
	inEachMode(t, func(t *testing.T, _ int, config master.Config) {
		opened := map[string]*master.Board{}
		right := map[string]int{}
		asked := map[string]int{}
		for _, d := range cases.Read[cases.Dialogue](t, file) {
			if opened[d.Board] == nil {
				opened[d.Board] = openNamed(t, d.Board, config)
			}
			asked[d.Kind]++
			if holds(t, opened[d.Board], d) {
				right[d.Kind]++
			}
		}
		for _, kind := range slices.Sorted(maps.Keys(asked)) {
			share := 100 * float64(right[kind]) / float64(asked[kind])
			t.Logf("%-14s %5.1f%% of %d", kind, share, asked[kind])
			assert.GreaterOrEqual(t, share, floors[kind], kind)
		}
	})
}

func openNamed(t *testing.T, name string, config master.Config) *master.Board {
	t.Helper()
	folder := os.DirFS(filepath.Join(boards, name))
	if name == "starter" {
		folder = data.Starter()
	}
	config.Knowledge = "knowledge.yml"
	board, err := master.Open(folder, config)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, board.Close()) })
	board.AwaitMeaning(t.Context())
	return board
}

// holds counts a change of topic as right also if it goes just as it would have on its own.
func holds(t *testing.T, board *master.Board, d cases.Dialogue) (isRight bool) {
	t.Helper()
	all, call := board.Facts(), &master.Conversation{}
	first := all[slices.IndexFunc(all, func(fact facts.Fact) bool { return strings.Contains(fact.Text, d.FirstWant) })]
	board.Ask(t.Context(), master.Question{Text: d.First, Topic: first.ID, Conversation: call})
	answer := board.Ask(t.Context(), master.Question{Text: d.Text, Conversation: call})
	switch d.Kind {
	case "small-talk":
		isRight = string(answer.SmallTalk) == strings.ReplaceAll(d.Talk, "-", "_") ||
			d.Talk == "ok" && answer.SmallTalk == "thanks" || d.Talk == "thanks" && answer.SmallTalk == "ok"
	case "unanswerable":
		isRight = answer.Kind == master.Unknown
	case "change":
		isRight = d.Accepts(answer.Text) || answer.Text == board.Ask(t.Context(), master.Question{Text: d.Text}).Text
	default:
		isRight = d.Accepts(answer.Text)
	}
	if !isRight && *showMisses {
		t.Logf(
			"%s | %s >> %s | %q %.45s | after: %.130s", d.Kind[:1], d.First, d.Text, answer.ReadAs, answer.Text,
			first.Text,
		)
	}
	return isRight
}
