package retrieve

import (
	"slices"

	"bbs.example/master/internal/text/words"
)

// cover is what a fact has and lacks of a question's words.
type cover struct {
	score            float32 // the sum of its credits
	refusedScore     float32 // the part of that from words that the caller set aside
	strongest        float32 // its greatest credit
	covered, missed  float32
	inHeadings       float32 // the part of covered that its keys, examples or title have as typed
	bySynonym        float32
	rareMatch        float32 // it matched on a word that is rare in English: "zmodem", not "play"
	keyed            bool    // the question has a whole key of it, which few other facts have
	rareKey          float32 // as rareMatch, of such a key
	otherKind        float32 // a matched noun has a qualifier that it lacks: "garage door"
	missedElsewhere  float32 // the most that a word that it lacks is worth to another fact
	missedUnknown    float32 // the words that it lacks and no other fact has
	missedRare       float32
	missedName       bool
	missedVerb       bool
	missedFirstTopic bool // it lacks the first telling word that is asked about, or the last
	missedLastTopic  bool
}

// shareOf is some weight against that of all the question's words.
func (c *cover) shareOf(weight float32) float32 { return weight / max(c.covered+c.missed, 0.01) }

// How much a word that a fact lacks counts against it.
const (
	missInOtherQuestion = 0.4  // in a part that asks about something else
	missInStory         = 0.2  // in back story that the fact touches
	missInOtherStory    = 0.02 // in back story that it does not
	missOfQuality       = 0.5  // a verb or adjective, which callers choose more freely than nouns
	missKnownElsewhere  = 0.8
	missOfHead          = 0.5 // the broader noun of a pair whose other half the fact has
)

// isOwnKey reports whether a word is, or is part of, a key of a fact that hardly another has.
func (s *search) isOwnKey(w *word, fact int32) bool {
	const rare = 0.9
	return w.Class == words.Content &&
		slices.ContainsFunc(w.links, func(c link) bool {
			return c.via != ViaSynonym && c.term.isKeyOf(fact) && s.rarity(c.term) >= rare
		})
}

func (s *search) coverOf(r *request, fact int32, p *profile) cover {
	var c cover
	touched := s.partsTouched(fact, textWeight*0.6)
	counted, first := words.Set{}, true
	for _, i := range r.words {
		w := &s.words[i]
		credit, via := w.credit(fact)
		if w.asking && w.Class.Telling() {
			c.missedFirstTopic = c.missedFirstTopic || first && credit == 0
			c.missedLastTopic, first = credit == 0, false
		}
		switch {
		case counted[w.Stem]:
		case credit > 0:
			s.noteCovered(&c, w, credit, via, p)
			if !w.refused && s.isOwnKey(w, fact) {
				c.keyed, c.rareKey = true, max(c.rareKey, s.oddness(w))
			}
		case w.Class.Telling() && !w.refused:
			s.noteMissed(&c, i, fact, touched[w.part])
		}
		counted[w.Stem] = counted[w.Stem] || w.asking
	}
	return c
}

func (s *search) noteCovered(c *cover, w *word, credit float32, via Via, p *profile) {
	c.score += credit
	if w.refused {
		c.refusedScore += credit
		return
	}
	weight := coverWeight(w, via)
	c.covered += weight
	c.strongest = max(c.strongest, credit)
	c.rareMatch = max(c.rareMatch, min(1, credit)*s.oddness(w))
	switch {
	case p.headings.stems[w.Stem]:
		c.inHeadings += weight
	case via == ViaSynonym:
		c.bySynonym += weight
	}
}

func (s *search) noteMissed(c *cover, i int, fact int32, partTouched bool) {
	w := &s.words[i]
	miss := s.missWeight(w, partTouched)
	if s.isHead(i) && s.credited(i-1, fact) {
		miss *= missOfHead
	}
	c.missed += miss
	if s.qualifiesMatch(i, fact) {
		c.otherKind = max(c.otherKind, miss)
	}
	if !w.asking {
		return
	}
	if len(w.links) == 0 {
		c.missedUnknown += miss
	}
	c.missedElsewhere = max(c.missedElsewhere, w.worth)
	c.missedRare = max(c.missedRare, s.oddness(w))
	c.missedName = c.missedName || w.isName()
	c.missedVerb = c.missedVerb || w.Class == words.Content && i > 0 && beforeVerb[s.words[i-1].Text]
}

var beforeVerb = words.NewSet("i to we you")

// partsTouched says which parts of the question a fact has a word of that is worth more than slight.
func (s *search) partsTouched(fact int32, slight float32) map[int]bool {
	touched := map[int]bool{}
	for i := range s.words {
		if credit, _ := s.words[i].credit(fact); credit > slight {
			touched[s.words[i].part] = true
		}
	}
	return touched
}

func coverWeight(w *word, via Via) float32 {
	weight := [...]float32{
		words.Content: 1, words.Generic: 0.6, words.Light: 0.1, words.Courtesy: 0.1, words.Function: 0.1,
	}[w.Class]
	if via != ViaWord { // plain words that make up a phrase tell as much as it does
		weight = max(weight, 0.6)
	}
	if !w.asking {
		weight *= storyShare
	}
	return weight
}

// oddness runs from 0 for the commonest English words to 1 for those in no dictionary.
func (s *search) oddness(w *word) float32 {
	if !w.Class.Telling() {
		return 0
	}
	const boardWord = 3
	rarity := w.entry.Rarity
	if s.thesaurus.Vocabulary[w.Text] {
		rarity = max(rarity, boardWord)
	}
	return float32(rarity-1) / (words.Unlisted - 1)
}

func (s *search) missWeight(w *word, partTouched bool) float32 {
	weight := classWeight[w.Class]
	switch {
	case w.asking && !partTouched:
		weight *= missInOtherQuestion
	case !w.asking && partTouched:
		weight *= missInStory
	case !w.asking:
		weight *= missInOtherStory
	}
	if !w.entry.Part.NamesThing() && !s.thesaurus.Vocabulary[w.Text] {
		weight *= missOfQuality
	}
	if len(w.links) > 0 {
		weight *= missKnownElsewhere
	}
	return weight
}

// qualifiesMatch reports whether word i is a noun that stands right before a word that the fact has.
func (s *search) qualifiesMatch(i int, fact int32) bool {
	if i+1 == len(s.words) || s.words[i].Class != words.Content || !s.words[i].entry.Part.NamesThing() {
		return false
	}
	return s.words[i+1].attached && s.words[i+1].Class.Telling() && s.credited(i+1, fact)
}

func (s *search) credited(i int, fact int32) bool {
	credit, _ := s.words[i].credit(fact)
	return credit > 0
}
