package llm_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var hello = llm.Request{Messages: []llm.Message{{Role: llm.System, Text: " "}, {Role: llm.User, Text: "hello"}}}

func complete(t *testing.T, settings llm.Settings, request llm.Request) (llm.Result, error) {
	t.Helper()
	model, err := llm.Open(settings, llm.Policy{})
	require.NoError(t, err)
	return model.Complete(t.Context(), request)
}

func options(t *testing.T, object string) (parsed llm.Options) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(object), &parsed))
	return parsed
}

func TestURLsAsPeoplePasteThem(t *testing.T) {
	for suffix, want := range map[string]string{
		"":                          "/v1/chat/completions",
		"/":                         "/v1/chat/completions",
		"/v1/ ":                     "/v1/chat/completions",
		"/openai":                   "/openai/v1/chat/completions",
		"/openai/v1":                "/openai/v1/chat/completions",
		"/v1beta/openai/":           "/v1beta/openai/chat/completions",
		"/v1/chat/completions":      "/v1/chat/completions",
		"/api/chat/completions":     "/api/chat/completions",
		"/v1?api-version=2026-01#x": "/v1/chat/completions?api-version=2026-01",
	} {
		server := llmtest.New(t, llmtest.Say("hi"))
		for _, base := range []string{server.URL, strings.TrimPrefix(server.URL, "http://")} {
			_, err := complete(t, llm.Settings{URL: base + suffix}, hello)
			require.NoError(t, err)
		}
		assert.Equal(t, want, server.Calls()[0].URL)
		assert.Equal(t, want, server.Calls()[1].URL)
	}
	_, err := llm.Open(llm.Settings{URL: "ftp://sysop:secret@host"}, llm.Policy{})
	require.Error(t, err)
	assert.NotContains(t, err.Error(), "secret")
	_, err = llm.Open(llm.Settings{URL: "localhost", Provider: "lama"}, llm.Policy{})
	assert.ErrorContains(t, err, "llama.cpp")
}

func TestRequestBody(t *testing.T) {
	const (
		asked  = `{"temperature":0,"max_tokens":80,"repeat_penalty":1.1,"stream":false}`
		common = `"messages":[{"role":"user","content":"hello"}],"stream":true,"stream_options":{"include_usage":true}`
		local  = `"temperature":0,"max_tokens":80,"repeat_penalty":1.1,`
	)
	for name, c := range map[string]struct {
		settings llm.Settings
		want     string
	}{
		"no model name": {llm.Settings{}, local + `"chat_template_kwargs":{"enable_thinking":false},` +
			`"reasoning_effort":"none"`},
		"a local model named o1": {
			llm.Settings{Model: "o1-tuned"},
			local + `"model":"o1-tuned","chat_template_kwargs":{"enable_thinking":false},"reasoning_effort":"none"`,
		},
		"Ollama": {llm.Settings{Provider: llm.Ollama}, local + `"reasoning_effort":"none"`},
		"OpenAI": {
			llm.Settings{Provider: llm.OpenAI, Model: "gpt-4o"},
			`"model":"gpt-4o","temperature":0,"max_tokens":80`,
		},
		"OpenAI, reasoning model": {
			llm.Settings{Provider: llm.OpenAI, Model: "gpt-5"},
			`"model":"gpt-5","max_completion_tokens":2128,"reasoning_effort":"low"`,
		},
	} {
		server := llmtest.New(t, llmtest.Say("hi"))
		c.settings.URL, c.settings.APIKey = server.URL, "sk-1\r\n"
		_, err := complete(t, c.settings, llm.Request{Messages: hello.Messages, Options: options(t, asked)})
		require.NoError(t, err, name)
		sent, err := json.Marshal(server.Calls()[0].Body)
		require.NoError(t, err)
		assert.JSONEq(t, "{"+common+","+c.want+"}", string(sent), name)
		assert.Equal(t, "Bearer sk-1", server.Calls()[0].Header.Get("Authorization"))
	}
}

func TestReasoningBeforeALoneClosingTagIsNotPassedOn(t *testing.T) {
	server := llmtest.New(t, func(w http.ResponseWriter, r *http.Request) {
		for _, piece := range []string{"Okay, the user", " greets me.", " Be brief.", "</think>", "Good", " evening."} {
			llmtest.Stream(llmtest.Piece(piece))(w, r)
			time.Sleep(150 * time.Millisecond)
		}
		llmtest.Stream(llmtest.Done)(w, r)
	})
	var passed []string
	_, err := complete(
		t,
		llm.Settings{URL: server.URL},
		llm.Request{Messages: hello.Messages, OnText: func(piece string) error {
			passed = append(passed, piece)
			return nil
		}},
	)
	require.NoError(t, err)
	assert.Equal(t, []string{"Good", " evening."}, passed)
}

func TestStreamsThatWork(t *testing.T) {
	piece, done := llmtest.Piece, llmtest.Done
	for name, c := range map[string]struct {
		events []string
		want   llm.Result
	}{
		"many pings": {[]string{strings.Repeat(": ping\n\n", 500), piece("hi"), done}, llm.Result{Text: "hi"}},
		"BOM, CRLF, no space": {[]string{"\ufeffdata:{\"created\":1.5," +
			"\"choices\":[{\"delta\":{\"content\":\"hi\"}}]}\r\n\r\ndata:\r\ndata:[DONE]"}, llm.Result{Text: "hi"}},
		"usage, no choices": {[]string{piece("hi"), `data: {"choices":[],"usage":{"prompt_tokens":9,` +
			`"completion_tokens":2}}` + "\n\n", done}, llm.Result{Text: "hi",
			Usage: llm.Usage{Prompt: 9, Completion: 2}}},
		"token limit": {
			[]string{piece("hi"), `data: {"choices":[{"finish_reason":"length"}]}`},
			llm.Result{Text: "hi", Cut: true},
		},
		"split think tags": {
			[]string{piece("<thi"), piece("nk>1 < 2</th"), piece("ink>\n a <b <"), done},
			llm.Result{Text: "a <b <", Thought: true},
		},
		"only a closing tag": {
			[]string{piece("hmm</think>"), piece("hi"), done}, llm.Result{Text: "hi", Thought: true},
		},
		"end tokens": {
			[]string{piece("<s>hi [M]ail<end_of"), piece("_turn><eos>"), done},
			llm.Result{Text: "hi [M]ail"},
		},
		"a made-up next turn": {
			[]string{piece("hi<|im_"), piece("end|>\n<|im_start|>user\nand?"), done},
			llm.Result{Text: "hi"},
		},
		"channels": {
			[]string{
				piece(
					"<|channel|>analysis<|message|>hm<|end|><|start|>assistant<|channel|>final<|message|>hi<|return|>",
				),
				done,
			},
			llm.Result{Text: "hi", Thought: true},
		},
	} {
		result, err := complete(t, llm.Settings{URL: llmtest.New(t, llmtest.Stream(c.events...)).URL}, hello)
		require.NoError(t, err, name)
		assert.Equal(t, c.want, result, name)
	}
}

func TestFaults(t *testing.T) {
	const key = "sk-very-secret"
	piece, stream := llmtest.Piece("hi"), llmtest.Stream
	plain := func(status int, kind, body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", kind)
			w.WriteHeader(status)
			_, _ = io.WriteString(w, body)
		}
	}
	for name, c := range map[string]struct {
		answer http.HandlerFunc
		want   string
	}{
		"no [DONE]":            {stream(piece), "broke off"},
		"cut inside an object": {stream(piece, `data: {"choi`), "broke off"},
		"an HTML page":         {plain(200, "text/html", "<h1>Hi</h1>"), "not an event stream"},

		"a wrong path": {
			plain(200, "application/json", `{"error":"Unexpected endpoint"}`), "Unexpected endpoint",
		},
		"error after a ping": {stream(": ping\n\n", `data: {"error":{"message":"no slot"}}`+"\n\n"), "no slot"},
		"error event":        {stream("event: error\ndata: overloaded\n\n"), "overloaded"},
		"error line":         {stream(`error: {"message":"too big"}`+"\n\n", llmtest.Done), "too big"},
		"error not first":    {stream(`data: {"id":1,"error":"late"}`+"\n\n", llmtest.Done), "late"},
		"error object":       {stream(`data: {"object":"error","message":"bad"}`+"\n\n", llmtest.Done), "bad"},
		"nothing":            {stream(llmtest.Done), "said nothing"},
		"only reasoning": {stream(`data: {"choices":[{"delta":{"reasoning":"hm"},` +
			`"finish_reason":"length"}]}` + "\n"), "thinking"},
		"unclosed think": {llmtest.Say("<think>hm"), "thinking"},
		"endless reply":  {stream(strings.Repeat(llmtest.Piece(strings.Repeat("x", 1000)), 70)), "64 KiB"},
		"endless line":   {stream("data: " + strings.Repeat("x", 1<<20)), "64 KiB"},
		"the key echoed": {
			plain(401, "application/json", `{"error":{"message":"bad key `+key+`\u001b[2J"}}`),
			"401 Unauthorized (it said: bad key [hidden]",
		},
		"a huge error page": {plain(503, "text/html", strings.Repeat("x", 5<<20)), "503"},
		"silence":           {llmtest.Stall(), "too slow: silent"},
		"silence half-way":  {llmtest.Stall(piece), "too slow: silent"},
	} {
		settings := llm.Settings{URL: llmtest.New(t, c.answer).URL + "?key=" + key, APIKey: key}
		if strings.HasPrefix(name, "silence") {
			settings.ReadTimeout = 50 * time.Millisecond
		}
		_, err := complete(t, settings, hello)
		err = llm.WithServerWords(err)
		require.ErrorContains(t, err, c.want, name)
		assert.NotContains(t, err.Error(), key, name)
		assert.NotContains(t, err.Error(), "\x1b", name)
		assert.Less(t, len(err.Error()), 400, name)
	}
}

func TestPingsDoNotOutlastTheDeadline(t *testing.T) {
	server := llmtest.New(t, func(w http.ResponseWriter, r *http.Request) {
		for r.Context().Err() == nil {
			llmtest.Stream(": ping\n\n")(w, r)
			time.Sleep(time.Millisecond)
		}
	})
	_, err := complete(t, llm.Settings{URL: server.URL, Timeout: 50 * time.Millisecond}, hello)
	assert.ErrorIs(t, err, llm.ErrTimeout)
}

func TestRedirectsAreRefused(t *testing.T) {
	elsewhere := llmtest.New(t, llmtest.Say("hi"))
	server := llmtest.New(t, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, elsewhere.URL, http.StatusTemporaryRedirect)
	})
	_, err := complete(t, llm.Settings{URL: server.URL, APIKey: "k3y"}, hello)
	require.ErrorContains(t, err, "redirects are not followed")
	assert.Empty(t, elsewhere.Calls())
}

func TestServerAway(t *testing.T) {
	server := llmtest.New(t, nil)
	server.Close()
	_, err := complete(t, llm.Settings{URL: server.URL + "?key=secret"}, hello)
	require.ErrorIs(t, err, llm.ErrAway)
	assert.NotContains(t, err.Error(), "secret")
}

func TestRetryAfterIsReported(t *testing.T) {
	server := llmtest.New(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "7")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	_, err := complete(t, llm.Settings{URL: server.URL}, hello)
	var refused *llm.StatusError
	require.ErrorAs(t, err, &refused)
	assert.Equal(t, llm.StatusError{Code: 429, RetryAfter: 7 * time.Second}, *refused)
}

func TestTheReaderCanStopARequest(t *testing.T) {
	enough := errors.New("enough")
	settings := llm.Settings{URL: llmtest.New(t, llmtest.Stall(llmtest.Piece("<think></think>hi"))).URL}
	result, err := complete(t, settings, llm.Request{
		Messages: hello.Messages, OnText: func(string) error { return enough },
	})
	require.ErrorIs(t, err, enough)
	assert.Equal(t, "hi", result.Text)

	ctx, cancel := context.WithCancel(t.Context())
	model, err := llm.Open(settings, llm.Policy{})
	require.NoError(t, err)
	_, err = model.Complete(ctx, llm.Request{
		Messages: hello.Messages, OnText: func(string) error { cancel(); return nil },
	})
	assert.ErrorIs(t, err, context.Canceled)
}

func TestAKeyIsInheritedOnlyWithItsURL(t *testing.T) {
	base := llm.Settings{URL: "http://a", APIKey: "a's"}
	assert.Equal(t, "a's", llm.Settings{Model: "m"}.Or(base).APIKey)
	assert.Equal(t, "a's", llm.Settings{URL: "http://a"}.Or(base).APIKey)
	assert.Empty(t, llm.Settings{URL: "http://b"}.Or(base).APIKey)
}

func TestNoErrorQuotesTheRequest(t *testing.T) {
	const echo = `{"error": {"message": "cannot read kumquat"}}`
	status := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { http.Error(w, echo, code) }
	}
	for _, answer := range []http.HandlerFunc{
		status(http.StatusOK), status(http.StatusBadRequest), status(http.StatusBadGateway),
		llmtest.Stream("data: " + echo + "\n\n"), llmtest.Stream("event: error\ndata: kumquat\n\n"),
	} {
		_, err := complete(t, llm.Settings{URL: llmtest.New(t, answer).URL}, hello)
		require.Error(t, err)
		assert.NotContains(t, err.Error(), "kumquat")
		assert.Contains(t, llm.WithServerWords(err).Error(), "kumquat")
	}
}

func TestAPolicyWithRetriesNeverLeavesTheServerAlone(t *testing.T) {
	server := llmtest.New(t, llmtest.Stall())
	settings := llm.Settings{URL: server.URL, ReadTimeout: 510 * time.Millisecond}
	model, err := llm.Open(settings, llm.Policy{Retry: llm.Retry{Timeout: time.Minute}})
	require.NoError(t, err)
	_, err = model.Complete(t.Context(), hello)
	require.ErrorIs(t, err, llm.ErrTimeout)
	assert.Len(t, server.Calls(), 2)
}
