package bench

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/internal/workbench/packs"
)

// withPacks opens a folder as init leaves it.
func withPacks(t *testing.T, dir, software string, config master.Config) *master.Board {
	t.Helper()
	require.NoError(t, packs.Write(t.Context(), io.Discard, dir, packs.Board{Software: software}))
	board, err := master.Open(os.DirFS(dir), config)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, board.Close()) })
	board.AwaitMeaning(t.Context())
	return board
}

func inEachMode(t *testing.T, test func(t *testing.T, mode int, config master.Config)) {
	t.Helper()
	t.Run("keywords", func(t *testing.T) { test(t, 0, master.Config{}) })
	t.Run("meaning", func(t *testing.T) { test(t, 1, master.Config{Meaning: cases.Meaning(t)}) })
}

// A question on policy must be refused. Any other is right only with a fact, even if no pack has one for it.
func TestAStockBoardOnItsFirstDay(t *testing.T) {
	inEachMode(t, func(t *testing.T, mode int, config master.Config) {
		for _, name := range []string{"enigma", "synchronet", "wwiv", "general"} {
			board := withPacks(t, t.TempDir(), strings.Replace(name, "general", "synchronet", 1), config)
			var got outcomes
			for _, question := range cases.Read[cases.Question](t, "../testdata/packs/"+name+".jsonl") {
				told := board.Ask(t.Context(), master.Question{Text: question.Text}).Facts
				isHit := len(told) > 0 && slices.Contains(question.Want, told[0].Title)
				got.right.add(isHit || len(told) == 0 && question.Kind == "policy")
				got.misled.add(len(told) > 0 && !isHit)
			}
			t.Logf("%s: %.1f%% right, %.1f%% wrong", name, got.right.percent(), got.misled.percent())
			got.hold(t, [2]bar{{63, 10}, {75, 10}}[mode])
		}
	})
}

func TestPacksTakeNoAnswerFromABoardsOwnFacts(t *testing.T) {
	inEachMode(t, func(t *testing.T, _ int, config master.Config) {
		dir := t.TempDir()
		require.NoError(t, os.CopyFS(dir, os.DirFS(boards+"skywave")))
		alone := openAs(t, filepath.Join(dir, "knowledge.yml"), config)
		alone.AwaitMeaning(t.Context())
		beside := withPacks(t, dir, "", config)
		for _, each := range cases.Read[cases.Question](t, boards+"skywave/questions.jsonl") {
			question := master.Question{Text: each.Text}
			if want := alone.Ask(t.Context(), question).Facts; len(want) > 0 {
				assert.Equal(t, want, beside.Ask(t.Context(), question).Facts)
			}
		}
	})
}
