package llm_test

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
)

var constrained = llm.Request{
	Messages: hello.Messages, Grammar: `root ::= "a"`, Schema: json.RawMessage(`{"type":"object"}`),
}

func TestEachServerIsToldInItsOwnTerms(t *testing.T) {
	const (
		schema = `"response_format":{"type":"json_schema","json_schema":{"name":"reply","strict":true,` +
			`"schema":{"type":"object"}}}`
		template = `"chat_template_kwargs":{"enable_thinking":false},`
		effort   = `"reasoning_effort":"none",`
	)
	for provider, want := range map[llm.Provider]string{
		"":         template + effort + `"grammar":"root ::= \"a\""`,
		llm.VLLM:   template + `"structured_outputs":{"grammar":"root ::= \"a\""}`,
		llm.Ollama: effort + schema, llm.LMStudio: effort + schema, llm.Groq: effort + schema, llm.OpenAI: schema,
		llm.OpenRouter: `"reasoning":{"effort":"none"},` + schema,
	} {
		server := llmtest.New(t, llmtest.Say("hi"))
		_, err := complete(t, llm.Settings{URL: server.URL, Provider: provider}, constrained)
		require.NoError(t, err)
		body := server.Calls()[0].Body
		for _, common := range []string{"messages", "stream", "stream_options"} {
			delete(body, common)
		}
		sent, err := json.Marshal(body)
		require.NoError(t, err)
		assert.JSONEq(t, "{"+want+"}", string(sent), provider)
	}
}

// refusing answers 400 to a request that has a field.
func refusing(t *testing.T, field, message string) (server *llmtest.Server) {
	t.Helper()
	server = llmtest.New(t, func(w http.ResponseWriter, r *http.Request) {
		if calls := server.Calls(); calls[len(calls)-1].Body[field] != nil {
			http.Error(w, `{"error":{"message":"`+message+`"}}`, http.StatusBadRequest)
			return
		}
		llmtest.Say("hi")(w, r)
	})
	return server
}

func TestOnlyTheRefusedHintIsDroppedAndThatIsLogged(t *testing.T) {
	for message, requests := range map[string]int{"chat_template_kwargs is unsupported": 3, "no": 4} {
		var log bytes.Buffer
		server := refusing(t, "chat_template_kwargs", message)
		model, err := llm.Open(llm.Settings{URL: server.URL}, llm.Policy{
			Logger: slog.New(slog.NewTextHandler(&log, nil)),
		})
		require.NoError(t, err)
		for range 2 {
			result, err := model.Complete(t.Context(), constrained)
			require.NoError(t, err)
			assert.Equal(t, []string{"chat_template_kwargs"}, result.Refused)
		}
		require.Len(t, server.Calls(), requests)
		assert.Contains(t, server.Calls()[requests-1].Body, "grammar")
		assert.Equal(t, 1, strings.Count(log.String(), "field=chat_template_kwargs"))
	}
}

func TestARequestThatIsItselfAtFaultCostsNoHint(t *testing.T) {
	server := refusing(t, "seed", "the prompt is too long")
	model, err := llm.Open(llm.Settings{URL: server.URL}, llm.Policy{})
	require.NoError(t, err)
	_, err = model.Complete(t.Context(), llm.Request{
		Messages: hello.Messages, Options: llm.Options{"seed": []byte("1")},
	})
	require.ErrorContains(t, llm.WithServerWords(err), "too long")
	result, err := model.Complete(t.Context(), constrained)
	require.NoError(t, err)
	assert.Empty(t, result.Refused)
}

func TestASurveyFindsAServerThatObeysNothing(t *testing.T) {
	server := llmtest.New(t, llmtest.Say("<think>hm</think>Once upon a time there was a very old kettle."))
	model, err := llm.Open(llm.Settings{URL: server.URL}, llm.Policy{})
	require.NoError(t, err)
	found, err := llm.Survey(t.Context(), model)
	require.NoError(t, err)
	assert.Equal(t, llm.Honours{Thinks: true}, found)
}

func TestWhichServicesArePaid(t *testing.T) {
	for url, want := range map[string]bool{
		"127.0.0.1:8080": false, "http://llm:8080": false, "192.168.1.9:11434": false, "http://box.local:1234": false,
		"https://api.groq.com/openai/v1": true, "https://models.example.com": true,
	} {
		assert.Equal(t, want, llm.Settings{URL: url}.Paid(), url)
	}
}
