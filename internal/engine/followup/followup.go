// Package followup reads a line such as "where is that?" or "and files?" against the last answer.
// No language model ever sees an earlier turn. Two small networks decide, from the signs in signs.go:
// one whether the line leans on the last answer, and one which fact then answers it.
package followup

import (
	"cmp"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
	"bbs.example/master/retrieve"
)

// Last is the last question that got a fact.
type Last struct {
	Question string
	Fact     *facts.Fact
	Second   *facts.Fact // nil unless the answer had one that was not told
}

// Reading is what a line was taken for.
type Reading struct {
	IsFollowUp bool
	// Question is the line with what it leaves out.
	Question string
	// Hit answers it. Its Fact is nil if none does.
	retrieve.Hit
	// IsUnsure says that the fact is only to be offered.
	IsUnsure bool
	// PointsBack says that the line cannot be meant as a question of its own.
	PointsBack bool
}

// The confidences from which a line is a follow-up, and a fact its answer.
const (
	leaning     = 0.5
	mayLean     = 0.12 // enough for a line that gets no answer on its own, if it then gets a sure one
	answering   = 0.25
	answersFor  = 0.5
	sureOfOther = 0.4 // below this, another fact is wrong about as often as right
	// otherFact discounts any fact but the last: a wrong one misleads, where the same one again only disappoints.
	otherFact = 0.75
)

// Read takes a query for a follow-up only if it leans on the last answer. alone is what it finds by itself.
func Read(index *retrieve.Index, query retrieve.Query, alone retrieve.Result, last Last) Reading {
	r := newReader(index, query, alone, last)
	reading := Reading{IsFollowUp: true, Question: strings.TrimRight(query.Text, "?!. ") + " (" + r.subject + ")"}
	reading.PointsBack = r.line.pointsBack || r.line.undoes || r.line.wantsMore || r.line.wantsNext
	if r.line.wantsMore || r.line.wantsNext {
		reading.Hit = retrieve.Hit{Fact: r.sequel(), Confidence: 1}
		return reading
	}
	if r.line.mayStandAlone() && len(alone.Facts) > 0 && alone.Facts[0].Confidence == 1 { // the sysop's own wording
		return Reading{}
	}
	leans := fitted().Leans.confidence(read(leanSigns, r))
	if r.isBareNeedOfLast() && len(alone.Facts) == 0 {
		leans = 1
	}
	if leans < mayLean || leans < leaning && len(alone.Facts) > 0 {
		return Reading{}
	}
	best := r.best()
	switch {
	case leans < leaning && best.Confidence < answersFor:
		return Reading{}
	case best.Confidence >= answering:
		reading.Hit = best
		reading.IsUnsure = best.Fact.ID != last.Fact.ID && best.Confidence < sureOfOther
	case len(alone.Facts) == 0 && r.line.mayStandAlone(): // either way it is not known, and its close topics may help
		return Reading{}
	}
	return reading
}

// reader is one line being read.
type reader struct {
	index     *retrieve.Index
	thesaurus *words.Thesaurus
	query     retrieve.Query
	last      Last
	line      line
	alone     retrieve.Result
	said      gist // the line
	asked     gist // the last question
	told      portrait
	subject   string    // what the last question was about
	nearest   *portrait // of the fact that the line comes closest to by itself, if any
}

func newReader(index *retrieve.Index, query retrieve.Query, alone retrieve.Result, last Last) *reader {
	thesaurus := index.Thesaurus()
	line := readLine(index.Words(query))
	r := &reader{
		index: index, thesaurus: thesaurus, query: query, last: last, alone: alone,
		line: line, said: gistOf(thesaurus, words.Join(line.words)),
		asked: gistOf(thesaurus, last.Question), told: portraitOf(thesaurus, last.Fact),
	}
	r.subject = r.findSubject()
	if found := r.firstAlone().Fact; found != nil {
		nearest := portraitOf(thesaurus, found)
		r.nearest = &nearest
	}
	return r
}

// findSubject uses the caller's words, if the fact has them.
func (r *reader) findSubject() string {
	isOther := func(word words.Word) bool { return word.Class != words.Content || r.told.whole.has(word) < synonym }
	return cmp.Or(words.Join(slices.DeleteFunc(slices.Clone(r.asked.words), isOther)), r.last.Fact.Title)
}

// sequel answers "more" and "and then?": with the fact that was left untold, or the same again if it has steps.
func (r *reader) sequel() *facts.Fact {
	said := r.last.Fact.Text
	hasSteps := len(text.Sentences(said)) > 1 || strings.Contains(said, " then ")
	if r.last.Second == nil && r.line.wantsNext && hasSteps {
		return r.last.Fact
	}
	return r.last.Second
}

// isBareNeedOfLast tells "which port?" after a fact that has a port.
func (r *reader) isBareNeedOfLast() bool {
	return r.line.need.isNarrowlyMetBy(r.last.Fact.Text) && r.told.whole.least(r.line.topic) >= synonym
}

// newWords are those of the line that the last question did not have.
func (r *reader) newWords() []words.Word {
	return slices.DeleteFunc(r.said.content(), func(word words.Word) bool { return r.asked.stems[word.Stem] })
}

// firstAlone is the fact that the line comes closest to by itself, if any.
func (r *reader) firstAlone() retrieve.Hit {
	return slices.Concat(r.alone.Facts, r.alone.Close, []retrieve.Hit{{}})[0]
}

func (r *reader) best() (best retrieve.Hit) {
	for _, c := range r.candidates() {
		confidence := fitted().Answers.confidence(read(answerSigns, c))
		if !c.isLast() {
			confidence *= otherFact
		} else if r.isBareNeedOfLast() {
			confidence = max(confidence, answersFor)
		}
		if confidence > best.Confidence && !c.destroysAnother() && !c.namesAnother() && !c.onlyRepeats() {
			best = retrieve.Hit{Fact: c.fact, Confidence: confidence}
		}
	}
	return best
}
