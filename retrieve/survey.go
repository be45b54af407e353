package retrieve

import (
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/meaning"
)

// Survey is how a text stands to the facts, before anything is decided. It is for those who weigh them in another way.
type Survey struct {
	// Near has the facts that come closest, with their scores by keywords.
	Near []Hit

	index   *Index
	meaning *Meaning
	vector  *meaning.Vector
}

// Survey reads a text as Search does.
func (index *Index) Survey(query Query) Survey {
	const most = 6
	s := index.begin(query)
	ranked := s.rank(everyWord)
	survey := Survey{index: index, Near: s.hits(s.judged(&fitted().Keywords, s.matches(best(ranked, most), everyWord)))}
	if query.Meaning == nil || len(s.words) == 0 {
		return survey
	}
	matches, question := s.meaningMatches(query.Meaning, ranked)
	survey.meaning, survey.vector = query.Meaning, question.whole
	survey.Near = append(s.hits(s.judged(&fitted().Meaning, matches)), survey.Near...)
	return survey
}

// Of is zero for a fact that is not near.
func (s Survey) Of(fact *facts.Fact) Hit {
	if at := slices.IndexFunc(s.Near, func(hit Hit) bool { return hit.Fact.ID == fact.ID }); at >= 0 {
		return s.Near[at]
	}
	return Hit{}
}

// Likeness is how near a fact is to the text in meaning. It is 0 with no Meaning, and for a live fact.
func (s Survey) Likeness(fact *facts.Fact) float32 {
	if s.vector == nil {
		return 0
	}
	for i, vectors := range s.meaning.facts {
		if s.index.facts[i].ID == fact.ID {
			return meaning.Similarity(s.vector, vectors.whole)
		}
	}
	return 0
}
