package retrieve

import (
	"math"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/words"
)

// grams weighs the runs of three and four letters in a text. They match a word however it is bent, joined or misspelt.
type grams map[uint32]float32

func eachGram(text string, visit func(gram uint32)) {
	for word := range strings.FieldsSeq(words.Fold(text)) {
		var last uint32
		for i, letter := range []byte(" " + strings.Trim(word, `.,;:!?"`) + " ") {
			if last = last<<8 | uint32(letter); i >= 2 {
				visit(last & 0xffffff)
			}
			if i >= 3 {
				visit(last)
			}
		}
	}
}

// gramWeights says how rare each run of letters is among a board's keys and examples.
type gramWeights struct {
	having map[uint32]int32
	texts  int
}

func weighGrams(all []facts.Fact) gramWeights {
	w := gramWeights{having: map[uint32]int32{}}
	for _, fact := range all {
		if fact.Level > 0 {
			continue
		}
		for _, text := range slices.Concat(fact.Keys, fact.Questions) {
			w.texts++
			eachGram(text, func(gram uint32) { w.having[gram]++ })
		}
	}
	return w
}

func (w gramWeights) of(text string) grams {
	weighed := grams{}
	eachGram(text, func(gram uint32) {
		weighed[gram] = float32(1 + max(0, math.Log(float64(w.texts+1)/float64(w.having[gram]+1))))
	})
	weighed.normalise()
	return weighed
}

// known is the share of a text's runs that the board has.
func (w gramWeights) known(g grams) (share float32) {
	for gram := range g {
		if w.having[gram] > 0 {
			share += 1 / float32(len(g))
		}
	}
	return share
}

func (g grams) normalise() {
	length := float32(math.Sqrt(float64(g.similarity(g))))
	for gram := range g {
		g[gram] /= length
	}
}

func (g grams) similarity(other grams) float32 {
	var sum float64 // wide enough for the map's order to make no difference
	for gram, weight := range g {
		sum += float64(weight * other[gram])
	}
	return float32(sum)
}
