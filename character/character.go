// Package character is a board's other characters: they talk freely, and may also know facts and ask riddles.
// It knows nothing of terminals or servers.
package character

import (
	"cmp"
	"context"
	"io/fs"
	"log/slog"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"bbs.example/master"
	"bbs.example/master/internal/yamlfile"
	"bbs.example/master/llm"
	"bbs.example/master/meaning"
	"bbs.example/master/persona"
)

// Config says how to open a character. With the zero value it answers from its rules and canned replies.
type Config struct {
	Model llm.Model
	// Knowledge and Riddles name files. For NAME.yml they default to NAME_knowledge.yml and NAME_riddles.yml, where those exist.
	Knowledge, Riddles string
	// Meaning and MeaningCache are as in master.Config. Each character's file of vectors gets its name added.
	Meaning      *meaning.Model
	MeaningCache string
	Logger       *slog.Logger
}

// Character is a persona with its facts and riddles. It is safe for concurrent use.
type Character struct {
	chat    persona.Chat
	facts   *master.Board // nil with no knowledge
	riddles riddleBook
	log     *slog.Logger
}

// Open reads a persona file and its companions.
func Open(fsys fs.FS, file string, config Config) (*Character, error) {
	who, err := persona.Load(fsys, file)
	if err != nil {
		return nil, err
	}
	who.Name = cmp.Or(who.Name, cases.Title(language.Und).String(strings.ReplaceAll(yamlfile.Stem(file), "_", " ")))
	c := &Character{chat: persona.Chat{Persona: who, Model: config.Model}, log: cmp.Or(config.Logger, slog.New(slog.DiscardHandler))}
	riddles, riddlesErr := companion(fsys, file, riddlesSuffix, config.Riddles)
	knowledge, knowledgeErr := companion(fsys, file, knowledgeSuffix, config.Knowledge)
	if err = cmp.Or(riddlesErr, knowledgeErr); err == nil && riddles != "" {
		c.riddles, err = loadRiddles(fsys, riddles)
	}
	if err != nil {
		return nil, err
	}
	if knowledge == "" {
		for _, warning := range who.Warnings() { // a board gives them itself
			c.log.Warn(warning)
		}
		return c, nil
	}
	board := master.Config{Knowledge: knowledge, Persona: file, Model: config.Model, Meaning: config.Meaning, Logger: c.log}
	if config.MeaningCache != "" {
		board.MeaningCache = config.MeaningCache + "." + yamlfile.Stem(file)
		board.BarCache = board.MeaningCache + ".bars"
	}
	if c.facts, err = master.Open(fsys, board); err != nil {
		return nil, err
	}
	return c, nil
}

// AwaitMeaning is as for master.Board.
func (c *Character) AwaitMeaning(ctx context.Context) {
	if c.facts != nil {
		c.facts.AwaitMeaning(ctx)
	}
}

// Name is the persona's name, or else its file's.
func (c *Character) Name() string { return c.chat.Persona.Name }

// Warnings are those of its persona file.
func (c *Character) Warnings() []string { return c.chat.Persona.Warnings() }

// Greeting is what the character opens a call with.
func (c *Character) Greeting() string {
	if len(c.riddles.riddles) > 0 {
		return cmp.Or(c.chat.Persona.Greeting, "Speak, or ask me for a riddle.")
	}
	return cmp.Or(c.chat.Persona.Greeting, "Speak; I am listening.")
}

// Close stops the character's work in the background. It still answers.
func (c *Character) Close() error {
	if c.facts == nil {
		return nil
	}
	return c.facts.Close()
}
