package followup

import (
	"slices"

	"bbs.example/master/internal/text/words"
)

// gist is the words of a fact or a question, to look others up in.
type gist struct {
	words  []words.Word // those that tell
	stems  words.Set
	groups map[int]bool // of synonyms
}

func gistOf(thesaurus *words.Thesaurus, texts ...string) gist {
	g := gist{stems: words.Set{}, groups: map[int]bool{}}
	for _, each := range texts {
		all := words.Of(each)
		for _, word := range all {
			if word.Class <= words.Light && !g.stems[word.Stem] {
				g.words = append(g.words, word)
			}
			g.stems[word.Stem] = true
		}
		for _, match := range thesaurus.Find(nil, all) {
			g.groups[match.Value] = true
		}
	}
	return g
}

// How well a gist has a word.
const (
	absent = iota
	akin
	synonym
	same
)

// kinship is how alike two words' senses must be for one to answer for the other.
const kinship = 0.5

func (g gist) has(word words.Word, thesaurus *words.Thesaurus) int {
	if g.stems[word.Stem] {
		return same
	}
	isShared := func(match words.Match[int]) bool { return g.groups[match.Value] }
	if slices.ContainsFunc(thesaurus.Find(nil, []words.Word{word}), isShared) {
		return synonym
	}
	sense := words.SenseOf(word)
	isAkin := func(own words.Word) bool {
		other := words.SenseOf(own)
		return other != nil && sense.Similarity(other) >= kinship && !slices.Contains(words.Opposites(own), word.Stem)
	}
	if sense != nil && slices.ContainsFunc(g.words, isAkin) {
		return akin
	}
	return absent
}

// covers is how well it has the word that it has least.
func (g gist) covers(topic []words.Word, thesaurus *words.Thesaurus) int {
	const many = 3 // of which one may be missing
	levels := []int{same, same}
	for _, word := range topic {
		levels = append(levels, g.has(word, thesaurus))
	}
	slices.Sort(levels)
	if len(topic) >= many && levels[0] == absent {
		return min(levels[1], akin)
	}
	return levels[0]
}

var undoingWords = words.StemSet(
	"undo cancel remove off retract withdraw stop disable revert eject collapse restore toggle clear",
)

// undoes reports whether it tells how to take back what another gist does.
func (g gist) undoes(done gist) bool {
	for stem := range undoingWords {
		if g.stems[stem] && !done.stems[stem] {
			return true
		}
	}
	isTold := func(stem string) bool { return g.stems[stem] && !done.stems[stem] }
	return slices.ContainsFunc(done.words, func(word words.Word) bool {
		return slices.ContainsFunc(words.Opposites(word), isTold)
	})
}

// shared counts the content words of another gist that it has.
func (g gist) shared(other gist) (n int) {
	for _, word := range other.words {
		if word.Class == words.Content && g.stems[word.Stem] {
			n++
		}
	}
	return n
}
