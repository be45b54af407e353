package llm

import (
	"encoding/json"
	"maps"
	"strconv"
	"strings"

	openai "github.com/sashabaranov/go-openai"
)

// reasons reports whether OpenAI's model of that name thinks before it answers. go-openai keeps the list.
func reasons(model string) bool {
	return openai.NewReasoningValidator().Validate(openai.ChatCompletionRequest{Model: model, MaxTokens: 1}) != nil
}

var (
	localOnly = []string{
		"chat_template_kwargs", "grammar", "repeat_penalty", "repeat_last_n", "cache_prompt", "top_k", "min_p",
		"typical_p", "mirostat",
	}
	sampling = []string{"temperature", "top_p", "presence_penalty", "frequency_penalty", "logit_bias", "stop"}
)

// thinkingTokens is added to the token limit of a model that cannot be told not to think.
const thinkingTokens = 2048

// fit rewrites options for the server, so that one persona file serves them all.
func fit(settings Settings, options Options) Options {
	if limit, set := options["max_completion_tokens"]; set { // Ollama ignores this name
		options["max_tokens"] = limit
		delete(options, "max_completion_tokens")
	}
	limit, err := strconv.Atoi(string(options["max_tokens"]))
	if err == nil && strings.Contains(settings.Model, "gpt-oss") {
		options["max_tokens"] = json.RawMessage(strconv.Itoa(limit + thinkingTokens))
	}
	if settings.Provider != OpenAI && settings.Provider != Groq {
		return options
	}
	for _, name := range localOnly {
		delete(options, name)
	}
	if settings.Provider != OpenAI || !reasons(settings.Model) {
		return options
	}
	for _, name := range sampling {
		delete(options, name)
	}
	if limit, err := strconv.Atoi(string(options["max_tokens"])); err == nil {
		options["max_completion_tokens"] = json.RawMessage(strconv.Itoa(limit + thinkingTokens))
	}
	delete(options, "max_tokens")
	return options
}

func merge(layers ...Options) Options {
	merged := Options{}
	for _, layer := range layers {
		maps.Copy(merged, layer)
	}
	return merged
}
