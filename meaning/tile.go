package meaning

import "github.com/tphakala/simd/i8"

const blockRows, tileTokens = 128, 4

// tile is the dot products of a few tokens with a block of weights.
type tile [tileTokens][blockRows]int32

// operands is what a tile is made from.
type operands struct {
	weights []int8  // blockRows rows
	tokens  []int8  // tileTokens rows
	totals  []int32 // of the tokens that are wanted, with room for tileTokens
	// ahead is weights that are wanted soon. Fetching them meanwhile hides the wait for memory.
	ahead []int8
}

func (o *operands) rowSize() int { return len(o.weights) / blockRows }

// fillByRows works on every processor, with vectors on arm64.
func (t *tile) fillByRows(o *operands) {
	size := o.rowSize()
	var rows [blockRows][]int8
	for i := range rows {
		rows[i] = o.weights[i*size:][:size]
	}
	for i := range o.totals {
		i8.DotProductBatch(t[i][:], rows[:], o.tokens[i*size:][:size])
	}
}
