// Package retrieve picks the facts that answer a question: at most two, and none when it is unsure.
// It knows nothing of files, personas or models.
package retrieve

import (
	"slices"
	"sync"
	"sync/atomic"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

// Index finds facts by the words of a question. It does not change once built, and is safe for concurrent use.
type Index struct {
	facts      []facts.Fact
	thesaurus  *words.Thesaurus
	standing   *terms // of all facts but the items
	items      itemIndex
	size       int                       // how many facts stand
	restricted []int32                   // those of them that some callers cannot see
	profiles   []atomic.Pointer[profile] // by fact
	tallies    sync.Pool
}

// New indexes facts. Each group of synonyms adds to the built-in ones.
func New(all []facts.Fact, synonyms [][]string) *Index { return NewCached(all, synonyms, Cache{}) }

// NewCached is New, which analyses the first facts only if a file does not have their terms.
func NewCached(all []facts.Fact, synonyms [][]string, kept Cache) *Index {
	index := &Index{
		facts: all, thesaurus: words.NewThesaurus(synonyms), profiles: make([]atomic.Pointer[profile], len(all)),
	}
	index.tallies.New = func() any { return newTally(len(all)) }
	var standing []int32
	for i := range int32(len(all)) {
		if all[i].Item {
			index.items.add(all, i)
			continue
		}
		standing = append(standing, i)
		if all[i].Level > 0 || !all[i].Until.IsZero() {
			index.restricted = append(index.restricted, i)
		}
	}
	cached, _ := slices.BinarySearch(standing, int32(kept.Facts))
	index.standing, index.size = index.cachedTermsOf(standing[:cached], kept), len(standing)
	index.addTerms(index.standing, standing[cached:])
	return index
}

// Warm reads the tables that every search needs, which takes some milliseconds.
// A process that is in a hurry calls it on another core, while it reads its facts.
func Warm() {
	words.NewThesaurus(nil)
	fitted()
	words.Sides(nil)
	facts.Supplies("Press G at 9 pm.")
}

// Thesaurus is the built-in synonyms together with the board's.
func (index *Index) Thesaurus() *words.Thesaurus { return index.thesaurus }
