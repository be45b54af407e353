package main

import (
	"cmp"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"bbs.example/master/llm"
)

// modelFlags choose the language model. Its key has no flag, as other users can read a command line.
type modelFlags struct{ url, name, provider string }

func (f *modelFlags) add(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.url, "llm-url", "", "the model server's `address` (default $BBS_LLM_URL)")
	flags.StringVar(&f.name, "llm-model", "", "the model's `name` (default $BBS_LLM_MODEL)")
	flags.StringVar(&f.provider, "llm-provider", "", "the `kind` of server (default $BBS_LLM_PROVIDER)")
}

// settings lays the flags over the environment.
func (f *modelFlags) settings() llm.Settings {
	sermo := settingsFromEnvironment("SERMO_LLM_")
	if sermo.URL == "" {
		sermo.APIKey = "" // it is for some other server
	}
	own := settingsFromEnvironment("BBS_LLM_")
	own.Provider = cmp.Or(llm.Provider(f.provider), own.Provider)
	return llm.Settings{URL: f.url, Model: f.name}.Or(own.Or(sermo))
}

func settingsFromEnvironment(prefix string) llm.Settings {
	get := func(name string) string { return strings.TrimSpace(os.Getenv(prefix + name)) }
	return llm.Settings{
		URL: get("URL"), Model: get("MODEL"), APIKey: get("API_KEY"), Provider: llm.Provider(get("PROVIDER")),
	}
}
