package npc

import (
	"cmp"
	"time"

	"bbs.example/master/llm"
)

// Settings tune the conversations. A zero field takes the default beside it.
type Settings struct {
	Enabled bool
	// LLM with neither URL nor Provider is Anthropic's claude-haiku-4-5.
	LLM         llm.Settings
	KeyVariable string // ANTHROPIC_API_KEY, for that provider

	MaxTokens      int           // 200
	RequestTimeout time.Duration // 20 s for each attempt
	Range          int           // 6 tiles; a conversation lasts to 4 more
	IdleTimeout    time.Duration // 2 min
	History        int           // 20 messages
	MaxInput       int           // 240 characters
	MaxReply       int           // 600 characters
	Cooldown       time.Duration // 2 s between a player's requests
	PerMinute      int           // 8 requests for each player
	MaxConcurrent  int           // 4 requests in all
	Instructions   string        // added to every prompt

	// A line that opens with one of these begins or ends a conversation. By default they are hello, bye and their like.
	Greetings, Farewells []string
	// An NPC says one of these, with no model: to a farewell, when a limit is reached, and when the model fails.
	FarewellLines, BusyLines, FailureLines []string
}

const (
	leash      = 4
	chunkSize  = 120
	chunkPause = 900 * time.Millisecond
	retryPause = 1500 * time.Millisecond
)

func (s Settings) withDefaults() Settings {
	if s.LLM.URL == "" && s.LLM.Provider == "" {
		s.LLM.Provider = llm.Anthropic
	}
	s.MaxTokens = cmp.Or(s.MaxTokens, 200)
	s.RequestTimeout = cmp.Or(s.RequestTimeout, 20*time.Second)
	// The client's own deadlines must not cut an attempt short.
	s.LLM.ReadTimeout = cmp.Or(s.LLM.ReadTimeout, 2*s.RequestTimeout)
	s.LLM.Timeout = cmp.Or(s.LLM.Timeout, 2*s.RequestTimeout)
	s.Range = cmp.Or(s.Range, 6)
	s.IdleTimeout = cmp.Or(s.IdleTimeout, 2*time.Minute)
	s.History = cmp.Or(s.History, 20)
	s.MaxInput = cmp.Or(s.MaxInput, 240)
	s.MaxReply = cmp.Or(s.MaxReply, 600)
	s.Cooldown = cmp.Or(s.Cooldown, 2*time.Second)
	s.PerMinute = cmp.Or(s.PerMinute, 8)
	s.MaxConcurrent = cmp.Or(s.MaxConcurrent, 4)
	s.LLM.Concurrency = cmp.Or(s.LLM.Concurrency, s.MaxConcurrent)
	s.Greetings = orElse(s.Greetings, "hi", "hello", "hail", "hey", "greetings", "salutations", "good day", "well met")
	s.Farewells = orElse(s.Farewells, "bye", "goodbye", "good bye", "farewell", "later")
	s.FarewellLines = orElse(s.FarewellLines, "Farewell, traveller.")
	s.BusyLines = orElse(s.BusyLines, "Give me a moment; my thoughts are elsewhere.")
	s.FailureLines = orElse(s.FailureLines, "Hm? Forgive me, my mind wandered.")
	return s
}

func orElse(given []string, usual ...string) []string {
	if len(given) == 0 {
		return usual
	}
	return given
}
