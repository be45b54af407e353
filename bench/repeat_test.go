package bench

import (
	"testing"

	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/data"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
	"bbs.example/master/store"
)

// BenchmarkRepeatedQuestion times an answer whose phrasing is in the store.
func BenchmarkRepeatedQuestion(b *testing.B) {
	server, kept := llmtest.New(b, llmtest.Say("Just press G on any menu to log off.")), store.New(b.TempDir(), nil)
	defer kept.Close()
	board, err := master.Open(data.Starter(), master.Config{LLM: llm.Settings{URL: server.URL}, Phrasings: kept})
	require.NoError(b, err)
	defer board.Close()
	for b.Loop() {
		require.Equal(b, master.Phrased, board.Ask(b.Context(), master.Question{Text: "how do I log off?"}).Kind)
	}
	require.Len(b, server.Calls(), 1)
}
