package retrieve

import (
	"math"
	"slices"
)

// grams is the runs of three letters in a text's telling words, sorted.
// They match a word however it is bent, joined or misspelt.
type grams []uint32

func gramsOf(text string) grams {
	var all grams
	for word := range roughWords(text) {
		var run uint32
		for i, letter := range []byte(" " + word + " ") {
			run = run<<8&0xffffff | uint32(letter)
			if i >= 2 {
				all = append(all, run)
			}
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func (g grams) similarity(other grams) float32 {
	shared := 0
	for i, j := 0, 0; i < len(g) && j < len(other); {
		switch {
		case g[i] < other[j]:
			i++
		case g[i] > other[j]:
			j++
		default:
			shared++
			i++
		}
	}
	return float32(float64(shared) / math.Sqrt(float64(max(1, len(g)*len(other)))))
}
