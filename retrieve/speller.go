package retrieve

import (
	"math/bits"
	"strings"
	"sync"
	"unicode"

	"bbs.example/master/internal/text/words"
)

// speller finds the word of a board that a misspelt one was meant to be.
type speller struct {
	byInitial ['z' - 'a' + 1][]spelling
}

type spelling struct {
	text    string
	letters uint32 // a bit for each letter in it, to rule most words out at once
	term    *term
}

func lettersOf(word string) (letters uint32) {
	for i := range len(word) {
		letters |= 1 << ((word[i] - 'a') % 32)
	}
	return letters
}

func isSpelt(word string) bool {
	return len(word) >= 3 && word[0] >= 'a' && word[0] <= 'z' && !strings.ContainsFunc(word, unicode.IsDigit)
}

func (s *speller) add(word string, t *term) {
	if isSpelt(word) {
		s.byInitial[word[0]-'a'] = append(s.byInitial[word[0]-'a'], spelling{word, lettersOf(word), t})
	}
}

// repair returns the likeliest word for one that is in no dictionary, or "" if none is near.
// worth says how much a term counts for this caller; the first letter is trusted.
func repair(word string, sources []*terms, worth func(*term) float32) string {
	if !isSpelt(word) {
		return ""
	}
	best, bestCost := "", float32(maxTypoCost)
	letters := lettersOf(word)
	var spellers []*speller
	for _, source := range sources {
		spellers = append(spellers, source.keptSpeller(), &source.speller)
	}
	for _, source := range spellers {
		for _, candidate := range source.byInitial[word[0]-'a'] {
			cost := typoCost(word, letters, candidate)
			if cost >= maxTypoCost {
				continue
			}
			if weight := worth(candidate.term); weight > 0 && cost-min(weight, 1)/4 < bestCost {
				best, bestCost = candidate.text, cost-min(weight, 1)/4
			}
		}
	}
	for _, candidate := range everydayWords().byInitial[word[0]-'a'] {
		if cost := typoCost(word, letters, candidate); cost < bestCost {
			best, bestCost = candidate.text, cost
		}
	}
	return best
}

// everydayWords lets "whre" become "where", and not count as a topic that the board lacks.
var everydayWords = sync.OnceValue(func() *speller {
	s := &speller{}
	for _, word := range words.Everyday() {
		s.add(word, nil)
	}
	return s
})

const maxTypoCost = 3

// typoCost is the number of slips from word to the candidate, or maxTypoCost if that is too many for its length.
func typoCost(word string, letters uint32, candidate spelling) float32 {
	differing := bits.OnesCount32(letters ^ candidate.letters)
	limit := 1
	if len(word) >= 7 || len(word) >= 6 && differing <= 1 {
		limit = 2
	}
	if differing > 2 {
		return maxTypoCost
	}
	slips := words.Distance(word, candidate.text, limit)
	// One changed letter makes another word of a short one; letters swapped, doubled or dropped seldom do.
	changed := differing > 1 || len(word) >= len(candidate.text) && differing > 0
	if slips > limit || len(word) <= 4 && changed {
		return maxTypoCost
	}
	return float32(slips) + float32(differing)/8
}
