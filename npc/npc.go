// Package npc lets a game's players talk with its non-player characters.
//
// The game calls a System from its own loop only: Hear for each line spoken, and Tick several times a second.
// Neither waits for the model or the store, and the World is called from nowhere else. Hear only listens:
// the game's own keywords work as before.
package npc

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"sync"

	"bbs.example/master/llm"
)

// NPC is a character of the game's.
type NPC struct {
	ID   string // lasts across restarts
	Name string
	// Title and Place, as "the harbour pilot" and "the quay at Saltby", are told to the model if they are set.
	Title, Place string
	Classes      []string // its class, then that class's parents
	// Knowledge, if set, answers what it can before the NPC talks freely.
	Knowledge Knowledge
}

// Knowledge gives checked answers. A *master.Board is one. It is called outside the game's loop.
type Knowledge interface {
	Tell(ctx context.Context, question string) (answer string, usage llm.Usage, known bool)
}

// Player is someone who speaks. Limits go by the ID, so it should outlast a connection.
type Player struct{ ID, Name string }

// Sighting is an NPC at some distance from a player, in tiles.
type Sighting struct {
	NPC      *NPC
	Distance int
}

// World is the game.
type World interface {
	// Near lists the NPCs within some tiles of a player.
	Near(player string, tiles int) []Sighting
	// Distance reports false if the player or the NPC has gone, or they are on different maps.
	Distance(player, npc string) (tiles int, ok bool)
	// Say has an NPC speak to a player. The text is one printable line.
	Say(npc *NPC, player, text string)
}

// Store keeps the personas that staff set in the game, by NPC. It is written outside the game's loop.
type Store interface {
	Personas(ctx context.Context) (map[string]string, error)
	// KeepPersona removes the persona if it is empty.
	KeepPersona(ctx context.Context, npc, persona string) error
}

// Config says how to set a System up.
type Config struct {
	Settings Settings
	// Templates names the JSON file of persona templates in Files, if there is one.
	// SettingsFile names one in JSON or YAML, whose settings stand in place of those above.
	Files        fs.FS
	Templates    string
	SettingsFile string
	Store        Store     // without one, personas set in the game last until Close
	Model        llm.Model // if set, is used in place of Settings.LLM
	// Getenv looks up the API key. Pass os.Getenv.
	Getenv func(name string) string
	Logger *slog.Logger
}

// System holds all of a game's conversations. It is not safe for concurrent use.
type System struct {
	world     World
	config    Config
	settings  Settings
	model     llm.Model // nil while the key is missing
	enabled   bool
	templates templates
	greetings [][]string
	farewells [][]string
	own       map[string]string
	lastWrite chan struct{} // closed once the store has all that was set

	players  map[string]*player
	inFlight int
	totals   Totals
	work     sync.WaitGroup
}

// New reads the templates and the stored personas. With the key missing it logs a warning and stays off.
func New(ctx context.Context, world World, config Config) (*System, error) {
	config.Logger = cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	s := &System{
		world: world, config: config, players: map[string]*player{}, own: map[string]string{},
		lastWrite: make(chan struct{}),
	}
	close(s.lastWrite)
	if config.Store != nil {
		stored, err := config.Store.Personas(ctx)
		if err != nil {
			return nil, err
		} else if stored != nil {
			s.own = stored
		}
	}
	if err := s.Reload(config.Settings); err != nil {
		return nil, err
	}
	return s, nil
}

// Reload reads the files again and takes new settings. After an error all is as it was.
// Conversations under way keep their persona.
func (s *System) Reload(given Settings) error {
	settings, settingsErr := given.under(s.config.Files, s.config.SettingsFile)
	read, err := loadTemplates(s.config.Files, s.config.Templates)
	if err := errors.Join(settingsErr, err); err != nil {
		return err
	}
	settings = settings.withDefaults()
	retry := llm.Retry{Pause: retryPause, Timeout: settings.RequestTimeout}
	var model llm.Model
	if s.config.Model != nil {
		model = retry.Wrap(s.config.Model)
	} else {
		if getenv := s.config.Getenv; getenv != nil && settings.KeyVariable != "" {
			settings.LLM.APIKey = getenv(settings.KeyVariable)
		} else {
			settings.LLM = settings.LLM.Keyed(getenv)
		}
		model, err = llm.Open(settings.LLM, llm.Policy{Retry: retry, Logger: s.config.Logger})
		if err != nil && !errors.Is(err, llm.ErrNoKey) {
			return err
		}
	}
	s.config.Settings, s.settings = given, settings
	s.greetings, s.farewells = phrases(settings.Greetings), phrases(settings.Farewells)
	s.templates = read
	s.model = model
	for _, warning := range read.warnings {
		s.config.Logger.Warn(warning)
	}
	if err := s.Enable(settings.Enabled); err != nil {
		s.config.Logger.Warn("NPC conversations stay off", "cause", err)
	}
	return nil
}

// Close ends all conversations, and waits for requests to stop and personas to be stored.
func (s *System) Close() {
	s.enabled = false
	s.EndAll()
	s.work.Wait()
}
