package master_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/llm"
)

// llamaURL is the address of a real server, as scripts/llama-server starts one.
func llamaURL(tb testing.TB) string {
	tb.Helper()
	url := os.Getenv("MASTER_TEST_LLM_URL")
	if url == "" {
		tb.Skip("needs a llama.cpp server at MASTER_TEST_LLM_URL")
	}
	return url
}

func TestLlamaPhrasesFacts(t *testing.T) {
	board := starter(t, master.Config{LLM: llm.Settings{URL: llamaURL(t), Options: llm.Options{"seed": []byte("1")}}})
	phrased := 0
	for question, anchor := range map[string]string{
		"how do I log off?": "G", "where do I change my password?": "Password", "where is the wall?": "Wall",
		"where can I vote?": "Polls", "how do I upload?": "Upload", "where are the high scores?": "Scores",
	} {
		answer := board.Ask(t.Context(), master.Question{Text: question})
		t.Logf("%s: %s %v", answer.Kind, answer.Text, answer.Problems)
		assert.Contains(t, answer.Text, anchor)
		if answer.Kind == master.Phrased {
			phrased++
		} else {
			assert.NotEmpty(t, answer.Problems, answer.Cause)
		}
	}
	assert.GreaterOrEqual(t, phrased, 2)
}

func TestLlamaObeysTemperatureZeroAndTheTokenLimit(t *testing.T) {
	model, err := llm.New(llm.Settings{URL: llamaURL(t)}, nil)
	require.NoError(t, err)
	request := llm.Request{
		Messages: []llm.Message{{Role: llm.User, Text: "Tell a long story about a kettle."}},
		Options:  llm.Options{"temperature": []byte("0"), "max_tokens": []byte("20"), "cache_prompt": []byte("false")},
	}
	first, err := model.Complete(t.Context(), request)
	require.NoError(t, err)
	second, err := model.Complete(t.Context(), request)
	require.NoError(t, err)
	assert.Equal(t, first, second)
	assert.True(t, first.Cut)
	assert.Equal(t, 20, first.Usage.Completion)
}
