package retrieve

import (
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/meaning"
)

// Meaning is what some facts mean, to be weighed beside their keywords. It is safe for concurrent use.
type Meaning struct {
	model   *meaning.Model
	known   func(text string) *meaning.Vector // nil for a text that has not been read
	facts   []factVectors                     // by fact
	intents []intent
	// common is the direction that the board's facts share, and commonShare how much of each it is.
	common      *meaning.Vector
	commonShare float32
}

// factVectors is one fact's vectors.
type factVectors struct {
	whole    *meaning.Vector
	headings []*meaning.Vector
	centre   *meaning.Vector // of the whole and the headings
}

// passagesOf gives the texts of a fact that get a vector.
// Its headings are its examples, its title and its keys as one list.
func passagesOf(fact *facts.Fact) (whole string, headings []string) {
	headings = namesOf(fact)[len(fact.Keys):]
	if len(fact.Keys) == 0 {
		return fact.Text, headings
	}
	keys := strings.Join(fact.Keys, ", ")
	return keys + ". " + fact.Text, append(headings, keys)
}

// Passages lists the texts whose vectors NewMeaning needs. With no facts, they are those that every board needs.
func Passages(all []facts.Fact) []string {
	var texts []string
	for _, known := range readIntents() {
		texts = append(texts, known.wordings...)
	}
	for i := range all {
		whole, headings := passagesOf(&all[i])
		texts = append(append(texts, whole), headings...)
	}
	for _, p := range probesOf(all) {
		texts = append(texts, p.text)
	}
	return texts
}

// NewMeaning gathers the vectors of some facts. known must have every one of their Passages.
func NewMeaning(model *meaning.Model, all []facts.Fact, known func(text string) *meaning.Vector) *Meaning {
	m := &Meaning{
		model: model, known: known, facts: make([]factVectors, len(all)), intents: slices.Clone(readIntents()),
	}
	for i := range m.intents {
		m.intents[i].vectors = m.vectors(m.intents[i].wordings)
		m.intents[i].centre = meaning.Mean(m.intents[i].vectors...)
	}
	var public []*meaning.Vector // hidden facts must sway nothing
	lowest := lowestLevel(all)
	for i := range all {
		whole, headings := passagesOf(&all[i])
		s := &m.facts[i]
		*s = factVectors{whole: known(whole), headings: m.vectors(headings)}
		s.centre = meaning.Mean(append(slices.Clip(s.headings), s.whole)...)
		if isPublic(&all[i], lowest) {
			public = append(public, s.centre)
		}
	}
	m.common = meaning.Mean(public...)
	const fewest = 10 // what fewer facts share is their subject, not the board's
	if len(public) >= fewest {
		for _, centre := range public {
			m.commonShare += meaning.Similarity(centre, m.common) / float32(len(public))
		}
	}
	return m
}

// apart is a vector less what all the facts share.
func (m *Meaning) apart(vector *meaning.Vector) *meaning.Vector {
	return meaning.Apart(vector, m.common, m.commonShare)
}

func (m *Meaning) vectors(texts []string) []*meaning.Vector {
	all := make([]*meaning.Vector, len(texts))
	for i, text := range texts {
		all[i] = m.vector(text)
	}
	return all
}

func (m *Meaning) vector(text string) *meaning.Vector {
	if known := m.known(text); known != nil {
		return known
	}
	return m.model.Embed(text)
}

// nearest is the highest similarity of a vector to any of some texts, or otherwise if there are none.
func nearest(vector *meaning.Vector, others []*meaning.Vector, otherwise float32) float32 {
	if len(others) == 0 {
		return otherwise
	}
	best := float32(-1)
	for _, other := range others {
		best = max(best, meaning.Similarity(vector, other))
	}
	return best
}

func lowestLevel(all []facts.Fact) int {
	if len(all) == 0 {
		return 0
	}
	return slices.MinFunc(all, func(a, b facts.Fact) int { return a.Level - b.Level }).Level
}

// isPublic reports whether every caller who can see any fact can always see this one.
func isPublic(fact *facts.Fact, lowestLevel int) bool {
	return fact.Level == lowestLevel && fact.Until.IsZero()
}
