package retrieve

import "bbs.example/master/internal/text/words"

// kinship is how near a fact's words are to a question's by their rough senses, which need no model.
// It tells a word that the caller has merely chosen differently from one that asks something else.
type kinship struct {
	whole, heading float32
	// Of the words that the fact lacks:
	far, farthest float32 // those that it has nothing like, by weight
	near          float32 // the most that one is like a word of the fact
	replaces      float32 // the same, for a word of its headings that the question does not say
}

type wordSense struct {
	stem  string
	sense *words.Sense
}

func sensesOf(list []words.Word) (senses []wordSense) {
	seen := words.Set{}
	for _, w := range list {
		if w.Class > words.Light || seen[w.Stem] {
			continue
		}
		seen[w.Stem] = true
		if sense := words.SenseOf(w); sense != nil {
			senses = append(senses, wordSense{w.Stem, sense})
		}
	}
	return senses
}

func (s *search) kinshipOf(r *request, m *match) kinship {
	k := kinship{whole: r.sense.Similarity(m.profile.sense)}
	for i := range m.profile.phrasings {
		k.heading = max(k.heading, r.sense.Similarity(m.profile.phrasings[i].sense))
	}
	for _, i := range r.words {
		w := &s.words[i]
		if !w.asking || !w.Class.Telling() || s.credited(i, m.fact) {
			continue
		}
		like, weight := float32(0), float32(1)
		if sense := words.SenseOf(w.Word); sense != nil {
			weight = sense.Weight()
			for _, known := range m.profile.senses {
				similarity := sense.Similarity(known.sense)
				like = max(like, similarity)
				if m.profile.headings.stems[known.stem] && !r.stated.stems[known.stem] {
					k.replaces = max(k.replaces, similarity)
				}
			}
		}
		far := weight * (1 - like) * (1 - like)
		k.far += far
		k.farthest, k.near = max(k.farthest, far), max(k.near, like)
	}
	return k
}
