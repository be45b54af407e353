package retrieve

import (
	"cmp"
	"math"
	"slices"

	"bbs.example/master/internal/text/words"
)

// Explanation shows how a question was read and how the nearest facts were judged.
type Explanation struct {
	Words      []Word
	Candidates []Candidate // by keywords, best first
	Bar        float64     // the confidence from which one of them is an answer
	// With a Meaning: the common question that this one is most like,
	// the facts as keywords and meaning judge them together, and their bar.
	Intent     string
	Weighed    []Candidate
	MeaningBar float64
}

// Word is a word of a question.
type Word struct {
	Text    string
	Typed   string // set if the word was taken for a typo
	Stem    string
	Telling bool // it says something about the topic
	Asking  bool // it is in a clause that asks, not in a greeting or back story
	Refused bool // the caller sets it aside
	Known   bool // some fact has it or a synonym
}

// Candidate is a fact with the parts of its score, and the reasons for its confidence.
type Candidate struct {
	Hit
	Credits []Credit // they add up to Score
	Signs   []Sign   // the weightiest first
}

// Credit is what one word of the question gave a fact.
type Credit struct {
	Word   string
	Via    Via
	Weight float64
}

// Sign is one reason for or against a fact. Its Weight is what it adds to the log odds, against its usual value.
type Sign struct {
	Name   string
	Weight float64
}

// Explain reads a question as Search does.
func (index *Index) Explain(query Query) Explanation {
	s := index.begin(query)
	explanation := Explanation{Bar: query.bar(false)()}
	for _, w := range s.words {
		explanation.Words = append(explanation.Words, Word{
			w.Text, w.typed, w.Stem, w.Class.Telling(), w.asking, w.refused, len(w.links) > 0,
		})
	}
	ranked := s.rank(everyWord)
	explanation.Candidates = s.candidates(&fitted().Keywords, s.keywordMatches(ranked, everyWord))
	if query.Meaning != nil && len(s.words) > 0 {
		matches, question := s.meaningMatches(query.Meaning, ranked)
		explanation.Intent, explanation.MeaningBar = question.guesses[0].wordings[0], query.bar(true)()
		explanation.Weighed = s.candidates(&fitted().Meaning, matches)
	}
	return explanation
}

func (s *search) candidates(j *judge, matches []*match) (all []Candidate) {
	for _, v := range s.judged(j, matches) {
		candidate := Candidate{Hit: s.hit(v), Credits: s.credits(v.fact)}
		for i, effect := range j.Network.Effects(v.read(j.signs)) {
			candidate.Signs = append(candidate.Signs, Sign{j.signs[i].name, effect})
		}
		slices.SortStableFunc(candidate.Signs, func(a, b Sign) int {
			return cmp.Compare(math.Abs(b.Weight), math.Abs(a.Weight))
		})
		all = append(all, candidate)
	}
	return all
}

func (s *search) credits(fact int32) (all []Credit) {
	counted := words.Set{}
	for _, w := range s.words {
		if credit, via := w.credit(fact); credit > 0 && !counted[w.Stem] {
			counted[w.Stem] = w.asking
			all = append(all, Credit{w.Text, via, float64(credit)})
		}
	}
	return all
}
