package settings

import (
	"bbs.example/master/internal/files/yamlfile"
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
