package retrieve

import (
	"math"
	"time"
)

// view is the facts that hold for one caller. The others sway neither a score nor a spelling.
type view struct {
	index     *Index
	level     int
	now       time.Time
	hides     func(fact int32) bool // if set, which others are out of view
	visible   int
	standings map[*term]standing
}

// standing is how a term stands among the facts in view.
type standing struct {
	strongest float32 // the most that it is worth to any fact
	// rarity is 1 for a term that marks out one fact, less as more share it, and 0 if none has it.
	// It is relative to the board's size, so that it means the same on small boards and large.
	rarity float32
}

func (index *Index) viewFor(level int, now time.Time) *view {
	v := &view{index: index, level: level, now: now, visible: index.size, standings: map[*term]standing{}}
	for _, fact := range index.restricted {
		if !v.sees(fact) {
			v.visible--
		}
	}
	return v
}

func (v *view) sees(fact int32) bool {
	if v.hides != nil && v.hides(fact) {
		return false
	}
	unrestricted := len(v.index.restricted) == 0 && v.index.items.byHash == nil
	return unrestricted || v.index.facts[fact].Holds(v.level, v.now)
}

func (v *view) strongest(t *term) float32 { return v.standingOf(t).strongest }

func (v *view) rarity(t *term) float32 { return v.standingOf(t).rarity }

func (v *view) standingOf(t *term) standing {
	if t == nil {
		return standing{}
	}
	found, known := v.standings[t]
	if known {
		return found
	}
	var cubes float32
	for _, p := range t.postings {
		if v.sees(p.fact) {
			found.strongest = max(found.strongest, p.weight)
			cubes += p.weight * p.weight * p.weight
		}
	}
	if most := found.strongest; most > 0 {
		const smallestBoard = 40
		size := float64(max(v.visible, smallestBoard))
		found.rarity = float32(math.Log1p(size/float64(cubes/(most*most*most))) / math.Log1p(size))
	}
	v.standings[t] = found
	return found
}
