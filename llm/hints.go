package llm

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"
)

// hint is a field of a request's body that helps, and that a request works without.
type hint struct {
	field string
	value json.RawMessage
}

// hintsFor asks for token counts, no thinking and a constraint, each in the server's own terms.
// The least useful come first.
func hintsFor(settings Settings, request Request) []hint {
	var (
		usage      = hint{"stream_options", json.RawMessage(`{"include_usage":true}`)}
		noTemplate = hint{"chat_template_kwargs", json.RawMessage(`{"enable_thinking":false}`)}
		noEffort   = hint{"reasoning_effort", json.RawMessage(`"none"`)}
		lowEffort  = hint{"reasoning_effort", json.RawMessage(`"low"`)}
		grammar    = wrapped("grammar", "%s", quoted(request.Grammar))
		schema     = wrapped(
			"response_format", `{"type":"json_schema","json_schema":{"name":"reply","strict":true,"schema":%s}}`,
			request.Schema,
		)
	)
	if strings.Contains(settings.Model, "gpt-oss") { // it cannot stop thinking
		noEffort = lowEffort
	}
	var all []hint
	switch settings.Provider {
	case Anthropic:
		all = []hint{
			{"thinking", json.RawMessage(`{"type":"disabled"}`)},
			wrapped("output_config", `{"format":{"type":"json_schema","schema":%s}}`, request.Schema),
		}
	case OpenAI:
		all = []hint{usage, schema}
		if reasons(settings.Model) {
			all = append(all, lowEffort)
		}
	case Ollama, LMStudio, Groq:
		all = []hint{usage, noEffort, schema}
	case OpenRouter:
		all = []hint{usage, {"reasoning", json.RawMessage(`{"effort":"none"}`)}, schema}
	case VLLM:
		all = []hint{usage, noTemplate, wrapped("structured_outputs", `{"grammar":%s}`, quoted(request.Grammar))}
	default: // llama.cpp, or a server that nobody has named
		all = []hint{usage, noTemplate, noEffort, grammar}
	}
	return slices.DeleteFunc(all, func(h hint) bool { return h.value == nil })
}

// wrapped puts some JSON in a template. With none, the hint has no value.
func wrapped(field, template string, inner json.RawMessage) hint {
	if inner == nil {
		return hint{field: field}
	}
	return hint{field, json.RawMessage(strings.Replace(template, "%s", string(inner), 1))}
}

func quoted(text string) json.RawMessage {
	if text == "" {
		return nil
	}
	encoded, _ := json.Marshal(text) // a string always encodes
	return encoded
}

// sender sends one request with exactly these options.
type sender func(ctx context.Context, request Request, options Options) (Result, error)

// hinted adds the hints to each request, and leaves out for a while just those that the server refuses.
type hinted struct {
	settings Settings
	send     sender
	log      *slog.Logger

	mu      sync.Mutex
	refused map[string]time.Time // by field
}

// refusalLife lets a server that was upgraded, or that refused for another reason, have its hints again.
const refusalLife = 10 * time.Minute

func (m *hinted) Complete(ctx context.Context, request Request) (Result, error) {
	options := fit(m.settings, merge(m.settings.Options, request.Options))
	hints := slices.DeleteFunc(hintsFor(m.settings, request), func(h hint) bool { return options[h.field] != nil })
	result, err := m.sendWith(ctx, request, options, slices.DeleteFunc(slices.Clone(hints), m.isRefused))
	for _, h := range hints {
		if m.isRefused(h) {
			result.Refused = append(result.Refused, h.field)
		}
	}
	return result, err
}

func (m *hinted) sendWith(ctx context.Context, request Request, options Options, hints []hint) (Result, error) {
	result, err := m.send(ctx, request, with(options, hints))
	refusal := badRequest(err)
	if refusal == nil || len(hints) == 0 {
		return result, err
	}
	// Hints are taken off one by one, those that the server names first, until it takes the request.
	named := func(h hint) bool { return strings.Contains(refusal.Message, h.field) }
	at := slices.IndexFunc(hints, named)
	if at < 0 {
		return m.findRefused(ctx, request, options, hints, refusal)
	}
	result, err = m.sendWith(ctx, request, options, slices.Delete(slices.Clone(hints), at, at+1))
	if badRequest(err) == nil {
		m.refuse(hints[at], refusal)
	}
	return result, err
}

// findRefused is for a server that does not say what it refuses. It tries without each hint, and then without all.
func (m *hinted) findRefused(
	ctx context.Context, request Request, options Options, hints []hint, refusal *StatusError,
) (result Result, err error) {
	var tries [][]hint
	for _, h := range hints {
		tries = append(tries, []hint{h})
	}
	if len(hints) > 1 {
		tries = append(tries, hints)
	}
	for _, left := range tries {
		kept := slices.DeleteFunc(slices.Clone(hints), func(h hint) bool {
			return slices.ContainsFunc(left, func(other hint) bool { return other.field == h.field })
		})
		result, err = m.send(ctx, request, with(options, kept))
		if badRequest(err) == nil {
			for _, h := range left {
				m.refuse(h, refusal)
			}
			break
		}
	}
	return result, err
}

func badRequest(err error) *StatusError {
	refusal, _ := errors.AsType[*StatusError](err)
	if refusal == nil || refusal.Code != http.StatusBadRequest && refusal.Code != http.StatusUnprocessableEntity {
		return nil
	}
	return refusal
}

func with(options Options, hints []hint) Options {
	all := merge(options)
	for _, h := range hints {
		all[h.field] = h.value
		if h.field == "response_format" { // a persona's stop, such as a blank line, would cut the JSON short
			delete(all, "stop")
		}
	}
	return all
}

func (m *hinted) isRefused(h hint) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return time.Since(m.refused[h.field]) < refusalLife
}

// refuse logs only the status, as a server's message may quote a caller.
func (m *hinted) refuse(h hint, refusal *StatusError) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.refused[h.field].IsZero() {
		m.log.Warn(
			"the model server refuses a field, which is left out for ten minutes", "field", h.field, "status",
			refusal.Code,
		)
	}
	m.refused[h.field] = time.Now()
}
