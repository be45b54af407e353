package retrieve

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"bbs.example/master/meaning"
)

// likeness is how near a fact is to a question in meaning.
type likeness struct {
	// Similarities of the question to the fact's passages.
	whole, heading, centre float32
	apart                  float32 // as centre, without what all facts share

	board, runnersUp float32 // the question's mean similarity to all facts, and to the next few
	neighbour        float32 // the fact's similarity to the fact that is most like it
	tightness        float32 // that of its headings to its centre
	narrowness       float32 // that of the board's facts to theirs

	nearest     float32 // the question's mean similarity to the fact's nearest passages
	share       float32 // how much of the question the fact accounts for, when its rivals account for what they can
	unexplained float32 // how much of it none of them does
}

// questionVectors is a question as the meaning model reads it.
type questionVectors struct {
	whole, apart *meaning.Vector
	guesses      []guess
	nearest      []candidate // the facts that it means most, best first
	mean         float32     // of its similarity to every fact
}

// wording is the question with its typos repaired. Of a long one it is the end, where the point mostly comes.
func (s *search) wording() string {
	const mostWords = 48 // each costs time
	retyped := slices.ContainsFunc(s.words, func(w word) bool { return w.typed != "" })
	if s.probing || !retyped && len(s.words) <= mostWords {
		return s.question
	}
	var texts []string
	for _, w := range s.words[max(0, len(s.words)-mostWords):] {
		texts = append(texts, w.Text)
	}
	return strings.Join(texts, " ")
}

func (s *search) embed(m *Meaning) *questionVectors {
	const kept = 6
	q := &questionVectors{whole: m.vector(s.wording())}
	q.apart, q.guesses = m.apart(q.whole), s.guesses(m, q.whole)
	var seen float32
	for fact := range int32(len(m.facts)) {
		if !s.sees(fact) {
			continue
		}
		vectors := &m.facts[fact]
		centre := meaning.Similarity(q.whole, vectors.centre)
		q.mean += centre
		seen++
		found := candidate{fact, (centre + nearest(q.whole, vectors.headings, centre)) / 2}
		at, _ := slices.BinarySearchFunc(q.nearest, found, func(a, b candidate) int {
			return cmp.Or(cmp.Compare(b.score, a.score), -1)
		})
		q.nearest = slices.Insert(q.nearest, at, found)[:min(kept, len(q.nearest)+1)]
	}
	q.mean /= max(seen, 1)
	return q
}

// meaningMatches holds the facts that are nearest by keywords, by meaning and by intent against the question.
func (s *search) meaningMatches(m *Meaning, ranked []candidate) ([]*match, *questionVectors) {
	const byKeywords, byMeaning = 3, 4
	q := s.embed(m)
	written := slices.DeleteFunc(slices.Clone(ranked), func(c candidate) bool { return int(c.fact) >= len(m.facts) })
	chosen := slices.Concat(
		best(written, byKeywords), best(q.nearest, byMeaning), slices.Collect(maps.Keys(q.guesses[0].named)),
	)
	slices.Sort(chosen)
	all := s.matches(slices.Compact(chosen), everyWord)
	for _, found := range all {
		found.likeness = s.likenessOf(m, q, found.fact)
		found.guessed = guessedOf(q.guesses, found, m.facts[found.fact].centre)
	}
	apportion(m, q, all)
	return all, q
}

func (s *search) likenessOf(m *Meaning, q *questionVectors, fact int32) likeness {
	vectors, question := &m.facts[fact], q.whole
	l := likeness{
		whole: meaning.Similarity(question, vectors.whole), centre: meaning.Similarity(question, vectors.centre),
		apart: meaning.Similarity(q.apart, m.apart(vectors.centre)),
		board: q.mean, narrowness: m.commonShare,
	}
	l.heading = nearest(question, vectors.headings, l.whole)
	for _, heading := range vectors.headings {
		l.tightness += meaning.Similarity(heading, vectors.centre) / float32(len(vectors.headings))
	}
	for _, other := range q.nearest {
		if other.fact != fact {
			l.runnersUp += other.score / float32(len(q.nearest))
			l.neighbour = max(l.neighbour, meaning.Similarity(vectors.centre, m.facts[other.fact].centre))
		}
	}
	return l
}
