package retrieve

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"sync"

	"bbs.example/master/internal/files/cache"
)

// Cache says where the terms of an index's first facts are kept.
type Cache struct {
	File   string
	Facts  int    // how many
	Digest []byte // of those facts and the synonyms
}

// storedTerms is terms as a few long lists, which decode far faster than many small values.
// The terms are numbered in the order of Stems, Phrases and Concepts.
type storedTerms struct {
	Stems, Phrases, Spellings string // each ends in a line break
	Concepts                  []int
	SpeltTerms                []int32
	Counts                    []int32 // of each term's postings
	Postings                  []byte
}

const postingSize = 9

func (index *Index) cachedTermsOf(chosen []int32, kept Cache) *terms {
	if kept.File == "" {
		return index.termsOf(chosen)
	}
	var fresh *terms
	stored, _ := cache.Get(kept.File, kept.Digest, func() (storedTerms, error) {
		fresh = index.termsOf(chosen)
		return fresh.stored(), nil
	})
	if fresh != nil {
		return fresh
	}
	return stored.terms()
}

func (t *terms) stored() (s storedTerms) {
	numbers := map[*term]int32{}
	add := func(each *term) {
		numbers[each] = int32(len(s.Counts))
		s.Counts = append(s.Counts, int32(len(each.postings)))
		for _, p := range each.postings {
			s.Postings = p.appendTo(s.Postings)
		}
	}
	addNamed := func(named map[string]*term) string {
		var names strings.Builder
		for name, each := range named {
			names.WriteString(name + "\n")
			add(each)
		}
		return names.String()
	}
	s.Stems = addNamed(t.stems)
	s.Phrases = addNamed(t.byPhrase)
	for group, each := range t.concepts {
		s.Concepts = append(s.Concepts, group)
		add(each)
	}
	var spellings strings.Builder
	for _, each := range slices.Concat(t.speller.byInitial[:]...) {
		spellings.WriteString(each.text + "\n")
		s.SpeltTerms = append(s.SpeltTerms, numbers[each.term])
	}
	s.Spellings = spellings.String()
	return s
}

func (s storedTerms) terms() *terms {
	postings := make([]posting, len(s.Postings)/postingSize)
	for i := range postings {
		postings[i] = postingIn(s.Postings[i*postingSize:])
	}
	all := make([]term, len(s.Counts))
	for i, count := range s.Counts {
		all[i].postings, postings = postings[:count:count], postings[count:]
	}
	stems, phrases := linesOf(s.Stems), linesOf(s.Phrases)
	t := newTerms(len(stems))
	for i, stem := range stems {
		t.stems[stem] = &all[i]
	}
	t.byPhrase = make(map[string]*term, len(phrases))
	for i, phrase := range phrases {
		t.byPhrase[phrase] = &all[len(stems)+i]
		t.phrases.Add(strings.Split(phrase, " "), &all[len(stems)+i])
	}
	for i, group := range s.Concepts {
		t.concepts[group] = &all[len(stems)+len(phrases)+i]
	}
	spellings, spelt := s.Spellings, s.SpeltTerms // so that the rest can be freed
	t.keptSpeller = sync.OnceValue(func() *speller {
		kept := new(speller)
		for i, word := range linesOf(spellings) {
			kept.add(word, &all[spelt[i]])
		}
		return kept
	})
	return t
}

func linesOf(ended string) []string {
	lines := strings.Split(ended, "\n")
	return lines[:len(lines)-1]
}

func (p posting) appendTo(stored []byte) []byte {
	stored = binary.LittleEndian.AppendUint32(stored, uint32(p.fact))
	stored = binary.LittleEndian.AppendUint32(stored, math.Float32bits(p.weight))
	if p.keyed {
		return append(stored, 1)
	}
	return append(stored, 0)
}

func postingIn(stored []byte) posting {
	return posting{
		fact:   int32(binary.LittleEndian.Uint32(stored)),
		weight: math.Float32frombits(binary.LittleEndian.Uint32(stored[4:])),
		keyed:  stored[8] == 1,
	}
}
