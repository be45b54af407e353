package llm_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
)

type messagesRequest struct {
	Model        string  `json:"model"`
	MaxTokens    int     `json:"max_tokens"`
	System       []block `json:"system"`
	Thinking     struct{ Type string }
	OutputConfig json.RawMessage `json:"output_config"`
	Stream       bool            `json:"stream"`
	Temperature  *float64        `json:"temperature"`
	TopP         *float64        `json:"top_p"`
	TopK         int             `json:"top_k"`
	Stops        []string        `json:"stop_sequences"`
	Messages     []struct {
		Role    string
		Content []block
	}
}

type block struct{ Type, Text string }

func (r messagesRequest) isValid() bool {
	blank := func(s string) bool { return strings.TrimSpace(s) == "" }
	for _, m := range r.Messages {
		if blank(m.Content[0].Text) || m.Role != "user" && m.Role != "assistant" {
			return false
		}
	}
	if r.Model != "claude-haiku-4-5" && (r.Temperature != nil || r.TopP != nil || r.TopK != 0) {
		return false
	}
	return r.Model != "" && r.MaxTokens > 0 && r.Stream && len(r.Messages) > 0 && r.Messages[0].Role == "user" &&
		!slices.ContainsFunc(r.Stops, blank) && (r.Temperature == nil || *r.Temperature <= 1 && r.TopP == nil)
}

// messagesAPI refuses what the real service refuses, and otherwise sends the events.
func messagesAPI(t *testing.T, events ...string) (llm.Model, *messagesRequest) {
	t.Helper()
	return messagesAPIOf(t, "", events...)
}

func messagesAPIOf(t *testing.T, name string, events ...string) (llm.Model, *messagesRequest) {
	t.Helper()
	var got messagesRequest
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body := json.NewDecoder(r.Body)
		body.DisallowUnknownFields()
		if r.URL.Path != "/v1/messages" || r.Header.Get("X-Api-Key") != "k3y" ||
			r.Header.Get("Anthropic-Version") == "" ||
			body.Decode(&got) != nil ||
			!got.isValid() {
			http.Error(
				w, `{"type":"error","error":{"type":"invalid_request_error","message":"no"}}`,
				http.StatusBadRequest,
			)
			return
		}
		llmtest.Stream(
			append(
				[]string{
					event("message_start", `"message":{"usage":{"input_tokens":21,"output_tokens":1}}`),
					event("ping", `"x":0`),
				},
				events...)...)(
			w,
			r,
		)
	}))
	t.Cleanup(server.Close)
	model, err := llm.Open(
		llm.Settings{URL: server.URL + "/v1/messages", Provider: llm.Anthropic, APIKey: "k3y", Model: name},
		llm.Policy{},
	)
	require.NoError(t, err)
	return model, &got
}

func event(kind, fields string) string {
	return fmt.Sprintf("event: %s\ndata: {\"type\":%[1]q,%s}\n\n", kind, fields)
}

func delta(text string) string {
	return event("content_block_delta", fmt.Sprintf(`"delta":{"type":"text_delta","text":%q}`, text))
}

func ending(reason string) string {
	return event(
		"message_delta", `"delta":{"stop_reason":"`+reason+`"},"usage":{"output_tokens":9}`,
	) + event(
		"message_stop", `"x":0`,
	)
}

var greeting = llm.Request{
	Messages: []llm.Message{
		{Role: llm.System, Text: "Be brief."}, {Role: llm.Assistant, Text: "Well?"}, {Role: llm.User, Text: "hi"},
	},
}

func TestAnthropicTakesAPersonaWrittenForALocalModel(t *testing.T) {
	model, got := messagesAPI(
		t, delta("\n\nGood "), delta("day.\n"), delta("\nA second paragraph"), ending("max_tokens"),
	)
	request := greeting
	require.NoError(
		t,
		json.Unmarshal(
			[]byte(`{"temperature":1.4,"top_p":0.9,"repeat_penalty":1.1,"stop":["\n\n","END"]}`), &request.Options,
		),
	)
	result, err := model.Complete(t.Context(), request)
	require.NoError(t, err)
	assert.Equal(t, llm.Result{Text: "Good day.", Usage: llm.Usage{Prompt: 21, Completion: 9}}, result)
	assert.Equal(t, "Be brief.", got.System[0].Text)
	assert.Equal(t, "claude-haiku-4-5", got.Model)
	assert.Equal(t, []string{"END"}, got.Stops)
}

func TestNewerClaudeModelsAreSentNoSamplingOptions(t *testing.T) {
	t.Setenv("ANTHROPIC_BASE_URL", "http://127.0.0.1:1")
	t.Setenv("ANTHROPIC_API_KEY", "another")
	for _, name := range []string{"claude-opus-4-7", "claude-sonnet-5", "claude-haiku-5-5"} {
		model, got := messagesAPIOf(t, name, delta("Good day."), ending("end_turn"))
		request := greeting
		request.Options, request.Schema = options(t, `{"temperature":0.3,"top_k":5}`), constrained.Schema
		_, err := model.Complete(t.Context(), request)
		require.NoError(t, err, name)
		assert.Equal(t, "disabled", got.Thinking.Type)
		assert.JSONEq(t, `{"format":{"type":"json_schema","schema":{"type":"object"}}}`, string(got.OutputConfig))
	}
}

func TestAnthropicStreamsThatEndBadly(t *testing.T) {
	model, _ := messagesAPI(t, delta("Good"), ending("max_tokens"))
	result, err := model.Complete(t.Context(), greeting)
	require.NoError(t, err)
	assert.True(t, result.Cut)

	model, _ = messagesAPI(t, delta("Good"))
	_, err = model.Complete(t.Context(), greeting)
	require.ErrorContains(t, err, "broke off")

	model, _ = messagesAPI(t, event("error", `"error":{"type":"overloaded_error","message":"Overloaded k3y"}`))
	_, err = model.Complete(t.Context(), greeting)
	assert.Equal(t, &llm.StatusError{Code: 529, Message: "Overloaded [hidden]"}, err)
}

func TestAnthropicsKeyGoesToNoOtherServer(t *testing.T) {
	getenv := func(string) string { return "k3y" }
	local := llm.Settings{URL: "http://127.0.0.1:1", Model: "small", APIKey: "other"}
	merged := llm.Settings{Provider: llm.Anthropic}.Or(local).Keyed(getenv)
	assert.Equal(t, []string{"", "", "k3y"}, []string{merged.URL, merged.Model, merged.APIKey})
	assert.Empty(t, llm.Settings{URL: local.URL}.Or(llm.Settings{Provider: llm.Anthropic}).Keyed(nil).APIKey)
	assert.Empty(t, llm.Settings{URL: local.URL}.Keyed(getenv).APIKey)
	_, err := llm.Open(llm.Settings{Provider: llm.Anthropic}, llm.Policy{})
	assert.ErrorIs(t, err, llm.ErrNoKey)
}

func TestRetryAsksOnceMoreAfterPassingFaults(t *testing.T) {
	for fault, want := range map[error]int{
		&llm.StatusError{Code: 429}: 2, &llm.StatusError{Code: 529}: 2, context.DeadlineExceeded: 2,
		&llm.StatusError{Code: 400}: 1, &llm.StatusError{Code: 429, RetryAfter: time.Hour}: 1, llm.ErrAway: 1, nil: 1,
	} {
		synctest.Test(t, func(t *testing.T) {
			calls := 0
			failing := llmtest.Func(func(context.Context, llm.Request) (string, error) { calls++; return "", fault })
			_, err := llm.Retry{Pause: time.Second, Timeout: time.Minute}.Wrap(failing).Complete(t.Context(), greeting)
			assert.Equal(t, fault, err)
			assert.Equal(t, want, calls, fault)
		})
	}
}

func TestProbeFindsAModelThatOllamaLacks(t *testing.T) {
	server := llmtest.New(t, func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"data":[{"id":"tiny:latest"}]}`)
	})
	require.NoError(t, llm.Probe(t.Context(), llm.Settings{URL: server.URL, Provider: llm.Ollama, Model: "tiny"}))
	require.ErrorContains(
		t, llm.Probe(t.Context(), llm.Settings{URL: server.URL, Provider: llm.Ollama, Model: "huge"}),
		"ollama pull huge",
	)
	server.Close()
	assert.ErrorIs(t, llm.Probe(t.Context(), llm.Settings{URL: server.URL}), llm.ErrAway)
}
