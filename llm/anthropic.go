package llm

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

const (
	anthropicURL     = "https://api.anthropic.com"
	anthropicModel   = "claude-haiku-4-5"
	anthropicVersion = "2023-06-01"
)

// anthropic is a client for the Messages API.
type anthropic struct {
	connection
	base *url.URL
}

// anthropicOptions are the options that the API knows. It refuses a request with any other.
type anthropicOptions struct {
	MaxTokens   int      `json:"max_tokens"`
	Temperature *float64 `json:"temperature,omitempty"`
	TopP        *float64 `json:"top_p,omitempty"`
	TopK        int      `json:"top_k,omitempty"`
	Stops       []string `json:"stop_sequences,omitempty"`
}

type anthropicMessage struct {
	Role    Role   `json:"role"`
	Content string `json:"content"`
}

type anthropicRequest struct {
	anthropicOptions
	Model    string             `json:"model"`
	System   string             `json:"system,omitempty"`
	Messages []anthropicMessage `json:"messages"`
	Stream   bool               `json:"stream"`
}

func (m anthropic) Complete(ctx context.Context, request Request) (Result, error) {
	options, ownStops, err := fitAnthropic(fit(m.settings, merge(m.settings.Options, request.Options)))
	if err != nil {
		return Result{}, fmt.Errorf("the model's options: %w", err)
	}
	body := anthropicRequest{anthropicOptions: options, Model: cmp.Or(m.settings.Model, anthropicModel), Stream: true}
	for _, message := range request.Messages {
		switch said := strings.TrimSpace(message.Text); {
		case message.Role == System:
			body.System = strings.TrimSpace(body.System + "\n\n" + said)
		case said != "" && (message.Role == User || len(body.Messages) > 0):
			body.Messages = append(body.Messages, anthropicMessage{message.Role, said})
		}
	}
	encoded, _ := json.Marshal(body) // strings and numbers that came as JSON
	sent, err := http.NewRequestWithContext(ctx, http.MethodPost, m.base.JoinPath("messages").String(), bytes.NewReader(encoded))
	if err != nil {
		return Result{}, err
	}
	sent.Header.Set("Content-Type", "application/json")
	m.authorise(sent)
	response, err := m.stream(sent)
	if err != nil {
		return Result{}, err
	}
	defer response.Body.Close()
	answer := &reply{onText: request.OnText}
	return answer.finish(readAnthropic(newEventFilter(response.Body, m.printable), answer, ownStops))
}

// fitAnthropic also returns the stop sequences that are only white space: the API refuses them, so they are kept here.
func fitAnthropic(given Options) (options anthropicOptions, ownStops []string, err error) {
	if stop, set := given["stop"]; set {
		if given["stop_sequences"] = stop; bytes.HasPrefix(stop, []byte(`"`)) {
			given["stop_sequences"] = fmt.Appendf(nil, "[%s]", stop)
		}
	}
	encoded, err := json.Marshal(given)
	if err = errors.Join(err, json.Unmarshal(encoded, &options)); err != nil {
		return options, nil, err
	}
	if options.MaxTokens <= 0 {
		options.MaxTokens = 1024 // the field is required
	}
	if options.Temperature != nil {
		*options.Temperature, options.TopP = min(*options.Temperature, 1), nil // newer models take one or the other
	}
	options.Stops = slices.DeleteFunc(options.Stops, func(stop string) bool {
		blank := strings.TrimSpace(stop) == ""
		if blank && stop != "" {
			ownStops = append(ownStops, stop)
		}
		return blank
	})
	return options, ownStops, nil
}

type anthropicUsage struct {
	Input  int `json:"input_tokens"`
	Output int `json:"output_tokens"`
}

type anthropicEvent struct {
	Type  string `json:"type"`
	Delta struct {
		Text       string `json:"text"`
		Thinking   string `json:"thinking"`
		StopReason string `json:"stop_reason"`
	} `json:"delta"`
	Message struct {
		Usage anthropicUsage `json:"usage"`
	} `json:"message"`
	Usage anthropicUsage `json:"usage"`
}

// anthropicStatuses are the statuses that errors within a stream would have had before it began.
var anthropicStatuses = map[string]int{"overloaded_error": 529, "rate_limit_error": 429, "api_error": 500}

// readAnthropic reads to the end even after a stop of our own, as the tokens that are billed are counted last.
func readAnthropic(events *eventFilter, answer *reply, stops []string) error {
	stopped := false
	for {
		data, err := events.next()
		if failed := (*streamError)(nil); errors.As(err, &failed) && anthropicStatuses[failed.kind] != 0 {
			return &StatusError{Code: anthropicStatuses[failed.kind], Message: failed.message}
		} else if errors.Is(err, io.EOF) {
			return errBroken
		} else if err != nil {
			return err
		}
		var event anthropicEvent
		if err := json.Unmarshal(data, &event); err != nil {
			return fmt.Errorf("%w: %w", errBroken, err)
		}
		if event.Type == "message_stop" {
			return nil
		}
		answer.usage.Prompt = max(answer.usage.Prompt, event.Message.Usage.Input, event.Usage.Input)
		answer.usage.Completion = max(answer.usage.Completion, event.Usage.Output)
		if stopped {
			continue
		}
		answer.cut = answer.cut || slices.Contains([]string{"max_tokens", "refusal", "model_context_window_exceeded"}, event.Delta.StopReason)
		piece := event.Delta.Text
		piece, stopped = beforeStop(answer.text.String(), piece, stops)
		if err := errors.Join(answer.addThought(event.Delta.Thinking), answer.add(piece)); err != nil {
			return err
		}
	}
}

// beforeStop cuts a piece at a stop, which may have begun in the text before it. White space that opens a reply is none.
func beforeStop(before, piece string, stops []string) (kept string, stopped bool) {
	if before == "" {
		piece = strings.TrimLeft(piece, " \r\n\t")
	}
	for _, stop := range stops {
		tail := before[max(0, len(before)-len(stop)+1):]
		if at := strings.Index(tail+piece, stop); at >= 0 {
			piece, stopped = piece[:max(0, at-len(tail))], true
		}
	}
	return piece, stopped
}
