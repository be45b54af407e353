package meaning

import "github.com/tphakala/simd/i8"

const blockRows, tileTokens = 128, 4

// tile is the dot products of a few tokens with a block of weights.
type tile [tileTokens][blockRows]int32

// fillByRows works on every processor. It fills the first so many tokens.
func (t *tile) fillByRows(weights, tokens []int8, count int) {
	size := len(weights) / blockRows
	var rows [blockRows][]int8
	for i := range rows {
		rows[i] = weights[i*size:][:size]
	}
	for i := range count {
		i8.DotProductBatch(t[i][:], rows[:], tokens[i*size:][:size])
	}
}
