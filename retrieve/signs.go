package retrieve

import (
	"math"

	"bbs.example/master/internal/engine/network"
	"bbs.example/master/internal/text/words"
)

// sign is one thing that speaks for or against a fact.
// A high score says that a fact is the nearest; the signs say whether it answers.
// After any change here, or to what they read, run scripts/fit.
type sign struct {
	name string
	of   measure
}

type measure func(*match) float32

var keywordSigns = []sign{
	{"score", func(m *match) float32 { return log(m.score + 0.1) }},
	{"score, against rivals", lead(func(m *match) float32 { return min(m.score, 4) })},
	{"strongest word", func(m *match) float32 { return min(m.strongest, 1.5) }},
	{"words covered", coveredShare},
	{"words covered, against rivals", lead(coveredShare)},
	{"words in its headings", func(m *match) float32 { return m.shareOf(m.inHeadings) }},
	{"words by synonym", func(m *match) float32 { return m.shareOf(m.bySynonym) }},
	{"rare key", func(m *match) float32 { return m.rareKey }},
	{"rare word", func(m *match) float32 { return m.rareMatch }},
	{"words that its rival lacks", func(m *match) float32 { return log(1 + m.ownWords) }},
	{"words that only its rival has", func(m *match) float32 { return log(1 + m.rivalsWords) }},

	{"words missed", func(m *match) float32 { return log(1 + m.missed) }},
	{"missed word of another fact", func(m *match) float32 { return min(m.missedElsewhere, 1.5) }},
	{"missed words of no fact", func(m *match) float32 { return log(1 + m.missedUnknown) }},
	{"missed rare word", func(m *match) float32 { return m.missedRare }},
	{"missed name", holds(func(m *match) bool { return m.missedName })},
	{"missed verb", holds(func(m *match) bool { return m.missedVerb })},
	{"missed first topic", holds(func(m *match) bool { return m.missedFirstTopic })},
	{"missed last topic", holds(func(m *match) bool { return m.missedLastTopic })},
	{"another kind of thing", func(m *match) float32 { return m.otherKind }},

	{"like a heading", func(m *match) float32 { return m.difference.likeness }},
	{"like a heading, against rivals", lead(func(m *match) float32 { return m.difference.likeness })},
	{"share of a heading said", func(m *match) float32 { return m.said }},
	{"heading's word unsaid", func(m *match) float32 { return m.unsaid }},
	{"whole heading said", func(m *match) float32 { return log(1 + m.whollySaid) }},
	{"whole heading said, against rivals", lead(func(m *match) float32 { return log(1 + m.whollySaid) })},
	{"its main word unsaid", func(m *match) float32 { return m.coreUnsaid }},
	{"spelt like a heading", func(m *match) float32 { return m.grams }},
	{"spelt like a heading, against rivals", lead(func(m *match) float32 { return m.grams })},

	{"akin words", func(m *match) float32 { return m.kinship.whole }},
	{"akin words, against rivals", lead(func(m *match) float32 { return m.kinship.whole })},
	{"akin to a heading", func(m *match) float32 { return m.kinship.heading }},
	{"akin to a heading, against rivals", lead(func(m *match) float32 { return m.kinship.heading })},
	{"missed words not akin", func(m *match) float32 { return log(1 + m.kinship.far) }},
	{"one missed word not akin", func(m *match) float32 { return m.kinship.farthest }},
	{"missed words akin", func(m *match) float32 { return m.kinship.near }},
	{"missed word akin to one unsaid", func(m *match) float32 { return m.kinship.replaces }},

	{"the opposite", holds(func(m *match) bool { return m.opposite })},
	{"the opposite in its text", holds(func(m *match) bool { return m.oppositeInText })},
	{"the opposite, as it opens", holds(func(m *match) bool { return m.oppositeOpening })},
	{"the opposite particle", holds(func(m *match) bool { return m.oppositeParticle })},
	{"the opposite side", holds(func(m *match) bool { return m.oppositeSide })},
	{"the same side", holds(func(m *match) bool { return m.sameSide })},
	{"the same side, against rivals", lead(holds(func(m *match) bool { return m.sameSide && !m.opposite }))},
	{"asked to undo, and it does", func(m *match) float32 {
		return network.OneIf(m.request.undoes) * m.profile.undoes
	}},
	{"asked to undo, and it does not", holds(func(m *match) bool { return m.request.undoes && m.profile.undoes == 0 })},
	{"it undoes, unasked", func(m *match) float32 { return network.OneIf(!m.request.undoes) * m.profile.undoes }},
	{"found by refused words", func(m *match) float32 { return m.refusedScore / max(m.score, 0.01) }},
	{"heading refused", holds(func(m *match) bool { return m.refusedHeading })},

	{"the same figure", holds(func(m *match) bool { return m.sameFigure })},
	{"another figure", holds(func(m *match) bool { return m.otherFigure })},
	{"another figure in the same place", holds(func(m *match) bool { return m.replacedFigure })},
	{"figure missing", holds(func(m *match) bool { return m.missingFigure })},
	{"its figure unsaid", holds(func(m *match) bool { return len(m.profile.headings.figures) > 0 && !m.sameFigure })},

	{"the same need", holds(func(m *match) bool { return m.sameNeed })},
	{"another need", holds(func(m *match) bool { return m.otherNeed })},
	{"need unmet", holds(func(m *match) bool { return m.unmetNeed })},
	{
		"need in its headings",
		holds(func(m *match) bool { return m.request.asks&m.profile.headings.needs&^words.Way != 0 }),
	},
	{"need in its text", holds(func(m *match) bool { return m.request.asks&m.profile.supplies != 0 })},
	{"asks a price, time or amount", asksFor(words.Price | words.Time | words.Amount)},
	{"asks who or why", asksFor(words.Person | words.Cause)},
	{"asks where", asksFor(words.Place)},
	{"asks where a key of it is", holds(func(m *match) bool { return m.request.asks&words.Place != 0 && m.keyed })},
	{"asks how", asksFor(words.Way)},

	{"asks yes or no", holds(func(m *match) bool { return m.request.asksYesOrNo })},
	{"asks the board", holds(func(m *match) bool { return m.request.addressesBoard })},
	{"has a negation", holds(func(m *match) bool { return m.request.negates })},
	{"has a refusal", holds(func(m *match) bool { return m.request.hasRefusal })},
	{"has back story", holds(func(m *match) bool { return m.request.hasStory })},
	{"question's length", func(m *match) float32 { return log(1 + float32(m.request.telling)) }},
	{"it has keys", holds(func(m *match) bool { return m.profile.isKeyed })},
	{"its examples", func(m *match) float32 { return log(1 + float32(min(m.profile.examples, 12))) }},
}

var meaningSigns = []sign{
	{"means its text", func(m *match) float32 { return m.likeness.whole }},
	{"means its text, against rivals", lead(func(m *match) float32 { return m.likeness.whole })},
	{"means a heading", func(m *match) float32 { return m.likeness.heading }},
	{"means a heading, against rivals", lead(func(m *match) float32 { return m.likeness.heading })},
	{"means the fact", func(m *match) float32 { return m.likeness.centre }},
	{"means the fact, against rivals", lead(func(m *match) float32 { return m.likeness.centre })},
	{"means what sets it apart", func(m *match) float32 { return m.likeness.apart }},
	{"means what sets it apart, against rivals", lead(func(m *match) float32 { return m.likeness.apart })},
	{"means the whole board", func(m *match) float32 { return m.likeness.board }},
	{"means the next few facts", func(m *match) float32 { return m.likeness.runnersUp }},
	{"it has a close neighbour", func(m *match) float32 { return m.likeness.neighbour }},
	{"its headings agree", func(m *match) float32 { return m.likeness.tightness }},
	{"the board is narrow", func(m *match) float32 { return m.likeness.narrowness }},

	{"means its nearest passages", func(m *match) float32 { return m.likeness.nearest }},
	{"its share of the question", func(m *match) float32 { return m.likeness.share }},
	{"its share of the question, against rivals", lead(func(m *match) float32 { return m.likeness.share })},
	{"part of the question that no fact has", func(m *match) float32 { return m.likeness.unexplained }},

	{"like a common question", func(m *match) float32 { return m.guessed.similarity }},
	{"like an everyday question", func(m *match) float32 { return m.guessed.everyday }},
	{"common question answered", func(m *match) float32 { return m.guessed.answered }},
	{"common question names it", func(m *match) float32 { return m.guessed.named }},
	{"common question names it, against rivals", lead(func(m *match) float32 { return m.guessed.named })},
	{"common question names another", func(m *match) float32 { return m.guessed.missed }},
	{"common question means it", func(m *match) float32 { return m.guessed.sense }},
	{"common question fits better", func(m *match) float32 { return m.guessed.gap }},
}

func coveredShare(m *match) float32 { return m.shareOf(m.covered) }

// lead is how far a fact is ahead of its best rival by some measure.
func lead(by measure) measure {
	return func(m *match) float32 {
		var best float32
		for _, rival := range m.rivals {
			best = max(best, by(rival))
		}
		return by(m) - best
	}
}

func holds(test func(*match) bool) measure {
	return func(m *match) float32 { return network.OneIf(test(m)) }
}

func asksFor(needs words.Needs) measure {
	return holds(func(m *match) bool { return m.request.asks&needs != 0 })
}

func log(x float32) float32 { return float32(math.Log(float64(x))) }

func (m *match) read(signs []sign) []float32 {
	values := make([]float32, len(signs))
	for i, s := range signs {
		values[i] = s.of(m)
	}
	return values
}
