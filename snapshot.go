package master

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"bbs.example/master/facts"
	"bbs.example/master/internal/engine/wording"
	"bbs.example/master/internal/text"
	"bbs.example/master/live"
	"bbs.example/master/persona"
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
	keeper       *live.Keeper

	own, packs  tier // own is written and live
	topics      func() []listedTopic
	rivals      *lru.Cache[rivalKey, foundRival]
	made, until time.Time // the live facts hold between these; until is zero for ever
}

func (b *Board) newSnapshot(contents Contents) *snapshot {
	s := &snapshot{contents: contents, settings: &contents.Settings, persona: contents.Persona}
	var packed []facts.Fact
	packed, s.written = divided(contents.Facts, func(fact *facts.Fact) bool { return fact.Pack })
	s.packs = newTier(packed, len(packed), s.settings.Synonyms, b.config.cacheFile("packs"))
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

// divided keeps the facts' order. If none is chosen, the rest is the given slice.
func divided(all []facts.Fact, isChosen func(*facts.Fact) bool) (chosen, rest []facts.Fact) {
	for i := range all {
		if isChosen(&all[i]) {
			chosen = append(chosen, all[i])
		}
	}
	if chosen == nil {
		return nil, all
	}
	return chosen, slices.DeleteFunc(slices.Clone(all), func(fact facts.Fact) bool { return isChosen(&fact) })
}

// all yields every fact, the board's own first.
func (s *snapshot) all(yield func(*facts.Fact) bool) {
	for _, list := range [][]facts.Fact{s.own.facts, s.packs.facts} {
		for i := range list {
			if !yield(&list[i]) {
				return
			}
		}
	}
}

// indexed returns a snapshot with the live facts of this moment beside the sysop's.
func (b *Board) indexed(s *snapshot) *snapshot {
	next := *s
	var fresh []facts.Fact
	next.made = time.Now().Round(0) // by the wall clock
	fresh, next.until = s.keeper.Facts(next.made)
	lasting, passing := divided(fresh, func(fact *facts.Fact) bool { return fact.Lasting })
	own := append(slices.Clip(s.written), slices.Concat(lasting, passing)...)
	next.own = newTier(own, len(s.written)+len(lasting), s.settings.Synonyms, b.config.cacheFile("index"))
	next.rivals = newRivals()
	next.topics = sync.OnceValue(next.listTopics)
	b.background.Go(func() { next.own.index() }) // while this core reads the vectors
	isSame := func(a, b facts.Fact) bool { return reflect.DeepEqual(a, b) }
	if s.meaningJob != nil && slices.EqualFunc(s.own.facts[len(s.written):s.own.settled], lasting, isSame) {
		next.own.keywordBar, next.own.meaning = s.own.keywordBar, s.own.meaning
	} else {
		b.settle(&next)
	}
	if len(next.packs.facts) > 0 {
		b.background.Go(func() { next.packs.index() })
	}
	next.own.index()
	return &next
}

// settle begins the work that is done once for a snapshot's settled facts.
func (b *Board) settle(s *snapshot) {
	if old := b.current.Load(); old != nil {
		old.meaningJob.stop()
	}
	s.own.keywordBar = b.barOf(s, &s.own, nil)
	s.packs.keywordBar = b.barOf(s, &s.packs, nil)
	b.startMeaningJob(s)
}
