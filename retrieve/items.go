package retrieve

import (
	"cmp"
	"hash/maphash"
	"iter"
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

// itemIndex holds the items of feeds and catalogs, which can be tens of thousands. Analysing them all
// would keep a door's caller waiting, and would make a word such as "mail" look common. So each
// question picks only the few that have its words, and those are indexed there and then.
type itemIndex struct {
	seed   maphash.Seed
	byHash map[uint64][]int32 // by a word, and by its first letters
	needs  []uint8            // by fact: how many words a question must share with it
}

const (
	openingLength  = 4 // the first letters of a word, which outlast its endings and most typos
	maxPickedItems = 12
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

func (s *itemIndex) hashes(word string) [2]uint64 {
	return [2]uint64{maphash.String(s.seed, word), ^maphash.String(s.seed, word[:min(len(word), openingLength)])}
}

func (s *itemIndex) add(all []facts.Fact, fact int32) {
	if s.byHash == nil {
		*s = itemIndex{
			seed: maphash.MakeSeed(), byHash: make(map[uint64][]int32, 2*len(all)), needs: make([]uint8, len(all)),
		}
	}
	item := &all[fact]
	s.needs[fact] = 1
	if !item.KeysOnly {
		s.post(item.Text, fact)
	}
	for i, key := range item.Keys {
		if count := s.post(key, fact); item.KeysOnly && (i == 0 || count < s.needs[fact]) {
			s.needs[fact] = count
		}
	}
}

func (s *itemIndex) post(text string, fact int32) (count uint8) {
	for word := range roughWords(text) {
		count++
		for _, hash := range s.hashes(word) {
			if having := s.byHash[hash]; len(having) == 0 || having[len(having)-1] != fact {
				s.byHash[hash] = append(having, fact)
			}
		}
	}
	return count
}

// pickItems picks the items that a question may be about, in fact order.
func (s *search) pickItems(question string) []int32 {
	if s.items.byHash == nil {
		return nil
	}
	type match struct{ whole, opening uint8 }
	matches, slack := make([]match, len(s.facts)), uint8(0)
	var touched []int32
	for word := range roughWords(question) {
		hashes := s.items.hashes(word)
		if s.items.byHash[hashes[0]] == nil && !words.Lookup(word).Real() {
			slack = 1 // it may be a title's word, mistyped from the start
		}
		for _, fact := range s.items.byHash[hashes[0]] {
			matches[fact].whole++
		}
		for _, fact := range s.items.byHash[hashes[1]] {
			matches[fact].opening++
			if matches[fact].opening == 1 {
				touched = append(touched, fact)
			}
		}
	}
	touched = slices.DeleteFunc(touched, func(fact int32) bool {
		return matches[fact].opening+slack < s.items.needs[fact] || !s.sees(fact)
	})
	worth := func(fact int32) int {
		return 2*int(matches[fact].whole) + 2*int(matches[fact].opening) - int(s.items.needs[fact])
	}
	slices.SortFunc(touched, func(a, b int32) int { return cmp.Or(worth(b)-worth(a), int(a-b)) })
	touched = touched[:min(len(touched), maxPickedItems)]
	slices.Sort(touched)
	return touched
}
