package master

import (
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/retrieve"
)

// search asks the board's own facts first. A pack answers only what those leave alone, or merely touch on.
func (s *snapshot) search(question string, level int) retrieve.Result {
	own := s.own.search(question, level)
	if len(s.packs.facts) == 0 || len(own.Facts) > 0 && !mayOnlyTouchOn(own.Facts[0]) {
		return own
	}
	packed := forThisBoard(question, s.packs.search(question, level))
	if len(own.Facts) > 0 {
		return s.unlessPacked(question, own, packed, level)
	}
	switch {
	case own.Likely && s.leadsTo(packed, own.Close[0].Fact, level):
		return s.unlessOwn(packed, level)
	case own.Likely:
		others := slices.DeleteFunc(packed.Facts, func(hit retrieve.Hit) bool { return s.isReplaced(hit.Fact, level) })
		return retrieve.Result{Close: topicsAmong(own.Close, others), Likely: true, Meant: own.Meant}
	case len(packed.Facts) > 0 && s.isTooGeneral(packed.Facts[0], own):
		return retrieve.Result{Close: s.offered(topicsAmong(packed.Facts[:1], own.Close), level), Likely: true}
	case len(packed.Facts) > 0 && packed.Facts[0].Fact.Unknown:
		refused := s.unlessOwn(packed, level)
		refused.Close = topicsAmong(refused.Close, own.Close)
		return refused
	case len(packed.Facts) > 0:
		return s.unlessOwn(packed, level)
	case packed.Likely && !packed.Close[0].Fact.Unknown:
		return retrieve.Result{Close: s.offered(topicsAmong(packed.Close, own.Close), level), Likely: true}
	}
	return retrieve.Result{Close: s.offered(topicsAmong(own.Close, packed.Close), level)}
}

// mayOnlyTouchOn holds for a fact that was written for one question, and has been found by another.
func mayOnlyTouchOn(own retrieve.Hit) bool {
	return own.Confidence < 1 && !own.Fact.Unknown && isForOneQuestion(own.Fact)
}

// isForOneQuestion tells a fact that was taught, or drafted from a FAQ, from one whose keys the sysop has chosen.
func isForOneQuestion(fact *facts.Fact) bool {
	return len(fact.Questions) > 0 && (len(fact.Keys) == 0 || strings.HasSuffix(fact.Title, "?"))
}

// unlessPacked keeps "what is SSH?" from a fact on the SSH port. If a pack is sure of a question, and the
// board's own fact is on another subject, both are offered.
func (s *snapshot) unlessPacked(question string, own, packed retrieve.Result, level int) retrieve.Result {
	if len(packed.Facts) == 0 {
		return own
	}
	first := packed.Facts[0]
	said := " " + strings.ToLower(question)
	isOfThisBoard := first.Fact.General && text.HasAny(said, " the ", " my ", " your ", " here")
	if first.Fact.Unknown || isOfThisBoard {
		return own
	}
	isNamed := first.Fact.General && first.Confidence == 1
	if !isNamed && (s.isReplaced(first.Fact, level) || !s.isOnAnotherSubject(own.Facts[0].Fact, first.Fact, level)) {
		return own
	}
	return retrieve.Result{Close: []retrieve.Hit{first, own.Facts[0]}, Likely: true, Meant: packed.Meant}
}

// leadsTo reports whether a pack is sure of an answer that this fact of the board's own has replaced.
func (s *snapshot) leadsTo(packed retrieve.Result, own *facts.Fact, level int) bool {
	if len(packed.Facts) == 0 || packed.Facts[0].Fact.Unknown {
		return false
	}
	rival, isSure := s.rivalOf(packed.Facts[0].Fact, level)
	return isSure && rival == own
}

// isTooGeneral reports whether a fact on boards in general is only to be offered, as the question may be about
// something of this board's own. That is likelier on a board that has said much about itself.
func (s *snapshot) isTooGeneral(hit retrieve.Hit, own retrieve.Result) bool {
	const many, sure = 20, 0.85
	return hit.Fact.General && (len(own.Close) > 0 || s.own.settled >= many && hit.Confidence < sure)
}

func topicsAmong(lists ...[]retrieve.Hit) []retrieve.Hit {
	const most = 3
	all := slices.DeleteFunc(slices.Concat(lists...), func(hit retrieve.Hit) bool { return hit.Fact.Unknown })
	return all[:min(len(all), most)]
}

// offered puts the board's own facts in place of those of a pack that are on the same subject.
func (s *snapshot) offered(hits []retrieve.Hit, level int) []retrieve.Hit {
	for i, hit := range hits {
		if rival, isSure := s.rivalOf(hit.Fact, level); isSure {
			hits[i].Fact = rival
		}
	}
	return hits
}

// unlessOwn lets a pack's answer stand only if the board has no fact on its subject.
// So a sysop's fact wins even for wordings that only the pack knows.
func (s *snapshot) unlessOwn(packed retrieve.Result, level int) retrieve.Result {
	first := packed.Facts[0]
	rival, isSure := s.rivalOf(first.Fact, level)
	inItsPlace := []retrieve.Hit{{Fact: rival, Confidence: first.Confidence}}
	switch {
	case isSure && !first.Fact.Unknown:
		return retrieve.Result{Facts: inItsPlace, Meant: packed.Meant}
	case rival != nil:
		return retrieve.Result{Close: topicsAmong(inItsPlace, packed.Facts[:1]), Likely: true}
	}
	if len(packed.Facts) > 1 {
		if other, _ := s.rivalOf(packed.Facts[1].Fact, level); other != nil || packed.Facts[1].Fact.Unknown {
			packed.Facts = packed.Facts[:1]
		}
	}
	return packed
}
