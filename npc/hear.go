package npc

import (
	"math/rand/v2"
	"slices"
	"time"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

func phrases(written []string) (all [][]string) {
	for _, phrase := range written {
		if said := words.Bits(phrase); len(said) > 0 {
			all = append(all, said)
		}
	}
	return all
}

func anyOf(lines []string) string { return text.Line(lines[rand.IntN(len(lines))]) }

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
	if opensWith(said, s.farewells) {
		if partner != nil {
			p.end()
			s.world.Say(partner, speaker.ID, anyOf(s.settings.FarewellLines))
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
	greets := partner == nil && opensWith(said, s.greetings)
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
