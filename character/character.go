// Package character is a board's other characters: they talk freely, and may also know facts and ask riddles.
// It knows nothing of terminals or servers.
package character

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"path"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"bbs.example/master"
	"bbs.example/master/llm"
	"bbs.example/master/meaning"
	"bbs.example/master/persona"
)

// Config says how to open a character. With the zero value it answers from its rules and canned replies.
type Config struct {
	Model llm.Model
	// Knowledge and Riddles name files. For NAME.yml they default to NAME_knowledge.yml and NAME_riddles.yml, where those exist.
	Knowledge, Riddles string
	Meaning            *meaning.Model
	Logger             *slog.Logger
}

// Character is a persona with its facts and riddles. It is safe for concurrent use.
type Character struct {
	chat    persona.Chat
	facts   *master.Board // nil with no knowledge
	riddles riddleBook
	log     *slog.Logger
}

const knowledgeSuffix, riddlesSuffix = "_knowledge", "_riddles"

// Open reads a persona file and its companions.
func Open(fsys fs.FS, file string, config Config) (*Character, error) {
	who, err := persona.Load(fsys, file)
	if err != nil {
		return nil, err
	}
	who.Name = cmp.Or(who.Name, cases.Title(language.Und).String(strings.ReplaceAll(stem(path.Base(file)), "_", " ")))
	c := &Character{chat: persona.Chat{Persona: who, Model: config.Model}, log: cmp.Or(config.Logger, slog.New(slog.DiscardHandler))}
	for _, warning := range who.Warnings() {
		c.log.Warn(warning)
	}
	if riddles := cmp.Or(config.Riddles, yamlFile(fsys, stem(file)+riddlesSuffix)); riddles != "" {
		if c.riddles, err = loadRiddles(fsys, riddles); err != nil {
			return nil, err
		}
	}
	if knowledge := cmp.Or(config.Knowledge, yamlFile(fsys, stem(file)+knowledgeSuffix)); knowledge != "" {
		c.facts, err = master.Open(fsys, master.Config{Knowledge: knowledge, Persona: file, Model: config.Model, Meaning: config.Meaning, Logger: c.log})
		if err != nil {
			return nil, err
		}
	}
	return c, nil
}

// ErrUnknown says that a board has no character of some name.
var ErrUnknown = errors.New("no such character")

// Files lists the persona files in a board's characters folder.
func Files(fsys fs.FS, board string) ([]string, error) {
	dir := path.Join(board, "characters")
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var files []string
	for _, entry := range entries {
		own, kind := stem(entry.Name()), path.Ext(entry.Name())
		if kind != ".yml" && kind != ".yaml" || strings.HasSuffix(own, knowledgeSuffix) || strings.HasSuffix(own, riddlesSuffix) {
			continue
		}
		files = append(files, path.Join(dir, entry.Name()))
	}
	return files, nil
}

// Find returns the one of a board's Files that has a name, in any letter case.
func Find(fsys fs.FS, board, name string) (string, error) {
	files, err := Files(fsys, board)
	if err != nil {
		return "", err
	}
	var names []string
	for _, file := range files {
		own := stem(path.Base(file))
		if names = append(names, own); strings.EqualFold(own, name) {
			return file, nil
		}
	}
	return "", fmt.Errorf("%w: %q; the board has %s", ErrUnknown, name, cmp.Or(strings.Join(names, ", "), "none"))
}

func stem(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

func yamlFile(fsys fs.FS, stem string) string {
	for _, name := range []string{stem + ".yml", stem + ".yaml"} {
		if _, err := fs.Stat(fsys, name); !errors.Is(err, fs.ErrNotExist) {
			return name
		}
	}
	return ""
}

// Name is the persona's name, or else its file's.
func (c *Character) Name() string { return c.chat.Persona.Name }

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
