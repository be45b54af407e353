package npc

import (
	"context"
	"time"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
	"bbs.example/master/llm"
)

// Totals count since the System was made.
type Totals struct {
	Requests, Failures int
	Tokens             llm.Usage
}

// Status is what staff are shown.
type Status struct {
	Enabled                 bool
	Conversations, InFlight int
	Templates, OwnPersonas  int
	Totals
}

// Status reports the state of the System.
func (s *System) Status() Status {
	status := Status{
		Enabled: s.enabled, InFlight: s.inFlight, Totals: s.totals,
		Templates: len(s.templates.byName) + len(s.templates.byClass), OwnPersonas: len(s.own),
	}
	for _, p := range s.players {
		if p.talk != nil {
			status.Conversations++
		}
	}
	return status
}

// Enable turns conversations on or off. Turning them off ends them; they cannot be turned on without the key.
func (s *System) Enable(on bool) error {
	s.enabled = on && s.model != nil
	if !s.enabled {
		s.EndAll()
	}
	if on && !s.enabled {
		return llm.ErrNoKey
	}
	return nil
}

// EndAll ends every conversation, and drops the replies on their way.
func (s *System) EndAll() {
	for _, p := range s.players {
		p.end()
	}
}

// Persona returns the persona that applies to an NPC and where it is from: "own", "name" or "class X".
// Both are empty for none.
func (s *System) Persona(npc *NPC) (persona, source string) {
	if own := s.own[npc.ID]; own != "" {
		return own, "own"
	}
	if named := s.templates.byName[words.Fold(npc.Name)]; named != "" {
		return named, "name"
	}
	for _, class := range npc.Classes {
		if inherited := s.templates.byClass[words.Fold(class)]; inherited != "" {
			return inherited, "class " + class
		}
	}
	return "", ""
}

// SetPersona gives one NPC a persona, of at most 4,000 characters, that outranks the templates,
// and ends its conversations.
func (s *System) SetPersona(npc, persona string) {
	persona = text.Limit(persona, 4000)
	if persona == "" {
		delete(s.own, npc)
	} else {
		s.own[npc] = persona
	}
	for _, p := range s.players {
		if p.talk != nil && p.talk.npc.ID == npc {
			p.end()
		}
	}
	if s.config.Store == nil {
		return
	}
	earlier, done := s.lastWrite, make(chan struct{})
	s.lastWrite = done
	s.work.Go(func() {
		defer close(done)
		<-earlier
		ctx, stop := context.WithTimeout(context.Background(), time.Minute)
		defer stop()
		if err := s.config.Store.KeepPersona(ctx, npc, persona); err != nil {
			s.config.Logger.Error("a persona was not stored", "npc", npc, "cause", err)
		}
	})
}

// RemovePersona takes an NPC's own persona away. Call it also when the NPC is deleted.
func (s *System) RemovePersona(npc string) { s.SetPersona(npc, "") }
