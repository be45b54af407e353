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
	for question, anchor := range map[string]string{
		"how do I log off?": "G", "where do I change my password?": "Password", "where is the wall?": "Wall",
		"where can I vote?": "Polls", "how do I upload?": "Upload", "where are the high scores?": "Scores",
	} {
		answer := board.Ask(t.Context(), master.Question{Text: question})
		t.Logf("%s: %s %v", answer.Kind, answer.Text, answer.Problems)
		assert.Contains(t, answer.Text, anchor)
		assert.Equal(t, master.Phrased, answer.Kind, answer.Cause)
	}
}

func TestASurveyOfLlama(t *testing.T) {
	for provider, want := range map[llm.Provider]string{llm.LlamaCPP: "grammar", llm.Ollama: "schema", llm.VLLM: ""} {
		model, err := llm.Open(llm.Settings{URL: llamaURL(t), Provider: provider}, llm.Policy{})
		require.NoError(t, err)
		found, err := llm.Survey(t.Context(), model)
		require.NoError(t, err)
		assert.Equal(t, llm.Honours{Constraint: want, LimitsTokens: true, CountsTokens: true}, found)
	}
}

// llama.cpp also takes the schema that other servers are sent.
func TestLlamaPhrasesThroughASchema(t *testing.T) {
	board := starter(t, master.Config{LLM: llm.Settings{URL: llamaURL(t), Provider: llm.Ollama}})
	answer := board.Ask(t.Context(), master.Question{Text: "how do I log off?"})
	assert.Equal(t, master.Phrased, answer.Kind, answer.Draft)
	assert.Contains(t, answer.Text, " "+logOff)
}

func TestLlamaObeysTemperatureZeroAndTheTokenLimit(t *testing.T) {
	model, err := llm.Open(llm.Settings{URL: llamaURL(t)}, llm.Policy{})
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
