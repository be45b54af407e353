package meaning

import (
	"math"
	"sync"
	"sync/atomic"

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
	cores  int
}

func newQuantised(tokens, cores int) quantised {
	room := tokens + tileTokens
	return quantised{
		values: make([]int8, room*innerWidth), scales: make([]float32, tokens), totals: make([]int32, room),
		cores: cores,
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

// multiply is nearly all of the work.
// Each core takes the next block of weights, which stays in its cache for every token.
func (q *quantised) multiply(products ...product) {
	blocksEach := len(products[0].bias) / blockRows
	var taken atomic.Int32
	work := func() {
		for {
			block := int(taken.Add(1)) - 1
			if block >= blocksEach*len(products) {
				return
			}
			q.multiplyBlock(products[block/blocksEach], block%blocksEach*blockRows)
		}
	}
	var others sync.WaitGroup
	for range q.cores - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}

func (q *quantised) multiplyBlock(p product, first int) {
	var sums tile
	var scratch [blockRows]float32
	weights := p.values[first*q.size:][:blockRows*q.size]
	for token := 0; token < len(q.scales); token += tileTokens {
		count := min(tileTokens, len(q.scales)-token)
		sums.fill(weights, q.values[token*q.size:][:tileTokens*q.size], q.totals[token:][:count])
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
