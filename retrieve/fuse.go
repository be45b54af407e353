package retrieve

import (
	"cmp"
	"slices"
)

// FusedThreshold is Threshold for a confidence that weighs meaning too.
const FusedThreshold = 0.55

// isSettled reports whether the keywords leave nothing to weigh: the question is a key or an example word for word,
// or its answer is a live fact, which only keys find.
func (s *search) isSettled(ranked []candidate, found Result, m *Meaning) bool {
	if len(s.words) == 0 {
		return true
	}
	if len(found.Facts) == 0 {
		return false
	}
	best := ranked[0].fact
	return int(best) >= len(m.senses) || slices.ContainsFunc(s.whole, func(t *term) bool { return t.weight(best) >= keyWeight })
}

// weighed lists the contenders for a question, best first.
func (s *search) weighed(query Query, ranked []candidate) []Hit {
	var hits []Hit
	for _, c := range s.contenders(query, ranked) {
		hit := Hit{Fact: &s.facts[c.fact], Score: float64(c.score), Confidence: fitted().confidence(&c.evidence)}
		if s.isConverse(c.fact) {
			hit.Confidence = min(hit.Confidence, FusedThreshold/2)
		}
		hits = append(hits, hit)
	}
	slices.SortStableFunc(hits, func(a, b Hit) int { return cmp.Compare(b.Confidence, a.Confidence) })
	return hits
}

// converses pairs the stems for the two directions of one thing, which the meaning model can hardly tell apart.
var converses = map[string]string{"upload": "download", "download": "upload", "import": "export", "export": "import", "encrypt": "decrypt", "decrypt": "encrypt"}

// isConverse reports whether a fact is about the other direction than the one asked for, and only that.
func (s *search) isConverse(fact int32) bool {
	for i, w := range s.words {
		if other := s.standing.stems[converses[w.Stem]]; other != nil && w.asking && other.weight(fact) > 0 && !s.credited(i, fact) {
			return true
		}
	}
	return false
}

func (s *search) fuse(query Query, ranked []candidate, byKeywords Result) Result {
	hits := s.weighed(query, ranked)
	if len(hits) == 0 {
		return byKeywords
	}
	// Each half of a two-part question is only half like either fact, so there the keywords have the say.
	if len(byKeywords.Facts) == 2 {
		if pair := s.twoParts(ranked[0]); pair != nil && slices.ContainsFunc(pair, func(hit Hit) bool { return hit.Fact == hits[0].Fact }) {
			return Result{Facts: pair}
		}
	}
	if len(byKeywords.Facts) > 0 && stands(byKeywords.Facts[0], hits) {
		return byKeywords
	}
	sure := slices.IndexFunc(hits, func(hit Hit) bool { return hit.Confidence < FusedThreshold })
	if sure < 0 {
		sure = len(hits)
	}
	if sure > 0 {
		return Result{Facts: hits[:min(sure, 2)]}
	}
	const faintest = 0.03
	hits = slices.DeleteFunc(hits, func(hit Hit) bool { return hit.Confidence < faintest && hit.Score < topicScore })
	return Result{Close: hits[:min(len(hits), maxTopics)]}
}

// stands reports whether the keywords' answer holds against meaning's doubts. The keys are what a sysop controls,
// so a sure match on them is overruled only by a clear no.
func stands(byKeywords Hit, weighed []Hit) bool {
	at := slices.IndexFunc(weighed, func(hit Hit) bool { return hit.Fact == byKeywords.Fact })
	const sureByKeywords, clearNo = 0.75, 0.1
	agreed := at == 0 && weighed[0].Confidence >= FusedThreshold
	return !agreed && len(byKeywords.Fact.Keys) > 0 && byKeywords.Confidence >= sureByKeywords && at >= 0 && weighed[at].Confidence >= clearNo
}
