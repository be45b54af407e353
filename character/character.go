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
	"bbs.example/master/facts"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/knowledge"
	"bbs.example/master/llm"
	"bbs.example/master/meaning"
	"bbs.example/master/persona"
	"bbs.example/master/settings"
)

// Config says how to open a character. With the zero value it answers from its rules and canned replies.
type Config struct {
	Model llm.Model
	// Board is where a persona with "knows" finds those facts. The character does not close it.
	Board *master.Board
	// Knowledge and Riddles name files.
	// For NAME.yml they default to NAME_knowledge.yml and NAME_riddles.yml, where those exist.
	Knowledge, Riddles string
	// Settings are those of the character's board.
	// Its facts are read with that board's name, time zone, synonyms and phrasing.
	Settings settings.Board
	// Meaning and the caches are as in master.Config. Each character's files get its name added.
	Meaning      *meaning.Model
	MeaningCache string
	IndexCache   string
	Logger       *slog.Logger
}

// Character is a persona with its facts and riddles. It is safe for concurrent use.
type Character struct {
	chat    persona.Chat
	facts   *master.Board // nil with no knowledge
	board   *master.Board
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
	c := &Character{
		chat:  persona.Chat{Persona: who, Model: config.Model},
		board: config.Board,
		log:   cmp.Or(config.Logger, slog.New(slog.DiscardHandler)),
	}
	if err := c.loadRiddles(fsys, file, config.Riddles); err != nil {
		return nil, err
	}
	if err := c.loadFacts(fsys, file, config); err != nil {
		return nil, err
	}
	if c.facts == nil { // a board gives them itself
		for _, warning := range who.Warnings() {
			c.log.Warn(warning.String())
		}
	}
	return c, nil
}

func (c *Character) loadRiddles(fsys fs.FS, personaFile, named string) error {
	file, err := companion(fsys, personaFile, riddlesSuffix, named)
	if file != "" {
		c.riddles, err = loadRiddles(fsys, file)
	}
	return err
}

func (c *Character) loadFacts(fsys fs.FS, personaFile string, config Config) error {
	file, err := companion(fsys, personaFile, knowledgeSuffix, config.Knowledge)
	if file == "" {
		return err
	}
	shared := config.Settings.WithDefaults()
	contents := master.Contents{
		Persona: c.chat.Persona,
		Settings: settings.Board{
			Name: shared.Name, Zone: shared.Zone, Synonyms: shared.Synonyms, FreePhrasing: shared.FreePhrasing,
		},
	}
	board := master.Config{Model: config.Model, Meaning: config.Meaning, Logger: c.log}
	var parsedCache string
	if config.IndexCache != "" {
		board.IndexCache = config.IndexCache + "." + yamlfile.Stem(personaFile)
		parsedCache, board.BarCache = board.IndexCache+".read", board.IndexCache+".bars"
	}
	if contents.Facts, err = knowledge.LoadCached(parsedCache, fsys, shared.Zone, file); err != nil {
		return err
	}
	if config.MeaningCache != "" {
		board.MeaningCache = config.MeaningCache + "." + yamlfile.Stem(personaFile)
		board.BarCache = board.MeaningCache + ".bars"
	}
	c.facts, err = master.New(contents, board)
	return err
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
func (c *Character) Warnings() []facts.Warning { return c.chat.Persona.Warnings() }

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
