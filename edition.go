package master

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"time"

	"bbs.example/master/data"
	"bbs.example/master/facts"
	"bbs.example/master/internal/settings"
	"bbs.example/master/internal/wording"
	"bbs.example/master/internal/yamlfile"
	"bbs.example/master/knowledge"
	"bbs.example/master/live"
	"bbs.example/master/persona"
	"bbs.example/master/retrieve"
)

// edition is the board's files as read at one moment. It never changes; a reload replaces it whole.
type edition struct {
	settings     settings.Board
	persona      *persona.Persona
	names        []string // what a reply may name without a fact
	exampleFacts []string
	style        func() *wording.Style
	dir          string
	written      []facts.Fact // by the sysop
	sense        *sense
	keywordBar   func() float64
	keeper       *live.Keeper

	facts []facts.Fact // written and live
	index *retrieve.Index
	until time.Time // when the live facts must be made again; zero for never
}

func load(fsys fs.FS, config Config) (*edition, error) {
	e := &edition{settings: settings.Default()}
	knowledgeFiles, personaFile := []string{config.Knowledge}, config.Persona
	var settingsErr, factsErr, personaErr error
	if config.Dir != "" || config.Knowledge == "" {
		dir := cmp.Or(config.Dir, ".")
		e.dir = dir
		if _, err := fs.ReadDir(fsys, dir); err != nil {
			return nil, fmt.Errorf("the board's folder: %w", err)
		}
		e.settings, settingsErr = settings.Load(fsys, dir)
		var err error
		if config.Knowledge == "" {
			knowledgeFiles, err = knowledge.Files(fsys, dir)
		}
		if err == nil && personaFile == "" {
			personaFile, err = yamlfile.Find(fsys, dir, "persona")
		}
		if err != nil {
			return nil, err
		}
	}
	e.written, factsErr = knowledge.Load(fsys, e.settings.Zone, knowledgeFiles...)
	e.persona, personaErr = loadPersona(fsys, personaFile)
	if err := errors.Join(settingsErr, factsErr, personaErr); err != nil {
		return nil, err
	}
	e.names = ownNames(e.persona, e.settings.Name)
	for _, example := range e.persona.Examples {
		e.exampleFacts = append(e.exampleFacts, example.User)
	}
	e.style = sync.OnceValue(func() *wording.Style { return wording.StyleOf(e.persona, e.names) })
	return e, nil
}

// loadPersona gives a board without a persona, or a persona without a prompt, the neutral one.
func loadPersona(fsys fs.FS, name string) (*persona.Persona, error) {
	if name == "" {
		return persona.Load(data.Defaults(), "persona.yml")
	}
	own, err := persona.Load(fsys, name)
	if err != nil || own.System != "" || len(own.Examples) > 0 {
		return own, err
	}
	neutral, err := loadPersona(nil, "")
	if err != nil {
		return nil, err
	}
	own.System, own.Examples = neutral.System, neutral.Examples
	if own.Options == nil {
		own.Options = neutral.Options
	}
	return own, nil
}

// ownNames are the character's and the board's, from the settings and from a prompt's opening "You are ..." line.
func ownNames(p *persona.Persona, board string) []string {
	names := []string{p.Name, board}
	opening, _, _ := strings.Cut(p.System, "\n")
	opening, _, _ = strings.Cut(opening, ". ")
	for _, anchor := range facts.Read(opening) {
		if anchor.Kind == facts.Name {
			names = append(names, anchor.Text)
		}
	}
	return names
}

// indexed returns the edition with the live facts of this moment beside the sysop's.
func (e *edition) indexed() *edition {
	next := *e
	var fresh []facts.Fact
	fresh, next.until = e.keeper.Facts(time.Now())
	next.facts = slices.Concat(e.written, fresh)
	next.index = retrieve.New(next.facts, e.settings.Synonyms)
	return &next
}
