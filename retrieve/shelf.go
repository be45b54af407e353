package retrieve

import (
	"cmp"
	"hash/maphash"
	"iter"
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/internal/words"
)

// shelf holds the items of feeds and catalogs, which can be tens of thousands. Analysing them all would keep a door's
// caller waiting, and would make a word such as "mail" look common. So each question takes down only the few
// that have its words, and those are indexed there and then.
type shelf struct {
	seed  maphash.Seed
	byCue map[uint64][]int32 // by a word, and by its first letters
	needs []uint8            // by fact: how many words a question must share with it
}

const (
	shelfOpening = 4 // the first letters of a word, which outlast its endings and most typos
	maxTakenDown = 12
)

// roughWords cuts text into folded words far faster than words.Scan, and less carefully.
func roughWords(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for word := range words.BitsSeq(text) {
			if !words.IsFunction(word) && !yield(cmp.Or(words.Figure(word), word)) {
				return
			}
		}
	}
}

func (s *shelf) cues(word string) [2]uint64 {
	return [2]uint64{maphash.String(s.seed, word), ^maphash.String(s.seed, word[:min(len(word), shelfOpening)])}
}

func (s *shelf) add(all []facts.Fact, fact int32) {
	if s.byCue == nil {
		*s = shelf{seed: maphash.MakeSeed(), byCue: make(map[uint64][]int32, 2*len(all)), needs: make([]uint8, len(all))}
	}
	item := &all[fact]
	if s.needs[fact] = 1; !item.KeysOnly {
		s.post(item.Text, fact)
	}
	for i, key := range item.Keys {
		if count := s.post(key, fact); item.KeysOnly && (i == 0 || count < s.needs[fact]) {
			s.needs[fact] = count
		}
	}
}

func (s *shelf) post(text string, fact int32) (count uint8) {
	for word := range roughWords(text) {
		count++
		for _, cue := range s.cues(word) {
			if having := s.byCue[cue]; len(having) == 0 || having[len(having)-1] != fact {
				s.byCue[cue] = append(having, fact)
			}
		}
	}
	return count
}

// takeDown picks the items that a question may be about, in fact order.
func (s *search) takeDown(question string) []int32 {
	if s.shelf.byCue == nil {
		return nil
	}
	type match struct{ whole, opening uint8 }
	matches, slack := make([]match, len(s.facts)), uint8(0)
	var touched []int32
	for word := range roughWords(question) {
		cues := s.shelf.cues(word)
		if s.shelf.byCue[cues[0]] == nil && !words.Lookup(word).Real() {
			slack = 1 // it may be a title's word, mistyped from the start
		}
		for _, fact := range s.shelf.byCue[cues[0]] {
			matches[fact].whole++
		}
		for _, fact := range s.shelf.byCue[cues[1]] {
			if matches[fact].opening++; matches[fact].opening == 1 {
				touched = append(touched, fact)
			}
		}
	}
	touched = slices.DeleteFunc(touched, func(fact int32) bool { return matches[fact].opening+slack < s.shelf.needs[fact] || !s.sees(fact) })
	worth := func(fact int32) int {
		return 2*int(matches[fact].whole) + 2*int(matches[fact].opening) - int(s.shelf.needs[fact])
	}
	slices.SortFunc(touched, func(a, b int32) int { return cmp.Or(worth(b)-worth(a), int(a-b)) })
	touched = touched[:min(len(touched), maxTakenDown)]
	slices.Sort(touched)
	return touched
}
