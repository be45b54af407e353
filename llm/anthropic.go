package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/option"
	"github.com/anthropics/anthropic-sdk-go/packages/ssestream"

	"bbs.example/master/internal/text"
)

const anthropicURL = "https://api.anthropic.com"

// claude is a client for the Messages API.
type claude struct {
	connection
	base *url.URL
}

// takesSampling matches the models that take temperature and the like.
// Those since Opus 4.7 refuse a request that has one.
var takesSampling = text.Pattern(`^claude-(?:3|(?:haiku|sonnet|opus)-4(?:-[0-6])?(?:-\d{8})?$)`)

// claudeOptions are the options that the API knows. It refuses a request with any other.
type claudeOptions struct {
	MaxTokens    int64           `json:"max_tokens"`
	Temperature  *float64        `json:"temperature"`
	TopP         *float64        `json:"top_p"`
	TopK         int64           `json:"top_k"`
	Stop         stops           `json:"stop"`
	Stops        stops           `json:"stop_sequences"`
	Thinking     json.RawMessage `json:"thinking"`
	OutputConfig json.RawMessage `json:"output_config"`
}

// stops is one stop sequence, or a list of them.
type stops []string

func (s *stops) UnmarshalJSON(written []byte) error {
	if written[0] == '"' {
		written = fmt.Appendf(nil, "[%s]", written)
	}
	return json.Unmarshal(written, (*[]string)(s))
}

func (m claude) send(ctx context.Context, request Request, given Options) (Result, error) {
	var options claudeOptions
	encoded, err := json.Marshal(given)
	if err = errors.Join(err, json.Unmarshal(encoded, &options)); err != nil {
		return Result{}, fmt.Errorf("the model's options: %w", err)
	}
	params, ownStops := options.params(cmp.Or(m.settings.Model, anthropic.ModelClaudeHaiku4_5))
	for _, message := range request.Messages {
		switch said := strings.TrimSpace(message.Text); {
		case said == "":
		case message.Role == System:
			params.System = append(params.System, anthropic.TextBlockParam{Text: said})
		case message.Role == User:
			params.Messages = append(params.Messages, anthropic.NewUserMessage(anthropic.NewTextBlock(said)))
		case len(params.Messages) > 0:
			params.Messages = append(params.Messages, anthropic.NewAssistantMessage(anthropic.NewTextBlock(said)))
		}
	}
	// The service alone, and not a whole client, which would take its address and keys from the environment.
	service := anthropic.NewMessageService(
		option.WithEnvironmentProduction(), option.WithAPIKey(m.settings.APIKey), option.WithHTTPClient(m),
		option.WithMaxRetries(0),
	)
	for field, value := range map[string]json.RawMessage{
		"thinking": options.Thinking, "output_config": options.OutputConfig,
	} {
		if value != nil {
			service.Options = append(service.Options, option.WithJSONSet(field, value))
		}
	}
	stream := service.NewStreaming(ctx, params)
	defer stream.Close()
	answer := &reply{onText: request.OnText}
	err = readClaude(stream, answer, ownStops)
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return answer.finish(err)
}

// params also returns the stop sequences that are only white space: the API refuses them, so they are kept here.
func (o claudeOptions) params(model string) (params anthropic.MessageNewParams, ownStops []string) {
	params = anthropic.MessageNewParams{Model: model, MaxTokens: cmp.Or(max(o.MaxTokens, 0), 1024)}
	if o.Thinking == nil { // the model would not be told to stop
		params.MaxTokens += thinkingTokens
	}
	for _, stop := range slices.Concat(o.Stop, o.Stops) {
		if strings.TrimSpace(stop) != "" {
			params.StopSequences = append(params.StopSequences, stop)
		} else if stop != "" {
			ownStops = append(ownStops, stop)
		}
	}
	if !takesSampling().MatchString(model) {
		return params, ownStops
	}
	if o.Temperature != nil {
		params.Temperature = anthropic.Float(min(*o.Temperature, 1))
	} else if o.TopP != nil { // they take one or the other
		params.TopP = anthropic.Float(*o.TopP)
	}
	if o.TopK > 0 {
		params.TopK = anthropic.Int(o.TopK)
	}
	return params, ownStops
}

// Do is the SDK's HTTP client. It adds our deadlines, caps and refusal of redirects.
func (m claude) Do(request *http.Request) (*http.Response, error) {
	request.URL, request.Host = m.base.JoinPath("messages"), ""
	response, err := m.stream(request)
	if err != nil {
		return nil, err
	}
	events := newEventFilter(response.Body, m.printable)
	events.named, response.Body = true, events
	return response, nil
}

// claudeStatuses are the statuses that errors within a stream would have had before it began.
var claudeStatuses = map[string]int{"overloaded_error": 529, "rate_limit_error": 429, "api_error": 500}

var cutShort = []anthropic.StopReason{
	anthropic.StopReasonMaxTokens, anthropic.StopReasonRefusal, anthropic.StopReasonModelContextWindowExceeded,
}

// readClaude reads to the end even after a stop of our own, as the tokens that are billed are counted last.
func readClaude(stream *ssestream.Stream[anthropic.MessageStreamEventUnion], answer *reply, stops []string) error {
	stopped := false
	for stream.Next() {
		event := stream.Current()
		if event.Type == "message_stop" {
			return nil
		}
		answer.usage.Prompt = max(
			answer.usage.Prompt, int(event.Message.Usage.InputTokens), int(event.Usage.InputTokens),
		)
		answer.usage.Completion = max(answer.usage.Completion, int(event.Usage.OutputTokens))
		if stopped {
			continue
		}
		answer.cut = answer.cut || slices.Contains(cutShort, event.Delta.StopReason)
		var piece string
		piece, stopped = beforeStop(answer.text.String(), event.Delta.Text, stops)
		if err := errors.Join(answer.addThought(event.Delta.Thinking), answer.add(piece)); err != nil {
			return err
		}
	}
	if failed, _ := errors.AsType[*replyError](stream.Err()); failed != nil && claudeStatuses[failed.kind] != 0 {
		return &StatusError{Code: claudeStatuses[failed.kind], Message: failed.message}
	}
	return cmp.Or(stream.Err(), errBroken)
}

// beforeStop cuts a piece at a stop, which may have begun in the text before it.
// White space that opens a reply is none.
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
