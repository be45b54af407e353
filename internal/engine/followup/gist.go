package followup

import (
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// gist is the words of a text, to look others up in.
type gist struct {
	thesaurus *words.Thesaurus
	words     []words.Word // all but grammar and courtesies
	stems     words.Set
	groups    map[int]bool // of synonyms
	sides     []words.Match[words.Side]
}

// portrait is the gists of a fact.
type portrait struct{ title, headings, opening, whole gist }

func portraitOf(thesaurus *words.Thesaurus, fact *facts.Fact) portrait {
	headings := append([]string{fact.Title}, fact.Keys...)
	return portrait{
		title:    gistOf(thesaurus, fact.Title),
		headings: gistOf(thesaurus, headings...),
		opening:  gistOf(thesaurus, text.Sentences(fact.Text)[0]),
		whole:    gistOf(thesaurus, append(headings, fact.Text)...),
	}
}

func gistOf(thesaurus *words.Thesaurus, texts ...string) gist {
	g := gist{thesaurus: thesaurus, stems: words.Set{}, groups: map[int]bool{}}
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
		g.sides = append(g.sides, words.Sides(all)...)
	}
	return g
}

func (g gist) content() []words.Word {
	return slices.DeleteFunc(slices.Clone(g.words), func(word words.Word) bool { return word.Class != words.Content })
}

// synonym is what has gives for one. A word that is only akin gets less.
const synonym = 0.85

// has is how well the gist has a word, from 0 to 1.
func (g gist) has(word words.Word) float32 {
	if g.stems[word.Stem] {
		return 1
	}
	isShared := func(match words.Match[int]) bool { return g.groups[match.Value] }
	if slices.ContainsFunc(g.thesaurus.Find(nil, []words.Word{word}), isShared) {
		return synonym
	}
	const unrelated, mostForKin = 0.25, 0.7
	var nearest float32
	if sense := words.SenseOf(word); sense != nil {
		for _, own := range g.words {
			if other := words.SenseOf(own); other != nil {
				nearest = max(nearest, sense.Similarity(other))
			}
		}
	}
	return min(max(0, nearest-unrelated)*1.5, mostForKin)
}

// share is the mean of has over some words, or ifNone.
func (g gist) share(list []words.Word, ifNone float32) float32 {
	if len(list) == 0 {
		return ifNone
	}
	var sum float32
	for _, word := range list {
		sum += g.has(word)
	}
	return sum / float32(len(list))
}

// least is has for the word that it has least, and most for the one that it has best.
func (g gist) least(list []words.Word) float32 {
	least := float32(1)
	for _, word := range list {
		least = min(least, g.has(word))
	}
	return least
}

func (g gist) most(list []words.Word) (most float32) {
	for _, word := range list {
		most = max(most, g.has(word))
	}
	return most
}

// rarestMissing is how rare the rarest of some words is that the gist lacks.
func (g gist) rarestMissing(list []words.Word) (rarest float32) {
	for _, word := range list {
		rarest = max(rarest, float32(words.Lookup(word.Text).Rarity)*(1-g.has(word)))
	}
	return rarest
}

var undoingWords = words.StemSet(`undo cancel remove off retract withdraw stop disable revert eject collapse restore
	toggle clear delete leave quit edit back again`)

// undoes reports whether it tells how to take back what another gist does.
func (g gist) undoes(done gist) bool {
	for stem := range undoingWords {
		if g.stems[stem] && !done.stems[stem] {
			return true
		}
	}
	return g.opposes(done)
}

// opposes reports whether it has the opposite of something in another gist.
func (g gist) opposes(other gist) bool {
	for _, own := range g.sides {
		if slices.ContainsFunc(other.sides, func(m words.Match[words.Side]) bool {
			return m.Value.Opposes(own.Value)
		}) {
			return true
		}
	}
	isTold := func(stem string) bool { return g.stems[stem] && !other.stems[stem] }
	return slices.ContainsFunc(other.words, func(word words.Word) bool {
		return slices.ContainsFunc(words.Opposites(word), isTold)
	})
}
