package llm

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"time"
)

// Provider names a kind of server, which decides what is sent to it.
type Provider string

// The kinds of server. With none named, the hosted ones and Ollama are known by their address,
// and any other is taken for LlamaCPP.
const (
	LlamaCPP   Provider = "llama.cpp"
	VLLM       Provider = "vllm"
	LMStudio   Provider = "lmstudio"
	Ollama     Provider = "ollama"
	OpenAI     Provider = "openai"
	Anthropic  Provider = "anthropic"
	Groq       Provider = "groq"
	OpenRouter Provider = "openrouter"
)

var providers = []Provider{LlamaCPP, VLLM, LMStudio, Ollama, OpenAI, Anthropic, Groq, OpenRouter}

// Settings say where a model is and how long to wait for it. Only URL is required, and Anthropic needs only APIKey.
type Settings struct {
	URL      string // with or without /v1
	Model    string
	APIKey   string
	Provider Provider
	Options  Options // sent with every request, unless the request sets them

	ConnectTimeout time.Duration // 2 s
	ReadTimeout    time.Duration // 30 s of silence
	Timeout        time.Duration // 120 s in all
	Concurrency    int           // 2 requests at once
	QueueTimeout   time.Duration // 5 s waiting for a turn
}

// Or fills each setting that s leaves empty from base. A key is inherited only together with its URL.
func (s Settings) Or(base Settings) Settings {
	if s.Provider.isAnthropic() && !base.Provider.isAnthropic() && base.URL != "" { // those are another server's
		base.URL = ""
		base.Model = ""
		base.APIKey = ""
		base.Options = nil
	}
	if s.URL == "" || base.URL == "" || s.URL == base.URL {
		s.APIKey = cmp.Or(s.APIKey, base.APIKey)
	}
	s.URL = cmp.Or(s.URL, base.URL)
	s.Model = cmp.Or(s.Model, base.Model)
	s.Provider = cmp.Or(s.Provider, base.Provider)
	s.Options = merge(base.Options, s.Options)
	s.ConnectTimeout = cmp.Or(s.ConnectTimeout, base.ConnectTimeout)
	s.ReadTimeout = cmp.Or(s.ReadTimeout, base.ReadTimeout)
	s.Timeout = cmp.Or(s.Timeout, base.Timeout)
	s.Concurrency = cmp.Or(s.Concurrency, base.Concurrency)
	s.QueueTimeout = cmp.Or(s.QueueTimeout, base.QueueTimeout)
	return s
}

func (p Provider) isAnthropic() bool {
	return strings.EqualFold(strings.TrimSpace(string(p)), string(Anthropic))
}

// Named reports whether the settings name a server.
func (s Settings) Named() bool { return s.URL != "" || s.Provider.isAnthropic() }

// Paid reports whether requests may cost money: the provider is a hosted one, or the server is beyond this network.
func (s Settings) Paid() bool {
	s, base, err := s.resolve()
	return err != nil || slices.Contains([]Provider{OpenAI, Anthropic, Groq, OpenRouter}, s.Provider) ||
		!isNearby(base.Hostname()) ||
		strings.HasSuffix(s.Model, "cloud")
}

// Keyed gives Anthropic, if it has no key yet, the one in ANTHROPIC_API_KEY. getenv may be nil.
func (s Settings) Keyed(getenv func(name string) string) Settings {
	if getenv != nil && s.APIKey == "" && s.Provider.isAnthropic() {
		s.APIKey = getenv("ANTHROPIC_API_KEY")
	}
	return s
}

func (s Settings) withDefaults() Settings {
	s.APIKey = strings.TrimSpace(s.APIKey)
	return s.Or(Settings{
		ConnectTimeout: 2 * time.Second, ReadTimeout: 30 * time.Second, Timeout: 120 * time.Second,
		Concurrency: 2, QueueTimeout: 5 * time.Second,
	})
}

// resolve fills in the defaults and the provider, and checks the address and key.
func (s Settings) resolve() (Settings, *url.URL, error) {
	s = s.withDefaults()
	if s.URL == "" && s.Provider.isAnthropic() {
		s.URL = anthropicURL
	}
	base, err := baseURL(s.URL)
	if err == nil {
		s.Provider, err = providerOf(s.Provider, base)
	}
	if s.Provider == Anthropic && s.APIKey == "" {
		err = ErrNoKey
	}
	return s, base, err
}
