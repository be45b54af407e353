package retrieve

import (
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

// Query is a question and who asks it.
type Query struct {
	Text  string
	Level int       // facts above it do not exist for this query
	Now   time.Time // nor do those that have expired
	// Meaning, if set, is weighed beside the keywords. It must be of the facts that the index begins with.
	Meaning *Meaning
	// Bar, if set, gives the board's own result of MeasureBar. It is called only for a question that turns on it.
	Bar func(withMeaning bool) float64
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
	// Likely says that the first of Close is probably what was asked for.
	Likely bool
	// Meant is the words that the question's typos were taken for.
	Meant []string
}

// search is one question in progress.
type search struct {
	*Index
	*view
	question    string
	probing     bool   // the question is one of the board's own headings
	whole       []link // those that are the entire question
	sources     []*terms
	words       []word
	wantsUndone bool
}

// Search finds the facts that answer a question. Its cost grows with the question, which the caller should limit.
func (index *Index) Search(query Query) Result {
	s := index.begin(query)
	found := s.decide(query)
	for _, w := range s.words {
		if w.typed != "" {
			found.Meant = append(found.Meant, w.Text)
		}
	}
	return found
}

func (index *Index) begin(query Query) *search {
	s := &search{Index: index, view: index.viewFor(query.Level, query.Now), sources: []*terms{index.standing}}
	if items := s.pickItems(query.Text); len(items) > 0 {
		s.sources = append(s.sources, index.termsOf(items))
	}
	s.read(query.Text)
	s.findOpposites()
	return s
}

func (s *search) read(question string) {
	s.question = question
	s.words, s.wantsUndone = parse(question, s.mend)
	for _, source := range s.sources {
		s.findLinks(source)
	}
}

func (s *search) findOpposites() {
	for i := range s.words {
		if w := &s.words[i]; w.Class <= words.Light {
			w.opposites = words.Opposites(w.Word)
		}
	}
}

func everyWord(*word) bool { return true }

// keywordMatches holds the facts that are nearest by keywords against the wanted words.
func (s *search) keywordMatches(ranked []candidate, wanted func(*word) bool) []*match {
	const most = 4
	return s.matches(best(ranked, most), wanted)
}

// Words reads a question as Search does, with its typos repaired.
func (index *Index) Words(query Query) []words.Word {
	read := index.begin(query).words
	plain := make([]words.Word, len(read))
	for i, w := range read {
		plain[i] = w.Word
	}
	return plain
}

// Nearest lists the facts that share most with a question by keywords, best first, whether or not they answer it.
func (index *Index) Nearest(query Query, most int) (nearest []*facts.Fact) {
	for _, fact := range best(index.begin(query).rank(everyWord), most) {
		nearest = append(nearest, &index.facts[fact])
	}
	return nearest
}
