package settings

import (
	"errors"
	"log/slog"

	"bbs.example/master/internal/yamlfile"
	"bbs.example/master/llm"
)

func (b *Board) readModel(section value) {
	m := &b.Model
	section.Read(yamlfile.Fields{
		"url":             func(v value) { m.URL = v.Text() },
		"name":            func(v value) { m.Model = v.Text() },
		"provider":        func(v value) { m.Provider = llm.Provider(v.Text()) },
		"options":         func(v value) { m.Options = v.Options() },
		"phrasing":        func(v value) { b.FreePhrasing = oneOf(v, "close", "free") == "free" },
		"warm":            func(v value) { b.Cold = !v.Bool() },
		"prepare":         func(v value) { b.Unprepared = !v.Bool() },
		"concurrency":     func(v value) { m.Concurrency = v.Count() },
		"connect_timeout": func(v value) { m.ConnectTimeout = v.Duration() },
		"read_timeout":    func(v value) { m.ReadTimeout = v.Duration() },
		"timeout":         func(v value) { m.Timeout = v.Duration() },
		"queue_timeout":   func(v value) { m.QueueTimeout = v.Duration() },
		"api_key":         func(v value) { v.Fail("a key does not belong in a file; set BBS_LLM_API_KEY") },
	})
}

// ModelUnder is the board's language model, with some other settings laid over it. getenv may be nil.
func (b *Board) ModelUnder(given llm.Settings, getenv func(name string) string) llm.Settings {
	return given.Or(b.Model).Keyed(getenv)
}

// OpenModel returns nil, and no error, if the settings name no model or it lacks its key.
func OpenModel(wanted llm.Settings, shared llm.Shared, log *slog.Logger) (llm.Model, error) {
	if !wanted.Named() {
		return nil, nil
	}
	wanted.Logger = log
	model, err := llm.New(wanted, shared)
	if errors.Is(err, llm.ErrNoKey) {
		log.Warn("no model is used", "cause", err)
		return nil, nil
	}
	return model, err
}
