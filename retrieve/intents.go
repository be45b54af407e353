package retrieve

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"bbs.example/master/data"
	"bbs.example/master/meaning"
)

// intent is something that callers ask everywhere. A question that is near one is looked up by the intent's plain
// names too: "am I alone in here?" as "who is online". If the board has nothing under those names, the question
// is probably about something that the board lacks, however much it sounds like one of its facts.
type intent struct {
	names    []string
	everyday bool // it has nothing to do with boards
	wordings []string
	vectors  []*meaning.Vector
	centre   *meaning.Vector
}

var readIntents = sync.OnceValue(func() []intent {
	var all []intent
	for line := range strings.Lines(data.Intents()) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '=' || line[0] == '!':
			names := strings.Split(line[2:], "; ")
			all = append(all, intent{names: names, everyday: line[0] == '!', wordings: []string{strings.Join(names, ", ")}})
		default:
			all[len(all)-1].wordings = append(all[len(all)-1].wordings, line)
		}
	}
	return all
})

// guess is an intent that a question may have.
type guess struct {
	*intent
	similarity float32
	share      float32           // of the guesses together
	named      map[int32]float32 // the facts that its names find, with their confidence
	closest    float32           // the similarity of the fact that is most like it
}

// guesses lists the likeliest intents of a question, best first.
func (s *search) guesses(m *Meaning, question *meaning.Vector) []guess {
	const (
		kept   = 5
		spread = 0.04 // a guess that is this much less similar counts about a third as much
	)
	all := make([]guess, len(m.intents))
	for i := range m.intents {
		known := &m.intents[i]
		all[i] = guess{intent: known, similarity: (meaning.Similarity(question, known.centre) + nearest(question, known.vectors, 0)) / 2}
	}
	slices.SortFunc(all, func(a, b guess) int { return cmp.Compare(b.similarity, a.similarity) })
	all = all[:kept]
	var total float32
	for i := range all {
		all[i].share = float32(math.Exp(float64(all[i].similarity-all[0].similarity) / spread))
		total += all[i].share
	}
	for i := range all {
		g := &all[i]
		g.share, g.named = g.share/total, s.named(g.intent, len(m.senses))
		for fact := range m.senses {
			if s.sees(int32(fact)) {
				g.closest = max(g.closest, meaning.Similarity(g.centre, m.senses[fact].centre))
			}
		}
	}
	return all
}

// named looks an intent's names up by keyword, among the first so many facts.
func (s *search) named(known *intent, among int) map[int32]float32 {
	found := map[int32]float32{}
	for _, name := range known.names {
		byName := &search{Index: s.Index, level: s.level, now: s.now, visible: s.visible, sources: s.sources[:1]}
		byName.read(name)
		ranked := byName.rank(everyWord)
		for i, c := range ranked[:min(2, len(ranked))] {
			if int(c.fact) < among {
				found[c.fact] = max(found[c.fact], float32(byName.hit(ranked, i, everyWord).Confidence))
			}
		}
	}
	return found
}
