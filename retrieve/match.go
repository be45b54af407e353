package retrieve

import "slices"

// match is one fact held against a question, with all that the signs are read from.
type match struct {
	fact    int32
	request *request
	profile *profile
	cover
	difference
	kinship  kinship
	likeness likeness // with a Meaning
	guessed  guessed
	rivals   []*match // the other facts that come near

	// What the question's words give this fact beyond the rival with the best score, and the rival beyond this fact.
	ownWords, rivalsWords float32
}

// matches holds some facts against the wanted words.
func (s *search) matches(chosen []int32, wanted func(*word) bool) []*match {
	r := s.request(wanted)
	all := make([]*match, len(chosen))
	for i, fact := range chosen {
		m := &match{fact: fact, request: r, profile: s.profile(fact)}
		m.cover = s.coverOf(r, fact, m.profile)
		m.difference = s.differenceOf(r, m.profile, &m.cover)
		m.otherTitle = s.facts[fact].Item && s.goesOnToFigure(m)
		m.kinship = s.kinshipOf(r, m)
		all[i] = m
	}
	for i, m := range all {
		m.rivals = slices.Concat(all[:i], all[i+1:])
		s.tellApart(m)
	}
	return all
}

func (s *search) tellApart(m *match) {
	var rival *match
	for _, other := range m.rivals {
		if rival == nil || other.score > rival.score {
			rival = other
		}
	}
	if rival == nil {
		m.ownWords = m.score - m.refusedScore
		return
	}
	for _, i := range m.request.words {
		if w := &s.words[i]; !w.refused {
			own, _ := w.credit(m.fact)
			other, _ := w.credit(rival.fact)
			m.ownWords += max(0, own-other)
			m.rivalsWords += max(0, other-own)
		}
	}
}
