package scene

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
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
		if roll -= interjection * s.talkativeness / float64(len(others)); roll < 0 && last != "" {
			t.replies = 0
			return s
		}
	}
	if at := slices.IndexFunc(others, func(s *seat) bool { return s.name == addressed }); at >= 0 && t.replies < mostReplies {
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

// beatAt is the beat of a line, counted from 0. Beats share the lines by their minutes, and each gets one if there are enough.
func beatAt(beats []Beat, line, lines int) int {
	weights, total := make([]float64, len(beats)), 0.0
	for i, beat := range beats {
		weights[i] = minutes(beat.Duration)
		total += weights[i]
	}
	if lines < len(beats) {
		return line * len(beats) / lines
	}
	sum := 0.0
	for i, weight := range weights {
		if sum += weight; line < i+1+int(sum/total*float64(lines-len(beats))) {
			return i
		}
	}
	return len(beats) - 1
}

// minutes reads the first number of a duration in prose, and takes any other for two minutes.
func minutes(duration string) float64 {
	for number := range strings.FieldsFuncSeq(duration, func(r rune) bool { return r != '.' && (r < '0' || r > '9') }) {
		if n, err := strconv.ParseFloat(number, 32); err == nil && n > 0 {
			if strings.Contains(duration, "sec") && !strings.Contains(duration, "min") {
				return n / 60
			}
			return n
		}
	}
	return 2
}
