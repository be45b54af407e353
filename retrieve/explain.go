package retrieve

import "bbs.example/master/internal/words"

// Explanation shows how a question was read and how the nearest facts scored.
type Explanation struct {
	Words      []Word
	Candidates []Candidate // by keywords, best first
	// With a Meaning: the common question that this one is most like, and the facts as both signals weigh them.
	Intent  string
	Weighed []Hit
}

// Word is a word of a question.
type Word struct {
	Text    string
	Typed   string // set if the word was taken for a typo
	Stem    string
	Telling bool // it says something about the topic
	Asking  bool // it is in a clause that asks, not in a greeting or back story
	Known   bool // some fact has it or a synonym
}

// Candidate is a fact with the parts of its score and of its confidence.
type Candidate struct {
	Hit
	Credits []Credit // they add up to Score
	Signs   []Sign   // they add up to the log odds of Confidence
}

// Credit is what one word of the question gave a fact.
type Credit struct {
	Word   string
	Via    Via
	Weight float64
}

// Sign is one reason for or against a fact.
type Sign struct {
	Name   string
	Weight float64
}

var signNames = [signCount]string{
	signBias: "base", signScore: "score", signCover: "words covered", signRareMatch: "rare word", signOtherKind: "another kind of thing",
	signRival: "rival fact", signNoFigure: "no figure", signWhere: "asks where", signWhoOrWhy: "asks who, which or why", signYou: "asks the board",
}

// Explain reads a question as Search does.
func (index *Index) Explain(query Query) Explanation {
	s := index.begin(query)
	var explanation Explanation
	for _, w := range s.words {
		explanation.Words = append(explanation.Words, Word{w.Text, w.typed, w.Stem, w.Class.Telling(), w.asking, len(w.cues) > 0})
	}
	ranked := s.rank(everyWord)
	for i, found := range ranked {
		candidate := Candidate{Hit: s.hit(ranked, i, everyWord)}
		counted := words.Set{}
		for _, w := range s.words {
			if credit, via := w.credit(found.fact); credit > 0 && !counted[w.Stem] {
				counted[w.Stem] = w.asking
				candidate.Credits = append(candidate.Credits, Credit{w.Text, via, float64(credit)})
			}
		}
		for sign, value := range s.signsOf(ranked, i, everyWord) {
			if value != 0 {
				candidate.Signs = append(candidate.Signs, Sign{signNames[sign], value * signWeights[sign]})
			}
		}
		explanation.Candidates = append(explanation.Candidates, candidate)
	}
	if query.Meaning != nil && len(s.words) > 0 {
		explanation.Intent, explanation.Weighed = s.sense(query).guesses[0].wordings[0], s.weighed(query, ranked)
	}
	return explanation
}
