package scene

import (
	"cmp"
	"slices"
)

// The actions that change who is there.
const enters, exits = "enters", "exits"

// blocking is where a scene stands. It follows from the entries so far, so a stopped scene can be taken up again.
type blocking struct {
	scene    *Scene
	beats    []Beat // one without a name, if the scene has none
	most     int    // lines
	shares   []int
	joinsAt  map[string]int
	begun    int // how many beats have
	inBeat   int // lines
	shown    int // of its events
	spoken   int
	isThere  map[string]bool
	heard    map[string][]string // the last lines, by who heard them
	last     Entry               // the last line
	hasSpoke map[string]bool     // in this beat
}

const remembered, usualLines = 10, 50

func newBlocking(s *Scene, lines int) *blocking {
	b := &blocking{
		scene: s, most: cmp.Or(lines, usualLines), beats: s.Beats, joinsAt: map[string]int{},
		isThere: map[string]bool{}, heard: map[string][]string{}, hasSpoke: map[string]bool{},
	}
	if len(s.Beats) == 0 {
		b.beats, b.begun = []Beat{{}}, 1
	}
	b.shares = shares(b.beats, b.most)
	if lines == 0 {
		for i, beat := range s.Beats {
			b.shares[i] = min(b.shares[i], max(beat.needs(), len(s.Cast)))
		}
	}
	for _, who := range s.Cast {
		b.isThere[who], b.joinsAt[who] = s.isThereAtFirst(who), s.firstBeat(who)
	}
	return b
}

func (b *blocking) apply(entry Entry) {
	switch {
	case entry.Beat != "":
		b.begun = min(b.begun+1, len(b.beats))
		b.inBeat, b.shown = 0, 0
		clear(b.hasSpoke)
	case entry.Action == exits:
		b.isThere[entry.Speaker] = false
	case entry.Action == enters:
		b.isThere[entry.Speaker] = true
	case entry.Line != "":
		if entry.Event != "" {
			b.shown++
		}
		b.inBeat++
		b.spoken++
		b.last, b.hasSpoke[entry.Speaker] = entry, true
		line := entry.Speaker + ": " + entry.Line
		for _, who := range b.present() {
			lines := b.heard[who]
			b.heard[who] = append(lines[max(0, len(lines)+1-remembered):], line)
		}
	}
}

func (b *blocking) beat() Beat { return b.beats[b.begun-1] }

func (b *blocking) isLastBeat() bool { return b.begun == len(b.beats) }

func (b *blocking) present() []string {
	return slices.DeleteFunc(slices.Clone(b.scene.Cast), func(who string) bool { return !b.isThere[who] })
}

func (b *blocking) maySpeak(who string) bool { return b.isThere[who] && b.joinsAt[who] < b.begun }

// mayGo reports whether someone can walk out unbidden: two are left, and no beat still needs them.
func (b *blocking) mayGo(who string) bool {
	isNeeded := func(beat Beat) bool { return slices.Contains(b.scene.mentioned(beat.String()), who) }
	return len(b.present()) > 2 && !slices.ContainsFunc(b.beats[b.begun:], isNeeded)
}

// event is the part of the beat's description that is due with the next line, or "". They are spread over its lines.
func (b *blocking) event(lines int) string {
	events := clauses(b.beat().Description)
	if b.shown >= len(events) || b.inBeat < b.shown*lines/len(events) {
		return ""
	}
	return events[b.shown]
}

func (b *blocking) eventsLeft() int { return len(clauses(b.beat().Description)) - b.shown }

// isFor reports whether someone can bring an event about: it is theirs, or nobody's who may speak.
func (b *blocking) isFor(event, who string) bool {
	subjects := b.scene.subjects(event)
	return event != "" && (slices.Contains(subjects, who) || !slices.ContainsFunc(subjects, b.maySpeak))
}

// due lists those whom the beat calls on for this line, best first.
func (b *blocking) due(lines int) (all []string) {
	for _, who := range b.beat().Enter {
		if !b.hasSpoke[who] {
			all = append(all, who)
		}
	}
	if b.inBeat == lines-1 {
		all = append(all, b.beat().Exit...)
	}
	return append(all, b.scene.subjects(b.event(lines))...)
}
