package scene

import (
	"math/rand/v2"
	"slices"
)

// seat is an actor whom the director has heard from.
type seat struct {
	name, sender  string
	talkativeness float64
	missed        int // pulses in a row
	lastTurn      int
}

// turns chooses speakers. With the same seed and the same lines, it chooses the same.
type turns struct {
	random  *rand.Rand
	replies int // in a row, each to the line before
}

const (
	interjection = 0.1
	mostReplies  = 4 // so that two who keep naming each other let the rest speak
)

// next picks, in this order, someone who interjects, the one addressed, or the one who has waited longest.
func (t *turns) next(seats []*seat, turn int, last, addressed string) *seat {
	others := slices.DeleteFunc(slices.Clone(seats), func(s *seat) bool { return s.name == last })
	if len(others) == 0 {
		return seats[0]
	}
	roll := t.random.Float64()
	for _, s := range others {
		roll -= interjection * s.talkativeness / float64(len(others))
		if roll < 0 && last != "" {
			t.replies = 0
			return s
		}
	}
	if at := slices.IndexFunc(others, func(s *seat) bool {
		return s.name == addressed
	}); at >= 0 &&
		t.replies < mostReplies {
		t.replies++
		return others[at]
	}
	t.replies = 0
	best, mostEager := others[0], -1.0
	for _, s := range others {
		if eager := s.talkativeness * (float64(turn-s.lastTurn) + 2*t.random.Float64()); eager > mostEager {
			best, mostEager = s, eager
		}
	}
	return best
}
