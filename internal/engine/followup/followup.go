// Package followup reads a line such as "where is that?" or "and files?" against the last answer.
// It is all done in code: no model ever sees an earlier turn.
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

// Board is the facts that the caller may see.
type Board struct {
	Thesaurus *words.Thesaurus
	Words     func(line string) []words.Word
	Search    func(question string) retrieve.Result
	Nearest   func(question string, most int) []*facts.Fact
}

// Reading is what a line was taken for.
type Reading struct {
	IsFollowUp bool
	Fact       *facts.Fact // that answers it, or nil if none does
	// Question is the line with what it leaves out, as it would have been asked on its own.
	Question string
}

// Read takes a line for a follow-up only if it leans on the last answer. alone is what the line finds by itself.
func Read(said string, alone retrieve.Result, last Last, board Board) Reading {
	r := reader{
		Board: board, last: last, line: readLine(board.Words(said)), alone: alone,
		told:  gistOf(board.Thesaurus, append(headingsOf(last.Fact), last.Fact.Text)...),
		asked: gistOf(board.Thesaurus, last.Question),
	}
	fact, isFollowUp := r.answer()
	if !isFollowUp {
		return Reading{}
	}
	return Reading{true, fact, strings.TrimRight(said, "?!. ") + " (" + r.subject() + ")"}
}

func headingsOf(fact *facts.Fact) []string { return append([]string{fact.Title}, fact.Keys...) }

type reader struct {
	Board
	last        Last
	line        line
	alone       retrieve.Result
	told, asked gist
}

// subject is what the last question was about, in the caller's words if the fact has them.
func (r *reader) subject() string {
	isOther := func(word words.Word) bool {
		return word.Class != words.Content || r.told.has(word, r.Thesaurus) < synonym
	}
	return cmp.Or(words.Join(slices.DeleteFunc(slices.Clone(r.asked.words), isOther)), r.last.Fact.Title)
}

func (r *reader) answer() (fact *facts.Fact, isFollowUp bool) {
	l := r.line
	isBare := len(l.topic) == 0 && (l.need != nil || l.undoes) && !r.namesBoardThing()
	switch {
	case l.wantsMore:
		return r.last.Second, true
	case l.wantsNext:
		return cmp.Or(r.last.Second, r.lastIfItHasSteps()), true
	case l.swaps && (len(l.topic) > 0 || !isBare):
		return r.swapped()
	case l.pointsBack && !r.standsAlone(), isBare:
		return r.aboutTheSame(), true
	case len(r.alone.Facts) > 0 && !r.countsSomethingTold():
		return nil, false
	}
	fact = r.aboutTheSame()
	return fact, fact != nil && len(l.topic) > 0 || fact != nil && len(r.alone.Close) == 0
}

// namesBoardThing tells "where are the games?", which has no rare word either, from "which key?".
func (r *reader) namesBoardThing() bool {
	said := r.line.words
	isOwn := func(word words.Word) bool {
		return word.Class == words.Generic && word.Stem != "key" && word.Stem != "menu"
	}
	isNamed := len(r.alone.Facts) > 0 && r.alone.Facts[0].Confidence == 1 && len(said) > 2
	return !r.line.pointsBack &&
		(slices.ContainsFunc(said, isOwn) || isNamed || len(said) > 4 && len(r.alone.Facts) > 0)
}

// standsAlone reports whether a line has a pronoun, and yet names enough of another fact to be about that.
func (r *reader) standsAlone() bool {
	if len(r.alone.Facts) == 0 {
		return false
	}
	headings, named := gistOf(r.Thesaurus, headingsOf(r.alone.Facts[0].Fact)...), 0
	for _, word := range r.line.topic {
		if headings.has(word, r.Thesaurus) >= synonym && r.told.has(word, r.Thesaurus) < synonym {
			named++
		}
	}
	return named > 1 || named == 1 && isLedByNoun(r.line)
}

// isLedByNoun reports whether a line has a thing of its own, and not only something to do with the last one.
func isLedByNoun(l line) bool {
	for i, word := range l.words {
		if slices.Contains(l.topic, word) && isNoun(l.words, i) && !isAskedFor(l.words, i) {
			return true
		}
	}
	return false
}

// countsSomethingTold is for "how many turns?", after a fact that has turns, although another is about them.
func (r *reader) countsSomethingTold() bool {
	const fragment = 5
	said := words.Join(r.line.words)
	isElliptic := strings.HasPrefix(said, "how many ") && len(r.line.words) <= fragment ||
		strings.HasPrefix(said, "what happens ")
	return isElliptic && r.fits(r.last.Fact) >= synonym
}

func (r *reader) lastIfItHasSteps() *facts.Fact {
	if len(text.Sentences(r.last.Fact.Text)) > 1 || strings.Contains(r.last.Fact.Text, " then ") {
		return r.last.Fact
	}
	return nil
}

// fits is how well a fact has all that the line asks for.
func (r *reader) fits(fact *facts.Fact) int {
	whole := gistOf(r.Thesaurus, append(headingsOf(fact), fact.Text)...)
	if !r.line.need.isMetBy(fact) || r.line.undoes && !whole.undoes(r.asked) {
		return absent
	}
	return whole.covers(r.line.topic, r.Thesaurus)
}

// neighbours are the other facts that have to do with the last one, the nearest first.
func (r *reader) neighbours() []*facts.Fact {
	const most = 8
	subject := gistOf(r.Thesaurus, r.subject())
	near := r.Nearest(words.Join(r.line.topic)+" "+r.subject(), most)
	closeness := map[*facts.Fact]int{}
	for _, fact := range near {
		closeness[fact] = gistOf(r.Thesaurus, append(headingsOf(fact), fact.Text)...).shared(subject)
	}
	return slices.DeleteFunc(near, func(fact *facts.Fact) bool {
		return fact.ID == r.last.Fact.ID || 2*closeness[fact] < max(1, len(subject.words)-1)
	})
}

// aboutTheSame finds what the line asks of the last subject: in a fact that is about just that,
// or else in the last one.
func (r *reader) aboutTheSame() *facts.Fact {
	own := r.fits(r.last.Fact)
	lastHeadings := gistOf(r.Thesaurus, headingsOf(r.last.Fact)...).covers(r.line.topic, r.Thesaurus)
	subject := gistOf(r.Thesaurus, r.subject())
	var fallback *facts.Fact
	for _, fact := range r.neighbours() {
		headings, fit := gistOf(r.Thesaurus, headingsOf(fact)...), r.fits(fact)
		isItsTopic := len(r.line.topic) > 0 && headings.covers(r.line.topic, r.Thesaurus) >= synonym
		switch {
		case fit < synonym:
		case isItsTopic && lastHeadings < synonym && (own < same || headings.shared(subject) > 0):
			return fact
		case fallback == nil && (len(r.line.topic) > 0 || headings.shared(subject) == len(subject.words)):
			fallback = fact
		}
	}
	if own >= synonym || own == akin && fallback == nil {
		return r.last.Fact
	}
	return fallback
}

// swapped asks the last question again about something else.
func (r *reader) swapped() (fact *facts.Fact, isFollowUp bool) {
	topic := slices.DeleteFunc(slices.Clone(r.line.words), func(word words.Word) bool { return !word.Class.Telling() })
	if len(r.line.topic) == 0 && !r.line.undoes {
		r.line.topic = topic
	}
	if len(r.line.topic) == 0 && !r.line.undoes {
		return nil, false
	}
	headed := func(fact *facts.Fact) int {
		return gistOf(r.Thesaurus, headingsOf(fact)...).covers(r.line.topic, r.Thesaurus)
	}
	best, bestScore := (*facts.Fact)(nil), 0
	byTopic := r.Search(words.Join(topic)).Facts
	candidates := r.Nearest(words.Join(topic)+" "+words.Join(topic)+" "+r.last.Question, 8)
	for _, hit := range slices.Concat(byTopic, r.alone.Facts) {
		candidates = append(candidates, hit.Fact)
	}
	for _, candidate := range append(candidates, r.last.Fact) {
		whole := gistOf(r.Thesaurus, append(headingsOf(candidate), candidate.Text)...)
		isLast := candidate.ID == r.last.Fact.ID
		isFound := slices.ContainsFunc(slices.Concat(byTopic, r.alone.Facts), func(hit retrieve.Hit) bool {
			return hit.Fact == candidate
		})
		shared := whole.shared(r.asked)
		if fit := r.fits(candidate); fit < synonym && !isFound || shared == 0 && !isFound && headed(candidate) < same {
			continue
		}
		score := 1 + 2*min(shared, 3)
		if headed(candidate) >= synonym {
			score += 4
		}
		if isFound {
			score++
		}
		if isLast {
			score -= min(shared, 3) // it has all the words of its own question
		}
		if score > bestScore {
			best, bestScore = candidate, score
		}
	}
	return best, true
}
