package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"bbs.example/master/internal/scene"
	"bbs.example/master/internal/yamlfile"
	"bbs.example/master/llm"
)

// modelSettings are the product's own, or else the Writer's Room's variables, the project's config.yml and a local Ollama.
func (f *stageFlags) modelSettings() (llm.Settings, error) {
	board, err := f.board.settings()
	own := board.ModelUnder(f.board.model.settings(), os.Getenv)
	if err != nil || own.Named() {
		return own, err
	}
	var provider, model string
	file, err := yamlfile.Read(localFiles{}, path.Join(scene.ProjectDir(filepath.ToSlash(f.scene)), "config.yml"))
	if err == nil {
		file.Root().ReadKnown(yamlfile.Fields{
			"provider": func(v yamlfile.Value) { provider = v.Text() }, "model_name": func(v yamlfile.Value) { model = v.Text() },
		})
		err = file.Err()
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return own, err
	}
	chosen := strings.ToLower(cmp.Or(string(own.Provider), os.Getenv("RUBY_LLM_PROVIDER"), provider, "ollama"))
	if provider != "" && !strings.EqualFold(chosen, provider) {
		model = "" // it is another provider's
	}
	own.Provider, own.Model = llm.Provider(chosen), cmp.Or(own.Model, os.Getenv("RUBY_LLM_MODEL"), model)
	switch own.Provider {
	case llm.Ollama:
		own.URL, own.Model = cmp.Or(os.Getenv("OLLAMA_URL"), "http://localhost:11434"), cmp.Or(own.Model, "gpt-oss")
	case llm.OpenAI:
		own.URL, own.Model, own.APIKey = "https://api.openai.com", cmp.Or(own.Model, "gpt-4o-mini"), cmp.Or(own.APIKey, os.Getenv("OPENAI_API_KEY"))
		if own.APIKey == "" {
			return own, errors.New("the provider openai needs a key in OPENAI_API_KEY")
		}
	case llm.Anthropic:
	default:
		return own, fmt.Errorf("the provider %q needs its address in BBS_LLM_URL", chosen)
	}
	return own.Keyed(os.Getenv), nil
}

// openModel finds out whether the model is there before anything starts.
func (f *stageFlags) openModel(ctx context.Context) (llm.Model, error) {
	settings, err := f.modelSettings()
	if err != nil {
		return nil, err
	}
	if err := llm.Probe(ctx, settings); err != nil {
		return nil, fmt.Errorf("a scene needs a model: %w\nStart the server, or name another with BBS_LLM_URL and BBS_LLM_MODEL", err)
	}
	const longestLine = 2 * time.Minute
	settings.ReadTimeout = cmp.Or(settings.ReadTimeout, longestLine) // no caller waits, and a model may have to load
	model, err := llm.New(settings, unrested{})
	return llm.Retry{Model: model, Pause: time.Second, Timeout: cmp.Or(settings.Timeout, longestLine)}, err
}

// unrested never leaves a slow server alone. That spares callers a wait, but would make one timeout the end of a scene.
type unrested struct{}

func (unrested) Slots(n int) llm.Slots { return llm.NewSlots(n) }

func (unrested) Mark(string) {}

func (unrested) Marked(string) time.Time { return time.Time{} }
