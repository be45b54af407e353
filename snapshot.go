package master

import (
	"slices"
	"strings"
	"sync"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/internal/engine/wording"
	"bbs.example/master/internal/text"
	"bbs.example/master/live"
	"bbs.example/master/persona"
	"bbs.example/master/retrieve"
	"bbs.example/master/settings"
)

// snapshot is the board as it is at one moment. It never changes; a reload or a refresh replaces it whole.
type snapshot struct {
	contents     Contents
	settings     *settings.Board
	persona      *persona.Persona
	written      []facts.Fact // by the sysop
	names        []string     // what a reply may name without a fact
	exampleFacts []string
	style        func() *wording.Style
	meaningJob   *meaningJob
	keywordBar   func() float64
	keeper       *live.Keeper

	facts       []facts.Fact // written and live
	index       *retrieve.Index
	topics      func() []Topic // by fact
	made, until time.Time      // the live facts hold between these; until is zero for ever
}

func newSnapshot(contents Contents) *snapshot {
	s := &snapshot{contents: contents, settings: &contents.Settings, persona: contents.Persona, written: contents.Facts}
	s.names = ownNames(s.persona, s.settings.Name)
	for _, example := range s.persona.Examples {
		s.exampleFacts = append(s.exampleFacts, example.User)
	}
	s.style = sync.OnceValue(func() *wording.Style { return wording.StyleOf(s.persona, s.names) })
	return s
}

// holds is false too once the clock has been set back, as an event that seemed over may be still to come.
func (s *snapshot) holds(now time.Time) bool {
	return !now.Before(s.made) && (s.until.IsZero() || now.Before(s.until))
}

// ownNames are the character's and the board's, from the settings and from a prompt's opening "You are ..." line.
func ownNames(p *persona.Persona, board string) []string {
	names := []string{p.Name, board}
	opening, _, _ := strings.Cut(p.System, "\n")
	for _, anchor := range facts.Read(text.Sentences(opening)[0]) {
		if anchor.Kind == facts.Name {
			names = append(names, anchor.Text)
		}
	}
	return names
}

// indexed returns the snapshot with the live facts of this moment beside the sysop's.
func (s *snapshot) indexed() *snapshot {
	next := *s
	var fresh []facts.Fact
	next.made = time.Now().Round(0) // by the wall clock
	fresh, next.until = s.keeper.Facts(next.made)
	next.facts = slices.Concat(s.written, fresh)
	next.index = retrieve.New(next.facts, s.settings.Synonyms)
	next.topics = sync.OnceValue(func() []Topic { return topicsOf(next.facts) })
	return &next
}
