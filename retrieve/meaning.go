package retrieve

import (
	"slices"
	"strings"
	"sync"

	"bbs.example/master/facts"
	"bbs.example/master/internal/words"
	"bbs.example/master/meaning"
)

// Meaning is what some facts mean, to be weighed beside their keywords. It is safe for concurrent use.
type Meaning struct {
	model   *meaning.Model
	senses  []sense // by fact
	intents []intent
	grams   gramWeights
	// common is the direction that the board's facts share, and commonShare how much of each it is.
	common      *meaning.Vector
	commonShare float32
}

// sense is one fact's vectors.
type sense struct {
	whole, keyList            *meaning.Vector
	keys, examples, sentences []*meaning.Vector
	centre, apart             *meaning.Vector // of the whole and the examples; and that less what all facts share
	detail                    func() *detail
}

// detail is worked out only for facts that come close to a question.
type detail struct {
	words        []*meaning.Vector
	phrasings    []grams // of each key and example
	allPhrasings grams
}

// passages are the texts of one fact that get a vector.
type passages struct {
	whole, keyList            string
	keys, examples, sentences []string
}

func passagesOf(fact *facts.Fact) passages {
	p := passages{whole: fact.Text, keyList: strings.Join(fact.Keys, ", "), keys: fact.Keys, examples: fact.Questions}
	if p.keyList != "" {
		p.whole = p.keyList + ". " + fact.Text
	}
	const shortest = 3
	sentence := []string{}
	for word := range strings.FieldsSeq(fact.Text + " .") {
		if sentence = append(sentence, word); strings.ContainsAny(word[len(word)-1:], ".!?;:") {
			if len(sentence) >= shortest {
				p.sentences = append(p.sentences, strings.TrimSuffix(strings.Join(sentence, " "), " ."))
			}
			sentence = sentence[:0]
		}
	}
	return p
}

// Passages lists the texts whose vectors NewMeaning needs. With no facts, they are those that every board needs.
func Passages(all []facts.Fact) []string {
	var texts []string
	for _, known := range readIntents() {
		texts = append(texts, known.wordings...)
	}
	for i := range all {
		p := passagesOf(&all[i])
		texts = append(texts, slices.Concat([]string{p.whole, p.keyList}, p.keys, p.examples, p.sentences)...)
	}
	return texts
}

// NewMeaning gathers the vectors of some facts. vector must know every one of their Passages.
func NewMeaning(model *meaning.Model, all []facts.Fact, vector func(text string) *meaning.Vector) *Meaning {
	each := func(texts []string) []*meaning.Vector {
		vectors := make([]*meaning.Vector, len(texts))
		for i, text := range texts {
			vectors[i] = vector(text)
		}
		return vectors
	}
	m := &Meaning{model: model, senses: make([]sense, len(all)), intents: slices.Clone(readIntents()), grams: weighGrams(all)}
	for i := range m.intents {
		m.intents[i].vectors = each(m.intents[i].wordings)
		m.intents[i].centre = meaning.Mean(m.intents[i].vectors...)
	}
	var public []*meaning.Vector // hidden facts must sway nothing
	for i := range all {
		p := passagesOf(&all[i])
		s := &m.senses[i]
		*s = sense{whole: vector(p.whole), keys: each(p.keys), examples: each(p.examples), sentences: each(p.sentences)}
		if s.centre = meaning.Mean(append(s.examples, s.whole)...); p.keyList != "" {
			s.keyList = vector(p.keyList)
		}
		s.detail = sync.OnceValue(func() *detail { return m.detailOf(&all[i]) })
		if all[i].Level == 0 {
			public = append(public, s.centre)
		}
	}
	const fewest = 10 // what fewer facts share is their subject, not the board's
	if m.common = meaning.Mean(public...); len(public) >= fewest {
		for _, centre := range public {
			m.commonShare += meaning.Similarity(centre, m.common) / float32(len(public))
		}
	}
	for i := range m.senses {
		m.senses[i].apart = meaning.Apart(m.senses[i].centre, m.common, m.commonShare)
	}
	return m
}

func (m *Meaning) detailOf(fact *facts.Fact) *detail {
	phrasings := slices.Concat(fact.Keys, fact.Questions)
	d := &detail{allPhrasings: grams{}}
	for _, phrasing := range phrasings {
		own := m.grams.of(phrasing)
		d.phrasings = append(d.phrasings, own)
		for gram, weight := range own {
			d.allPhrasings[gram] += weight
		}
	}
	d.allPhrasings.normalise()
	seen := words.Set{}
	for word := range roughWords(strings.Join(append(phrasings, fact.Text), " ")) {
		if len(word) > 2 && !seen[word] && words.New(word).Class == words.Content {
			seen[word], d.words = true, append(d.words, m.model.Word(word))
		}
	}
	return d
}

// nearest is the highest similarity of a vector to any of some others, or otherwise if there are none.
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
