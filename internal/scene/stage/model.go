package stage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"time"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/llm"
)

// openModel finds out whether the model is there before anything starts.
func (s *Stage) openModel(ctx context.Context) (llm.Model, error) {
	wanted, err := s.modelSettings()
	if err != nil {
		return nil, err
	}
	if err := llm.Probe(ctx, wanted); err != nil {
		const advice = "Start the server, or name another with BBS_LLM_URL and BBS_LLM_MODEL"
		return nil, fmt.Errorf("a scene needs a model: %w\n%s", err, advice)
	}
	const longestLine = 2 * time.Minute // no caller waits, and a model may have to load
	wanted.ReadTimeout = cmp.Or(wanted.ReadTimeout, longestLine)
	return llm.Open(wanted, llm.Policy{
		Retry: llm.Retry{Pause: time.Second, Timeout: cmp.Or(wanted.Timeout, longestLine)},
	})
}

// modelSettings are the product's own, or else the Writer's Room's variables,
// the project's config.yml and a local Ollama.
func (s *Stage) modelSettings() (llm.Settings, error) {
	getenv := s.Place.Getenv
	board, err := s.Place.Settings()
	own := board.ModelUnder(s.Place.LLM, getenv)
	if err != nil || own.Named() {
		return own, err
	}
	provider, model, err := s.projectsModel()
	if err != nil {
		return own, err
	}
	chosen := strings.ToLower(cmp.Or(string(own.Provider), getenv("RUBY_LLM_PROVIDER"), provider, "ollama"))
	if provider != "" && !strings.EqualFold(chosen, provider) {
		model = "" // it is another provider's
	}
	own.Provider = llm.Provider(chosen)
	own.Model = cmp.Or(own.Model, getenv("RUBY_LLM_MODEL"), model)
	return withProvidersDefaults(own, getenv)
}

func (s *Stage) projectsModel() (provider, model string, err error) {
	file, err := yamlfile.Read(files.Machine{}, path.Join(s.projectDir(), "config.yml"))
	if errors.Is(err, fs.ErrNotExist) {
		return "", "", nil
	} else if err != nil {
		return "", "", err
	}
	file.Root().ReadKnown(yamlfile.Fields{
		"provider":   func(v yamlfile.Value) { provider = v.Text() },
		"model_name": func(v yamlfile.Value) { model = v.Text() },
	})
	return provider, model, file.Err()
}

func withProvidersDefaults(own llm.Settings, getenv func(string) string) (llm.Settings, error) {
	switch own.Provider {
	case llm.Ollama:
		own.URL = cmp.Or(getenv("OLLAMA_URL"), "http://localhost:11434")
		own.Model = cmp.Or(own.Model, "gpt-oss")
	case llm.OpenAI:
		own.URL = "https://api.openai.com"
		own.Model = cmp.Or(own.Model, "gpt-4o-mini")
		own.APIKey = cmp.Or(own.APIKey, getenv("OPENAI_API_KEY"))
		if own.APIKey == "" {
			return own, errors.New("the provider openai needs a key in OPENAI_API_KEY")
		}
	case llm.Anthropic:
	default:
		return own, fmt.Errorf("the provider %q needs its address in BBS_LLM_URL", own.Provider)
	}
	return own.Keyed(getenv), nil
}
