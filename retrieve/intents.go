package retrieve

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"bbs.example/master/data"
	"bbs.example/master/internal/engine/network"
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
		line = strings.TrimSpace(line)
		switch {
		case line == "" || line[0] == '#':
		case line[0] == '=' || line[0] == '!':
			names := strings.Split(line[2:], "; ")
			all = append(all, intent{
				names: names, everyday: line[0] == '!', wordings: []string{strings.Join(names, ", ")},
			})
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
	named      map[int32]float32 // the facts that its names find, and how surely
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
		all[i] = guess{
			intent:     known,
			similarity: (meaning.Similarity(question, known.centre) + nearest(question, known.vectors, 0)) / 2,
		}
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
		g.share, g.named = g.share/total, s.lookUp(g.intent, len(m.facts))
	}
	return all
}

// lookUp finds an intent's names by keyword, among the first so many facts.
func (s *search) lookUp(known *intent, among int) map[int32]float32 {
	found := map[int32]float32{}
	for _, name := range known.names {
		byName := &search{Index: s.Index, view: s.view, sources: s.sources[:1]}
		byName.read(name)
		whole := &request{}
		for i := range byName.words {
			whole.words = append(whole.words, i)
		}
		for _, fact := range best(byName.rank(everyWord), 2) {
			if int(fact) < among {
				c := byName.coverOf(whole, fact, s.profile(fact))
				share := c.shareOf(c.covered)
				found[fact] = max(found[fact], share*share*min(1, c.score))
			}
		}
	}
	return found
}

// guessed is what a question's likeliest intents say of a fact.
type guessed struct {
	similarity float32 // of the question to the best guess
	everyday   float32 // the share of the guesses that have nothing to do with boards
	answered   float32 // some fact has the best guess's names
	named      float32 // this one has the guesses' names
	missed     float32 // it lacks them
	sense      float32 // how like the guesses it is
	gap        float32 // how much better a guess fits the question than this fact, which lacks its names
}

func guessedOf(guesses []guess, found *match, centre *meaning.Vector) guessed {
	first := guesses[0]
	strength := min(1, max(0, (first.similarity-0.35)/0.4))
	g := guessed{similarity: first.similarity}
	for _, surely := range first.named {
		g.answered = max(g.answered, surely)
	}
	var named float32
	for _, each := range guesses {
		named += each.share * each.named[found.fact]
		g.sense += each.share * meaning.Similarity(each.centre, centre) * strength
		g.everyday += each.share * network.OneIf(each.everyday)
	}
	g.named, g.missed = named*strength, (1-named)*strength
	g.gap = max(0, first.similarity-found.likeness.centre) * (1 - named)
	return g
}
