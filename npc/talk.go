package npc

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"bbs.example/master/internal/text"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
)

// player outlasts a conversation, so that a farewell resets no limit.
type player struct {
	talk   *talk
	flight *flight
	asked  []time.Time // lately
	toldAt time.Time   // when they were last asked to wait
}

type talk struct {
	npc     *NPC
	free    *persona.Conversation
	opening string // the first line, while it waits for the player's last request or cooldown to end
	active  time.Time
	unsaid  []string
	nextSay time.Time
}

// flight is a request under way.
type flight struct {
	talk    *talk
	cancel  context.CancelFunc
	outcome chan outcome
}

type outcome struct {
	persona.Reply
	known bool
}

func (p *player) end() {
	p.talk = nil
	if p.flight != nil {
		p.flight.cancel()
	}
}

func (s *System) begin(npc *NPC, speaker Player) *talk {
	description, _ := s.Persona(npc)
	if place := text.Limit(npc.Place, 200); place != "" {
		description += "\nWhere you are: " + place
	}
	titled := strings.TrimSuffix(npc.Name+", "+text.Limit(npc.Title, 200), ", ")
	who := &persona.Persona{
		Name:    npc.Name,
		History: s.settings.History,
		Options: llm.Options{"max_tokens": json.RawMessage(strconv.Itoa(s.settings.MaxTokens))},
		System: strings.TrimSpace(fmt.Sprintf("You are %s, a character in a game world. %s\n"+
			"You are speaking aloud with a player named %q. Stay in character, "+
			"and answer in one to three short sentences of plain speech.\n"+
			"You can only talk: you cannot give items, gold or quests, and you promise none.\n%s",
			titled, description, text.Limit(speaker.Name, 40), s.settings.Instructions)),
	}
	return &talk{npc: npc, free: persona.Chat{Persona: who, Model: s.model}.Begin()}
}

// request asks for a reply, unless it is too soon after the player's last.
func (s *System) request(id string, p *player, line string, now time.Time) (tooSoon bool) {
	s.forgetOldRequests(p, now)
	lastMinute := slices.IndexFunc(p.asked, func(at time.Time) bool { return now.Sub(at) < time.Minute })
	switch {
	case p.flight != nil, len(p.asked) > 0 && now.Sub(p.asked[len(p.asked)-1]) < s.settings.Cooldown:
		return true
	case lastMinute >= 0 && len(p.asked)-lastMinute >= s.settings.PerMinute, s.inFlight >= s.settings.MaxConcurrent:
		if now.Sub(p.toldAt) >= s.settings.Cooldown {
			p.toldAt = now
			s.world.Say(p.talk.npc, id, anyOf(s.settings.BusyLines))
		}
		return false
	}
	p.talk.opening = ""
	ctx, cancel := context.WithCancel(context.Background())
	f := &flight{talk: p.talk, cancel: cancel, outcome: make(chan outcome, 1)}
	p.flight, p.asked = f, append(p.asked, now)
	s.inFlight++
	s.totals.Requests++
	knowledge, timeout := p.talk.npc.Knowledge, s.settings.RequestTimeout
	turn := persona.Turn{Text: line, Fallback: anyOf(s.settings.FailureLines)}
	s.work.Go(func() {
		defer cancel()
		if knowledge != nil {
			patience, stop := context.WithTimeout(ctx, timeout)
			defer stop()
			if answer, usage, known := knowledge.Tell(patience, line); known {
				f.outcome <- outcome{persona.Reply{Text: answer, Usage: usage}, true}
				return
			}
		}
		f.outcome <- outcome{Reply: f.talk.free.Say(ctx, turn)}
	})
	return false
}

func (s *System) forgetOldRequests(p *player, now time.Time) {
	p.asked = slices.DeleteFunc(p.asked, func(at time.Time) bool {
		return now.Sub(at) >= max(time.Minute, s.settings.Cooldown)
	})
}

// Tick speaks the replies that are due, and ends conversations that are over.
func (s *System) Tick() {
	now := time.Now()
	for id, p := range s.players {
		s.review(id, p, now)
		if t := p.talk; t != nil && t.opening != "" && !s.request(id, p, t.opening, now) {
			t.opening = ""
		}
		if t := p.talk; t != nil && len(t.unsaid) > 0 && !now.Before(t.nextSay) {
			chunk := t.unsaid[0]
			t.unsaid = t.unsaid[1:]
			t.nextSay = now.Add(chunkPause)
			t.active = now
			s.world.Say(t.npc, id, chunk)
		}
		s.forgetOldRequests(p, now)
		if p.talk == nil && p.flight == nil && len(p.asked) == 0 {
			delete(s.players, id)
		}
	}
}

// review ends a conversation that is over, and takes in a reply that has come.
func (s *System) review(id string, p *player, now time.Time) {
	if t := p.talk; t != nil {
		tiles, present := s.world.Distance(id, t.npc.ID)
		if !present || tiles > s.settings.Range+leash ||
			p.flight == nil && now.Sub(t.active) >= s.settings.IdleTimeout {
			p.end()
		}
	}
	if p.flight == nil {
		return
	}
	select {
	case came := <-p.flight.outcome:
		wanted := p.flight.talk == p.talk
		p.flight = nil
		s.inFlight--
		s.totals.Tokens.Prompt += came.Usage.Prompt
		s.totals.Tokens.Completion += came.Usage.Completion
		if wanted {
			s.queue(p.talk, came)
		}
	default:
	}
}

func (s *System) queue(t *talk, came outcome) {
	if came.Cause != nil {
		s.totals.Failures++
		s.config.Logger.Warn("an NPC's reply failed", "npc", t.npc.ID, "cause", came.Cause)
	}
	limit := s.settings.MaxReply
	if came.known { // half a fact may mislead
		limit = math.MaxInt
	}
	t.unsaid = append(t.unsaid, spoken(came.Text, limit)...)
}

// spoken cuts a reply to size and into the lines that an NPC says one by one.
func spoken(reply string, limit int) []string {
	reply, _ = text.CutSpeech(text.Unquote(text.Line(reply)), limit)
	var chunks []string
	for reply != "" {
		var chunk string
		chunk, reply = text.CutSpeech(reply, chunkSize)
		chunks = append(chunks, chunk)
	}
	return chunks
}
