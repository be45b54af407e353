package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	openai "github.com/sashabaranov/go-openai"
)

// openAI is a client for any server with OpenAI's chat completions.
type openAI struct {
	connection
	base *url.URL
}

func (m *openAI) send(ctx context.Context, request Request, options Options) (Result, error) {
	var messages []openai.ChatCompletionMessage
	for _, message := range request.Messages {
		if strings.TrimSpace(message.Text) != "" { // go-openai would leave out the content key, which servers refuse
			messages = append(messages, openai.ChatCompletionMessage{Role: string(message.Role), Content: message.Text})
		}
	}
	call := &exchange{model: m, options: options}
	config := openai.DefaultConfig(m.settings.APIKey)
	config.HTTPClient = call
	stream, err := openai.NewClientWithConfig(config).
		CreateChatCompletionStream(ctx, openai.ChatCompletionRequest{Messages: messages})
	if err != nil {
		return Result{}, err
	}
	defer stream.Close()
	answer := &reply{onText: request.OnText}
	finished, err := readChunks(stream, answer)
	if errors.Is(err, io.EOF) {
		err = nil
		if !finished && !call.events.done {
			err = errBroken
		}
	}
	return answer.finish(err)
}

// chunk is go-openai's own, less the fields that servers fill in odd ways, plus the "reasoning" of vLLM and Ollama.
type chunk struct {
	Choices []struct {
		Index int `json:"index"`
		Delta struct {
			openai.ChatCompletionStreamChoiceDelta
			Reasoning string `json:"reasoning"`
		} `json:"delta"`
		FinishReason openai.FinishReason `json:"finish_reason"`
	} `json:"choices"`
	Usage *openai.Usage `json:"usage"`
}

func readChunks(stream *openai.ChatCompletionStream, answer *reply) (finished bool, err error) {
	for {
		data, err := stream.RecvRaw()
		if err != nil {
			return finished, err
		}
		var next chunk
		if err := json.Unmarshal(data, &next); err != nil {
			return finished, fmt.Errorf("%w: an event is not the JSON of a reply", errBroken)
		}
		if next.Usage != nil {
			answer.usage = Usage{Prompt: next.Usage.PromptTokens, Completion: next.Usage.CompletionTokens}
		}
		for _, choice := range next.Choices {
			if choice.Index != 0 {
				continue
			}
			finished = finished || choice.FinishReason != ""
			answer.cut = answer.cut || choice.FinishReason == openai.FinishReasonLength ||
				choice.FinishReason == openai.FinishReasonContentFilter
			if err := answer.addThought(choice.Delta.ReasoningContent + choice.Delta.Reasoning); err != nil {
				return finished, err
			}
			if err := answer.add(choice.Delta.Content); err != nil {
				return finished, err
			}
		}
	}
}

// exchange is the HTTP client of one request. The model's name and the options join the body here, because
// go-openai drops zero values, has no place for a server's own options and refuses some names.
type exchange struct {
	model   *openAI
	options Options
	events  *eventFilter
}

func (e *exchange) Do(request *http.Request) (*http.Response, error) {
	var own Options
	if err := json.NewDecoder(request.Body).Decode(&own); err != nil {
		return nil, err
	}
	delete(own, "model")
	if e.model.settings.Model != "" {
		own["model"], _ = json.Marshal(e.model.settings.Model) // a string always encodes
	}
	body, err := json.Marshal(merge(e.options, own))
	if err != nil {
		return nil, fmt.Errorf("the model's options are not JSON: %w", err)
	}
	sent, err := http.NewRequestWithContext(
		request.Context(), request.Method, e.model.base.JoinPath("chat/completions").String(),
		bytes.NewReader(body),
	)
	if err != nil {
		return nil, err
	}
	sent.Header = request.Header
	sent.Header.Del("Connection")
	response, err := e.model.stream(sent)
	if err != nil {
		return nil, err
	}
	e.events = newEventFilter(response.Body, e.model.printable)
	response.Body = e.events
	return response, nil
}
