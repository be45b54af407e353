package followup

import (
	"math"
	"slices"

	"bbs.example/master/internal/engine/network"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// weighed is what a network judges.
type weighed interface{ *reader | *candidate }

// sign is one measure that a network weighs. After any change here, or to what they read, run scripts/fit-followups.
type sign[T weighed] struct {
	name string
	of   func(T) float32
}

// lineSigns go to both networks.
var lineSigns = []sign[*reader]{
	{"points back", func(r *reader) float32 { return network.OneIf(r.line.pointsBack) }},
	{"swaps the topic", func(r *reader) float32 { return network.OneIf(r.line.swaps) }},
	{"asks to undo", func(r *reader) float32 { return network.OneIf(r.line.undoes) }},
	{"asks for a kind of thing", func(r *reader) float32 { return network.OneIf(r.line.need != nil) }},
	{"asks how", func(r *reader) float32 { return network.OneIf(words.NeedsOf(r.line.words)&words.Way != 0) }},
	{"asks yes or no", func(r *reader) float32 { return network.OneIf(r.line.opensWith(words.IsAuxiliary)) }},
	{"asks for an opposite", func(r *reader) float32 { return network.OneIf(len(r.said.sides) > 0) }},
	{"narrow need met by the last fact", func(r *reader) float32 {
		return network.OneIf(r.line.need.isNarrowlyMetBy(r.last.Fact.Text))
	}},
	{"has no topic", func(r *reader) float32 { return network.OneIf(len(r.line.topic) == 0) }},
	{"topic's length", func(r *reader) float32 { return logCount(len(r.line.topic)) }},
	{"topic in the last fact", func(r *reader) float32 { return r.told.whole.share(r.line.topic, 1) }},
	{"topic's worst word in the last fact", func(r *reader) float32 { return r.told.whole.least(r.line.topic) }},
	{"opposes the last question", func(r *reader) float32 {
		return network.OneIf(r.said.opposes(r.asked))
	}},
}

// leanSigns say whether a line leans on the last answer.
var leanSigns = slices.Concat(lineSigns, []sign[*reader]{
	{"line's length", func(r *reader) float32 { return logCount(len(r.line.words)) }},
	{"has a pronoun", func(r *reader) float32 { return r.line.count(isPronoun) }},
	{"ends on a pronoun", func(r *reader) float32 { return network.OneIf(r.line.endsWith(isPronoun)) }},
	{"has a word of sequence", func(r *reader) float32 { return r.line.count(isSequel) }},
	{"opens with and", func(r *reader) float32 {
		return network.OneIf(r.line.opensWith(func(word string) bool { return word == "and" }))
	}},
	{"opens with a noun", func(r *reader) float32 {
		return network.OneIf(len(r.line.words) > 0 && isNoun(r.line.words, 0))
	}},
	{"nouns of its own", func(r *reader) float32 { return logCount(r.line.nouns()) }},
	{"telling words", func(r *reader) float32 {
		return r.line.count(func(word words.Word) bool { return word.Class.Telling() })
	}},
	{"topic's best word in the last fact", func(r *reader) float32 { return r.told.whole.most(r.line.topic) }},
	{"need met by the last fact", func(r *reader) float32 {
		return network.OneIf(r.line.need != nil && r.line.need.isMetBy(r.last.Fact.Text))
	}},
	{"answered alone", func(r *reader) float32 { return network.OneIf(len(r.alone.Facts) > 0) }},
	{"confidence alone", func(r *reader) float32 { return float32(r.firstAlone().Confidence) }},
	{"topic heads what it finds alone", func(r *reader) float32 {
		if r.nearest != nil {
			return r.nearest.headings.share(r.line.topic, 0)
		}
		return 0
	}},
	{"what it finds alone is related", func(r *reader) float32 {
		if r.nearest != nil {
			return r.nearest.whole.share(r.asked.content(), 0)
		}
		return 0
	}},
})

// answerSigns say whether a fact answers a follow-up.
var answerSigns = slices.Concat(
	ofTheLine(lineSigns),
	[]sign[*candidate]{
		{"with meaning", func(c *candidate) float32 { return network.OneIf(c.query.Meaning != nil) }},
		{"is the last fact", func(c *candidate) float32 { return network.OneIf(c.isLast()) }},
		{"topic's worst word", func(c *candidate) float32 { return c.whole.least(c.line.topic) }},
		{"topic's best word", func(c *candidate) float32 { return c.whole.most(c.line.topic) }},
		{"swapped topic missing", func(c *candidate) float32 {
			return network.OneIf(c.line.swaps && c.whole.most(c.newWords()) < synonym)
		}},
		{"points back at another subject", func(c *candidate) float32 {
			return network.OneIf(c.line.pointsBack) * (1 - c.whole.most(c.told.title.content()))
		}},
		{"undoing missing", func(c *candidate) float32 {
			return network.OneIf(c.line.undoes && !c.whole.undoes(c.asked))
		}},
		{"rare word missing", func(c *candidate) float32 { return c.whole.rarestMissing(c.newWords()) }},
		{"last title in its headings", func(c *candidate) float32 {
			return c.headings.share(c.told.title.content(), 0)
		}},
		{"same first sentence", func(c *candidate) float32 { return c.whole.share(c.told.opening.content(), 0) }},
		{"line in it", func(c *candidate) float32 { return c.whole.share(c.said.words, 1) }},
		{"line's worst word", func(c *candidate) float32 { return c.whole.least(c.said.content()) }},
		{"new words in it", func(c *candidate) float32 { return c.whole.share(c.newWords(), 0.5) }},
		{"new words in its title", func(c *candidate) float32 { return c.title.most(c.newWords()) }},
		{"akin to the line", func(c *candidate) float32 {
			return words.SenseOfAll(c.said.words).Similarity(words.SenseOfAll(c.whole.words))
		}},
		{"akin to the last fact", func(c *candidate) float32 {
			return words.SenseOfAll(c.told.whole.words).Similarity(words.SenseOfAll(c.whole.words))
		}},
		{"its length", func(c *candidate) float32 { return logCount(len(c.whole.words)) }},
		{"has steps", func(c *candidate) float32 { return logCount(len(text.Sentences(c.fact.Text))) }},
		{"narrow need met", func(c *candidate) float32 {
			return network.OneIf(c.line.need.isNarrowlyMetBy(c.fact.Text))
		}},
		{"need met", func(c *candidate) float32 { return network.OneIf(c.line.need.isMetBy(c.fact.Text)) }},
		{"need met near the topic", func(c *candidate) float32 { return network.OneIf(c.needMetNearTopic()) }},
		{"undoes as asked", func(c *candidate) float32 {
			return network.OneIf(c.line.undoes && c.whole.undoes(c.asked))
		}},
		{"headed as undoing", func(c *candidate) float32 { return network.OneIf(c.headings.undoes(c.asked)) }},
		{"headed as the opposite", func(c *candidate) float32 { return network.OneIf(c.headings.opposes(c.asked)) }},
		{"headed against the line", func(c *candidate) float32 {
			return network.OneIf(c.headings.opposes(c.said))
		}},
		{"last question in it", func(c *candidate) float32 { return c.whole.share(c.asked.content(), 0) }},
		{"last question in its headings", func(c *candidate) float32 { return c.headings.share(c.asked.content(), 0) }},
		{"shares a name", func(c *candidate) float32 { return network.OneIf(c.sharesName()) }},
		{"named by the last fact", func(c *candidate) float32 { return c.told.whole.share(c.title.content(), 0) }},
		{"score for the line", func(c *candidate) float32 { return c.toLine.score }},
		{"score for both", func(c *candidate) float32 { return c.toBoth.score }},
		{"score for the last question", func(c *candidate) float32 { return c.toLast.score }},
		{"confidence for the line", func(c *candidate) float32 { return c.toLine.confidence }},
	},
	contested("topic in it", func(c *candidate) float32 { return c.measured.topic }),
	contested("line in its headings", func(c *candidate) float32 { return c.measured.headed }),
	contested("related", func(c *candidate) float32 { return c.measured.related }),
	contested("fits", func(c *candidate) float32 { return c.measured.fitness }),
	contested("title said", func(c *candidate) float32 { return c.measured.titleSaid }),
	contested("confidence for both", func(c *candidate) float32 { return c.toBoth.confidence }),
	contested("means the line", func(c *candidate) float32 { return c.toLine.likeness }),
	contested("means both", func(c *candidate) float32 { return c.toBoth.likeness }),
)

func ofTheLine(signs []sign[*reader]) (all []sign[*candidate]) {
	for _, s := range signs {
		all = append(all, sign[*candidate]{s.name, func(c *candidate) float32 { return s.of(c.reader) }})
	}
	return all
}

// contested gives a measure, and how far a fact is ahead of its best rival by it.
func contested(name string, by func(*candidate) float32) []sign[*candidate] {
	lead := func(c *candidate) float32 {
		var best float32
		for _, rival := range c.rivals {
			best = max(best, by(rival))
		}
		return by(c) - best
	}
	return []sign[*candidate]{{name, by}, {name + ", against rivals", lead}}
}

func read[T weighed](signs []sign[T], of T) []float32 {
	values := make([]float32, len(signs))
	for i, s := range signs {
		values[i] = s.of(of)
	}
	return values
}

func logCount(n int) float32 { return float32(math.Log1p(float64(n))) }
