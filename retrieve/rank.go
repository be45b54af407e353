package retrieve

import "slices"

// tally adds up scores for one question.
// It is reused, so that a question costs what it touches and not the board's size.
type tally struct {
	cells   []cell
	touched []int32
}

type cell struct {
	score float32
	word  int32   // the last word that scored, from 1
	best  float32 // that word's credit so far
	keyed bool
}

func newTally(facts int) *tally { return &tally{cells: make([]cell, facts)} }

type candidate struct {
	fact  int32
	score float32
}

const maxCandidates = 8

// rank returns the facts with the highest sum of credits over the wanted words, best first.
func (s *search) rank(wanted func(*word) bool) []candidate {
	t := s.tallies.Get().(*tally)
	defer s.tallies.Put(t)
	counted := make(map[string]bool, len(s.words))
	for i := range s.words {
		w := &s.words[i]
		if len(w.links) > 0 && wanted(w) && !counted[w.Stem] {
			counted[w.Stem] = w.asking // saying a word twice adds nothing
			t.add(int32(i+1), w.links)
		}
	}
	top := make([]candidate, 0, maxCandidates+1)
	for _, fact := range t.touched {
		found := candidate{fact, t.cells[fact].score}
		keyed := t.cells[fact].keyed
		t.cells[fact] = cell{}
		at := len(top)
		for at > 0 && found.beats(top[at-1]) {
			at--
		}
		if at < maxCandidates && s.sees(fact) && (keyed || !s.facts[fact].KeysOnly) {
			top = slices.Insert(top, at, found)[:min(len(top)+1, maxCandidates)]
		}
	}
	t.touched = t.touched[:0]
	return top
}

// best gives the facts of the first few candidates.
func best(ranked []candidate, most int) []int32 {
	chosen := make([]int32, min(most, len(ranked)))
	for i := range chosen {
		chosen[i] = ranked[i].fact
	}
	return chosen
}

// beats settles a tie by the order of the sysop's file.
func (c candidate) beats(other candidate) bool {
	return c.score > other.score || c.score == other.score && c.fact < other.fact
}

func (t *tally) add(word int32, links []link) {
	for _, c := range links {
		for _, p := range c.term.postings {
			cell := &t.cells[p.fact]
			if cell.word == 0 {
				t.touched = append(t.touched, p.fact)
			}
			cell.keyed = cell.keyed || p.keyed
			if cell.word != word {
				cell.word, cell.best = word, 0
			}
			if credit := c.scale * p.weight; credit > cell.best {
				cell.score, cell.best = cell.score+credit-cell.best, credit
			}
		}
	}
}
