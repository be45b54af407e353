package retrieve

import (
	"slices"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/internal/engine/network"
)

// A board's bar is the confidence from which a fact is an answer there. It lies between these.
const lowestBar, highestBar = 0.55, 0.92

// barRule places a bar, in log odds, by a percentile of those of a board's near misses.
type barRule struct {
	base, slope float64
	percentile  int
	close       float64 // the confidence from which topics are offered
}

// Keywords find nothing for half of a usual board's near misses, so they go by the worse ones.
var (
	keywordRule = barRule{base: 0.65, slope: 0.35, percentile: 80, close: 0.18}
	meaningRule = barRule{base: 1.45, slope: 0.35, percentile: 50, close: 0.08}
)

func (r barRule) bar(nearMiss float64) float64 {
	return min(max(network.Probability(r.base+r.slope*nearMiss), lowestBar), highestBar)
}

// bar gives a board's bar, which may take some milliseconds the first time.
type bar func() float64

func (b bar) isClearedBy(confidence float64) bool {
	return confidence >= highestBar || confidence >= lowestBar && confidence >= b()
}

func (q Query) bar(withMeaning bool) bar {
	return func() float64 {
		if q.Bar != nil {
			return q.Bar(withMeaning)
		}
		return ruleFor(withMeaning).bar(0)
	}
}

func ruleFor(withMeaning bool) barRule {
	if withMeaning {
		return meaningRule
	}
	return keywordRule
}

// MeasureBar finds how sure a fact must be among the first so many of the index: by keywords, or with their meaning.
// It hides each fact in turn and asks for it,
// so that a board of neighbouring topics gets a stricter bar than one of distinct facts.
func (index *Index) MeasureBar(written int, meant *Meaning) float64 {
	const (
		noMatch = -5.0
		doubt   = 8 // a board with this many probes counts as half a usual one
	)
	odds := []float64{noMatch}
	for _, p := range probesOf(index.facts[:written]) {
		s := index.beginProbe(p, written)
		ranked := s.rank(everyWord)
		var matches []*match
		j := &fitted().Keywords
		if meant == nil {
			matches = s.keywordMatches(ranked, everyWord)
		} else {
			matches, _ = s.meaningMatches(meant, ranked)
			j = &fitted().Meaning
		}
		highest := noMatch
		for _, m := range matches {
			highest = max(highest, j.odds(m))
		}
		odds = append(odds, highest)
	}
	slices.Sort(odds)
	count := float64(len(odds) - 1)
	rule := ruleFor(meant != nil)
	return rule.bar(odds[len(odds)*rule.percentile/100] * count / (count + doubt))
}

// endOfTime hides every fact that will expire.
var endOfTime = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

// probe is one of a fact's own headings. Asked with that fact hidden, it can only get a wrong answer.
type probe struct {
	fact int32
	text string
}

// probesOf samples the keys and examples of the facts that all callers see.
func probesOf(written []facts.Fact) []probe {
	const most = 100
	var all []probe
	lowest := lowestLevel(written)
	for i := range written {
		fact := &written[i]
		if !isPublic(fact, lowest) {
			continue
		}
		for _, texts := range [][]string{fact.Keys, fact.Questions} {
			for _, text := range texts {
				all = append(all, probe{int32(i), text})
			}
		}
	}
	sample := make([]probe, min(most, len(all)))
	for i := range sample {
		sample[i] = all[i*len(all)/len(sample)]
	}
	return sample
}

func (index *Index) beginProbe(p probe, written int) *search {
	v := index.viewFor(index.facts[p.fact].Level, endOfTime)
	v.hides, v.visible = func(fact int32) bool { return fact == p.fact || int(fact) >= written }, 0
	for fact := range int32(written) {
		if v.sees(fact) {
			v.visible++
		}
	}
	s := &search{Index: index, view: v, sources: []*terms{index.standing}, probing: true}
	s.read(p.text)
	s.findOpposites()
	return s
}
