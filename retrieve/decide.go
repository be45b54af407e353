package retrieve

import (
	"cmp"
	"slices"

	"bbs.example/master/internal/engine/network"
	"bbs.example/master/internal/text/words"
)

// Confidences below a board's bar.
const (
	likely    = 0.3   // from here, the caller is asked whether a fact is meant
	faint     = 0.015 // from here, a topic is offered after one that is close
	maxTopics = 3
)

// verdict is a match with the confidence that its fact answers.
type verdict struct {
	*match
	confidence float64
	vouched    bool // a key makes it an answer, whatever the bar
}

func (v verdict) clears(sure bar) bool { return v.vouched || sure.isClearedBy(v.confidence) }

// judged lists matches by confidence, best first.
func (s *search) judged(j *judge, matches []*match) []verdict {
	verdicts := make([]verdict, len(matches))
	for i, m := range matches {
		v := verdict{match: m, confidence: network.Probability(j.odds(m))}
		if s.contradicts(m) {
			v.confidence = min(v.confidence, likely/2)
		} else {
			v.vouched = s.isTitleNamed(m) || isKeySought(v) || isAllCovered(v)
		}
		verdicts[i] = v
	}
	sortVerdicts(verdicts)
	return verdicts
}

func sortVerdicts(verdicts []verdict) {
	slices.SortStableFunc(verdicts, func(a, b verdict) int {
		byVouching := cmp.Compare(network.OneIf(b.vouched), network.OneIf(a.vouched))
		return cmp.Or(byVouching, cmp.Compare(b.confidence, a.confidence))
	})
}

// contradicts reports whether a fact is plainly about another thing than the one asked for, however alike the rest is.
func (s *search) contradicts(m *match) bool {
	// One who does not want a thing needs a fact that undoes it; one who does not want it undone needs anything but.
	isUnwanted := s.wantsUndone && m.keyed && (!m.profile.canUndo || s.namesItsUndoing(m))
	return isUnwanted || m.oppositeParticle || m.replacedFigure || m.otherTitle || m.otherFigure && s.facts[m.fact].Item
}

func (s *search) namesItsUndoing(m *match) bool {
	return slices.ContainsFunc(s.words, func(w word) bool {
		return w.asking && undoing[w.Stem] && m.profile.headings.stems[w.Stem]
	})
}

// isKeySought reports whether a question asks where something is, and that thing is a key of this fact alone.
// A sysop must be able to count on that, so it takes less confidence than the bar.
func isKeySought(v verdict) bool {
	const enough = 0.4
	return v.request.asks == words.Place && v.keyed && v.leads() && !v.missedName && !v.opposite && v.otherKind == 0 &&
		v.confidence >= enough
}

// isAllCovered reports whether a "how do I" has no word that the leading fact lacks.
// A board's own bar is for near misses, which this is not.
func isAllCovered(v verdict) bool {
	return v.request.asks == words.Way && v.missed == 0 && v.leads() && !v.opposite && v.confidence >= lowestBar
}

func (m *match) leads() bool {
	return !slices.ContainsFunc(m.rivals, func(rival *match) bool { return rival.score > m.score })
}

// isTitleNamed reports whether a question names an entry of a feed in full, asks for nothing that it lacks,
// and names no other better.
func (s *search) isTitleNamed(m *match) bool {
	isBettered := slices.ContainsFunc(m.rivals, func(rival *match) bool {
		return rival.score > m.score && !s.contradicts(rival)
	})
	return s.facts[m.fact].Item && m.said == 1 && m.missed == 0 && m.refusedScore == 0 &&
		len(m.profile.phrasings[0].words) > 1 &&
		!isBettered
}

func (s *search) decide(query Query) Result {
	ranked := s.rank(everyWord)
	if named := s.named(ranked); named != nil {
		return Result{Facts: named}
	}
	byKeywords := s.judged(&fitted().Keywords, s.keywordMatches(ranked, everyWord))
	keywordBar := query.bar(false)
	pair := s.twoParts(ranked, keywordBar)
	isBareLetter := len(s.words) == 1 && len(s.words[0].Text) == 1 // it means nothing, and is like any fact on keys
	if query.Meaning == nil || len(s.words) == 0 || isBareLetter {
		if pair != nil {
			return Result{Facts: s.hits(pair)}
		}
		return s.outcome(byKeywords, keywordBar, keywordRule.close)
	}

	// Live facts have no vectors, so only their keys speak for them.
	isLive := func(v verdict) bool { return int(v.fact) >= len(query.Meaning.facts) }
	if len(byKeywords) > 0 && isLive(byKeywords[0]) && byKeywords[0].clears(keywordBar) && pair == nil {
		return s.outcome(byKeywords, keywordBar, keywordRule.close)
	}
	matches, _ := s.meaningMatches(query.Meaning, ranked)
	verdicts := s.judged(&fitted().Meaning, matches)
	// Each half of a two-part question is only half like either fact, so there the keywords have the say.
	if slices.ContainsFunc(pair, func(v verdict) bool { return isLive(v) || v.fact == verdicts[0].fact }) {
		return Result{Facts: s.hits(pair)}
	}
	for _, v := range byKeywords {
		if isLive(v) {
			verdicts = append(verdicts, verdict{match: v.match, confidence: min(v.confidence, likely)})
		}
	}
	sortVerdicts(verdicts)
	return s.outcome(verdicts, query.bar(true), meaningRule.close)
}

// named gives the facts that have the whole question as a key or example.
// That is the sysop's own word, and is not weighed.
func (s *search) named(ranked []candidate) []Hit {
	hits := s.namedBy(ranked, false)
	if len(hits) == 0 && len(s.words) > 1 { // a single word's synonyms are too loose
		return s.namedBy(ranked, true)
	}
	return hits
}

func (s *search) namedBy(ranked []candidate, synonyms bool) (hits []Hit) {
	for _, c := range ranked {
		names := func(whole link) bool {
			if whole.via == ViaSynonym {
				return synonyms && whole.term.isKeyOf(c.fact)
			}
			return whole.term.isKeyOf(c.fact) || whole.term.weight(c.fact) >= keyWeight
		}
		if len(hits) < 2 && slices.ContainsFunc(s.whole, names) {
			hits = append(hits, Hit{Fact: &s.facts[c.fact], Score: float64(c.score), Confidence: 1})
		}
	}
	return hits
}

// twoParts returns two facts if the question asks two things and each is answered on its own.
func (s *search) twoParts(ranked []candidate, sure bar) []verdict {
	if len(ranked) == 0 {
		return nil
	}
	touched := s.partsTouched(ranked[0].fact, nameInTextWeight)
	inRest := func(w *word) bool { return w.asking && !touched[w.part] }
	var pair []verdict
	for _, part := range []func(*word) bool{inRest, func(w *word) bool { return !inRest(w) }} {
		verdicts := s.judged(&fitted().Keywords, s.keywordMatches(s.rank(part), part))
		if len(verdicts) == 0 || !verdicts[0].clears(sure) {
			return nil
		}
		pair = slices.Insert(pair, 0, verdicts[0])
	}
	if pair[0].fact == pair[1].fact {
		return nil
	}
	return pair
}

// outcome is sure, likely or unknown.
func (s *search) outcome(verdicts []verdict, sure bar, near float64) Result {
	leading := func(most int, holds func(verdict) bool) []Hit {
		count := 0
		for count < min(most, len(verdicts)) && holds(verdicts[count]) {
			count++
		}
		return s.hits(verdicts[:count])
	}
	if answers := leading(2, func(v verdict) bool { return v.clears(sure) }); answers != nil {
		// Between two that are sure, confidence is no guide, and the sysop's keys decide.
		slices.SortStableFunc(answers, func(a, b Hit) int { return cmp.Compare(b.Score, a.Score) })
		return Result{Facts: answers}
	}
	if len(verdicts) == 0 || verdicts[0].confidence < near {
		return Result{}
	}
	return Result{
		Close:  leading(maxTopics, func(v verdict) bool { return v.confidence >= faint }),
		Likely: verdicts[0].confidence >= likely,
	}
}

func (s *search) hits(verdicts []verdict) (hits []Hit) {
	for _, v := range verdicts {
		hits = append(hits, s.hit(v))
	}
	return hits
}

func (s *search) hit(v verdict) Hit {
	return Hit{Fact: &s.facts[v.fact], Score: float64(v.score), Confidence: v.confidence}
}
