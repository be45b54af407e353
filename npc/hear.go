package npc

import (
	"slices"
	"time"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

var (
	greetings = [][]string{
		{"hi"}, {"hello"}, {"hail"}, {"hey"}, {"greetings"}, {"salutations"}, {"good", "day"}, {"well", "met"},
	}
	farewells = [][]string{{"bye"}, {"goodbye"}, {"good", "bye"}, {"farewell"}, {"later"}}
)

// What NPCs say without the model.
const (
	farewellLine = "Farewell, traveller."
	busyLine     = "Give me a moment; my thoughts are elsewhere."
	failureLine  = "Hm? Forgive me, my mind wandered."
)

func opensWith(line []string, phrases [][]string) bool {
	return slices.ContainsFunc(phrases, func(phrase []string) bool {
		return slices.Equal(phrase, line[:min(len(phrase), len(line))])
	})
}

// Hear takes a line that a player has spoken aloud.
func (s *System) Hear(speaker Player, line string) {
	if !s.enabled {
		return
	}
	line = text.Limit(line, s.settings.MaxInput)
	said, now := words.Bits(line), time.Now()
	if len(said) == 0 {
		return
	}
	p := s.players[speaker.ID]
	var partner *NPC
	if p != nil {
		s.review(speaker.ID, p, now)
		if p.talk != nil {
			partner = p.talk.npc
		}
	}
	if opensWith(said, farewells) {
		if partner != nil {
			p.end()
			s.world.Say(partner, speaker.ID, farewellLine)
		}
		return
	}
	addressed := s.addressed(speaker.ID, said, partner)
	if addressed == nil {
		return
	}
	if p == nil {
		p = &player{}
		s.players[speaker.ID] = p
	}
	if addressed != partner {
		p.end()
		p.talk = s.begin(addressed, speaker)
	}
	p.talk.active = now
	if waits := s.request(speaker.ID, p, line, now); waits && addressed != partner {
		p.talk.opening = line
	}
}

// addressed is the NPC whose name fits best, or else the partner, or else the nearest one to a greeting.
func (s *System) addressed(player string, said []string, partner *NPC) *NPC {
	best := partner
	bestFit := 0
	nearest := -1
	greets := partner == nil && opensWith(said, greetings)
	if partner != nil {
		bestFit = words.Mentions(said, partner.Name)
	}
	for _, seen := range s.world.Near(player, s.settings.Range) {
		fit := words.Mentions(said, seen.NPC.Name)
		better := fit > bestFit || fit == bestFit && (fit > 0 || greets) && (best == nil || seen.Distance < nearest)
		if !better || seen.Distance > s.settings.Range || partner != nil && seen.NPC.ID == partner.ID {
			continue
		}
		if persona, _ := s.Persona(seen.NPC); persona != "" {
			best = seen.NPC
			bestFit = fit
			nearest = seen.Distance
		}
	}
	return best
}

// Leave ends a player's conversation at once, as at log-out. Their limits are forgotten a minute later.
func (s *System) Leave(player string) {
	if p := s.players[player]; p != nil {
		p.end()
	}
}
