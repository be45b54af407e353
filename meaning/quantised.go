package meaning

import (
	"math"

	"github.com/tphakala/simd/f32"
	"github.com/tphakala/simd/i8"
)

// matrix is rows of weights in eight bits, each row with its own scale.
type matrix struct {
	values []int8
	scales []float32
}

func (m *matrix) row(out []float32, i int) {
	i8.Dequantize(out, m.values[i*len(out):][:len(out)], m.scales[i], 0)
}

type linear struct {
	matrix
	bias []float32
}

// quantised is one state for each token, in eight bits.
type quantised struct {
	values []int8 // with room for a whole last tile of tokens
	scales []float32
	totals []int32 // of each token's values
	size   int
	helper *helper
}

func newQuantised(tokens int, h *helper) quantised {
	room := tokens + tileTokens
	return quantised{
		values: make([]int8, room*innerWidth), scales: make([]float32, tokens), totals: make([]int32, room),
		helper: h,
	}
}

func (q *quantised) set(states []float32) {
	q.size = len(states) / len(q.scales)
	for i := range q.scales {
		row := q.values[i*q.size:][:q.size]
		q.scales[i] = quantise(row, states[i*q.size:][:q.size])
		q.totals[i] = i8.Sum(row)
	}
}

// product is a linear layer, the place for its output, and what is then done to that, if anything.
type product struct {
	*linear
	out      []float32
	activate func(x, scratch []float32)
}

// block is some rows of a product's weights.
type block struct {
	*product
	first int
}

func (b block) weights(size int) []int8 { return b.values[b.first*size:][:blockRows*size] }

// multiply is nearly all of the work. It takes the weights a block at a time, which stays in cache for every token.
func (q *quantised) multiply(products ...product) {
	blocksEach := len(products[0].bias) / blockRows
	blockAt := func(i int) block { return block{&products[i/blocksEach], i % blocksEach * blockRows} }
	q.helper.share(blocksEach*len(products), func(i, next int) {
		q.multiplyBlock(blockAt(i), blockAt(next).weights(q.size))
	})
}

func (q *quantised) multiplyBlock(p block, next []int8) {
	var sums tile
	var scratch [blockRows]float32
	first, tokens := p.first, len(q.scales)
	tiles := (tokens + tileTokens - 1) / tileTokens
	aheadEach := len(next) / tiles
	for token := 0; token < tokens; token += tileTokens {
		count := min(tileTokens, tokens-token)
		sums.fill(&operands{
			weights: p.weights(q.size),
			tokens:  q.values[token*q.size:][:tileTokens*q.size],
			totals:  q.totals[token:][:count],
			ahead:   next[token/tileTokens*aheadEach:][:aheadEach],
		})
		for i := range count {
			out := p.out[(token+i)*len(p.bias)+first:][:blockRows]
			f32.Int32ToFloat32Scale(out, sums[i][:], q.scales[token+i])
			f32.FMA(out, out, p.scales[first:][:blockRows], p.bias[first:][:blockRows])
			if p.activate != nil {
				p.activate(out, scratch[:])
			}
		}
	}
}

func quantise(out []int8, row []float32) (scale float32) {
	scale = max(f32.MaxAbs(row), 1e-12) / math.MaxInt8
	i8.Quantize(out, row, scale, 0)
	return scale
}
