package retrieve

import (
	"time"

	"bbs.example/master/facts"
)

const (
	// Threshold is the confidence from which a fact is an answer.
	Threshold = 0.56
	// closeShare is how much of the first fact's score makes a second one close.
	closeShare = 0.85
	// A fact that is no answer is offered as a topic from either this confidence or this score.
	topicConfidence, topicScore = 0.15, 0.6
	maxTopics                   = 3
)

// Query is a question and who asks it.
type Query struct {
	Text  string
	Level int       // facts above it do not exist for this query
	Now   time.Time // nor do those that have expired
	// Meaning, if set, is weighed beside the keywords. It must be of the facts that the index begins with.
	Meaning *Meaning
}

// Hit is a fact that was found.
type Hit struct {
	Fact       *facts.Fact
	Score      float64 // the sum of its weights for the question's words
	Confidence float64 // from 0 to 1, that it answers the question
}

// Result has either the facts that answer a question, or topics that come close, or neither.
type Result struct {
	Facts []Hit // at most two, the better first
	Close []Hit // at most three
	// Meant is the words that the question's typos were taken for.
	Meant []string
}

// Search finds the facts that answer a question. Its cost grows with the question, which the caller should limit.
func (index *Index) Search(query Query) Result {
	s := index.begin(query)
	ranked := s.rank(everyWord)
	found := s.byKeywords(ranked)
	if query.Meaning != nil && !s.isSettled(ranked, found, query.Meaning) {
		found = s.fuse(query, ranked, found)
	}
	for _, w := range s.words {
		if w.typed != "" {
			found.Meant = append(found.Meant, w.Text)
		}
	}
	return found
}

func (s *search) byKeywords(ranked []candidate) Result {
	if len(ranked) == 0 {
		return Result{}
	}
	if pair := s.twoParts(ranked[0]); pair != nil {
		return Result{Facts: pair}
	}
	first := s.hit(ranked, 0, everyWord)
	if first.Confidence < Threshold {
		return Result{Close: s.closeTopics(ranked)}
	}
	if len(ranked) > 1 && ranked[1].score >= closeShare*ranked[0].score {
		if second := s.hit(ranked, 1, everyWord); second.Confidence >= Threshold {
			return Result{Facts: []Hit{first, second}}
		}
	}
	return Result{Facts: []Hit{first}}
}

func (index *Index) begin(query Query) *search {
	s := &search{Index: index, level: query.Level, now: query.Now, visible: index.size, sources: []*terms{index.standing}}
	for _, fact := range index.restricted {
		if !s.sees(fact) {
			s.visible--
		}
	}
	if items := s.takeDown(query.Text); len(items) > 0 {
		s.sources = append(s.sources, index.termsOf(items))
	}
	s.read(query.Text)
	return s
}

func (s *search) read(question string) {
	s.words = parse(question, s.mend)
	for _, source := range s.sources {
		s.findCues(source)
	}
}

func everyWord(*word) bool { return true }

func (s *search) hit(ranked []candidate, which int, wanted func(*word) bool) Hit {
	return Hit{
		Fact:       &s.facts[ranked[which].fact],
		Score:      float64(ranked[which].score),
		Confidence: s.signsOf(ranked, which, wanted).confidence(&signWeights),
	}
}

// twoParts returns two facts if the question asks two things and each is answered on its own.
func (s *search) twoParts(best candidate) []Hit {
	touched := s.partsTouched(best.fact, nameInTextWeight)
	rest := func(w *word) bool { return w.asking && !touched[w.part] }
	ranked := s.rank(rest)
	if len(ranked) == 0 || ranked[0].fact == best.fact {
		return nil
	}
	first := s.hit([]candidate{best}, 0, func(w *word) bool { return !rest(w) })
	second := s.hit(ranked, 0, rest)
	if first.Confidence < Threshold || second.Confidence < Threshold {
		return nil
	}
	return []Hit{first, second}
}

func (s *search) closeTopics(ranked []candidate) []Hit {
	var topics []Hit
	for i := range ranked[:min(len(ranked), maxTopics)] {
		if hit := s.hit(ranked, i, everyWord); hit.Confidence >= topicConfidence || hit.Score >= topicScore {
			topics = append(topics, hit)
		}
	}
	return topics
}
