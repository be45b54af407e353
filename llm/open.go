package llm

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"log/slog"
	"net/url"
	"time"
)

// Policy says how a model is used. The zero value suits a caller who waits:
// each request is tried once, and a server that has just kept one waiting for nothing is left alone for a while.
type Policy struct {
	// Shared, if set, has several boards or processes keep to one limit on requests.
	Shared Shared
	// Retry, if set, is for users with no plain fact to fall back on. A slow server is asked again, not left alone.
	Retry Retry
	// Optional has Open give a nil Model, and no error, if the settings name no server or lack its key.
	Optional bool
	// Logger, if set, is told of a missing key, and of what the server refuses.
	Logger *slog.Logger
}

// Open returns the model that the settings describe, behind its limits.
func Open(settings Settings, policy Policy) (Model, error) {
	if policy.Optional && !settings.Named() {
		return nil, nil
	}
	log := cmp.Or(policy.Logger, slog.New(slog.DiscardHandler))
	settings, base, err := settings.resolve()
	if policy.Optional && errors.Is(err, ErrNoKey) {
		log.Warn("no model is used", "cause", err)
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	shared := policy.Shared
	if shared == nil {
		shared = &private{}
	}
	model := newProvider(settings, base, log)
	if policy.Retry == (Retry{}) {
		model = breaker{model, shared, fmt.Sprintf("silent-%08x", crc32.ChecksumIEEE([]byte(base.Host+settings.Model)))}
	}
	model = Gate(model, shared.Slots(settings.Concurrency), settings.QueueTimeout)
	return policy.Retry.Wrap(model), nil
}

func newProvider(settings Settings, base *url.URL, log *slog.Logger) Model {
	send := (&openAI{newConnection(settings, base), base}).send
	if settings.Provider == Anthropic {
		send = claude{newConnection(settings, base), base}.send
	}
	return &hinted{settings: settings, send: send, log: log, refused: map[string]time.Time{}}
}
