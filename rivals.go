package master

import (
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"bbs.example/master/facts"
)

// isReplaced reports whether a fact is a pack's, and the board has its own in its place.
func (s *snapshot) isReplaced(fact *facts.Fact, level int) bool {
	_, isSure := s.rivalOf(fact, level)
	return isSure
}

// rivalOf is the board's own fact on the subject of a pack's, or nil.
func (s *snapshot) rivalOf(packed *facts.Fact, level int) (rival *facts.Fact, isSure bool) {
	if !packed.Pack || len(s.own.facts) == 0 {
		return nil, false
	}
	key := rivalKey{packed, level, s.own.meaning() != nil}
	found, isKnown := s.rivals.Get(key)
	if !isKnown {
		found.fact, found.isSure = s.findRival(packed, level)
		s.rivals.Add(key, found)
	}
	return found.fact, found.isSure
}

type rivalKey struct {
	packed      *facts.Fact
	level       int
	withMeaning bool
}

type foundRival struct {
	fact   *facts.Fact
	isSure bool
}

func newRivals() *lru.Cache[rivalKey, foundRival] {
	const most = 4096
	rivals, _ := lru.New[rivalKey, foundRival](most) // it fails only for a size of 0
	return rivals
}

// findRival asks the board's own facts the title and first examples of a pack's fact.
// The rival is the one that most of them lead to, and it is sure if most of them get it as their answer.
func (s *snapshot) findRival(packed *facts.Fact, level int) (rival *facts.Fact, isSure bool) {
	const examples = 4
	names := append([]string{packed.Title}, packed.Questions[:min(examples, len(packed.Questions))]...)
	sure, led := map[*facts.Fact]int{}, map[*facts.Fact]int{}
	isNear := false
	for i, name := range names {
		if i == 2 && !isNear { // as for most of a pack's facts
			return nil, false
		}
		found := s.own.search(name, level)
		isNear = isNear || len(found.Facts)+len(found.Close) > 0
		switch {
		case len(found.Facts) > 0:
			sure[found.Facts[0].Fact]++
			led[found.Facts[0].Fact]++
		case found.Likely:
			led[found.Close[0].Fact]++
		}
	}
	for fact, count := range led {
		if 2*count > len(names) {
			return fact, 2*sure[fact] > len(names) && !s.isOnAnotherSubject(fact, packed, level)
		}
	}
	return nil, false
}

// isOnAnotherSubject holds if the examples of a fact of the board's own lead to other facts of the packs than this one.
// On a small board, a fact is the only match for any word that it so much as mentions.
func (s *snapshot) isOnAnotherSubject(own, packed *facts.Fact, level int) (isElsewhere bool) {
	const most = 8
	if !isForOneQuestion(own) || len(own.Questions) > most {
		return false
	}
	for _, name := range own.Questions {
		found := s.packs.search(name, level)
		if hits := slices.Concat(found.Facts, found.Close); len(hits) > 0 && hits[0].Fact == packed {
			return false
		}
		isElsewhere = isElsewhere || len(found.Facts) > 0
	}
	return isElsewhere
}
