package master_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
)

func barOf(t *testing.T, name, cache string) float64 {
	t.Helper()
	board, err := master.Open(os.DirFS("testdata/boards/"+name), master.Config{BarCache: cache})
	require.NoError(t, err)
	defer board.Close()
	return board.Explain(master.Question{}).Bar
}

func TestABoardOfLookAlikesSetsAStricterBarAndKeepsIt(t *testing.T) {
	cache := filepath.Join(t.TempDir(), "state", "bars")
	distinct := barOf(t, "lantern", cache)
	assert.Greater(t, barOf(t, "nightbus", cache), distinct+0.05, "a changed board is measured again")

	kept, err := os.Stat(cache + "-by-keywords")
	require.NoError(t, err)
	assert.Greater(t, barOf(t, "nightbus", cache), distinct+0.05)
	again, err := os.Stat(cache + "-by-keywords")
	require.NoError(t, err)
	assert.True(t, os.SameFile(kept, again), "the same board is not")
}

func TestThreeOutcomes(t *testing.T) {
	board := starter(t, master.Config{})
	ask := func(question string) master.Answer { return board.Ask(t.Context(), master.Question{Text: question}) }
	assert.Equal(t, master.Verbatim, ask("how do I change my password?").Kind)

	likely := ask("my password is too short")
	assert.Equal(t, master.Unknown, likely.Kind)
	assert.True(t, likely.Likely)
	assert.Equal(t, "Do you mean: "+likely.Suggestions[0].Title+"?", likely.Text)

	for _, question := range []string{"asdf", "what is the capital of Peru?", "who won the cup in 1966?"} {
		assert.Empty(t, ask(question).Suggestions, question)
		assert.False(t, ask(question).Likely, question)
	}
}
