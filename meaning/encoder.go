package meaning

import (
	"math"
	"slices"

	"github.com/tphakala/simd/f32"
)

// The shape of all-mpnet-base-v2.
const (
	width      = 768
	innerWidth = 3072
	heads      = 12
	headWidth  = width / heads
	layerCount = 12
	maxTokens  = 128
	// firstPosition is the row of the first token: the rows before it are for padding.
	firstPosition = 2
)

type norm struct{ gain, bias []float32 }

type layer struct {
	query, key, value, mixed linear
	afterAttention           norm
	up, down                 linear
	afterDown                norm
}

type encoder struct {
	words, positions matrix
	first            norm
	distanceBias     []float32 // by distanceBucket, then by head
	layers           [layerCount]layer
}

// batch is some texts on their way through the encoder, with a row for each token.
// They share each pass over the weights.
type batch struct {
	texts                            [][]int32
	state, query, key, value, change []float32
	inner                            []float32
	in                               quantised
}

// encode returns, for each text, the direction of its tokens' mean state after the last layer.
// That does not depend on the other texts.
func (e *encoder) encode(texts [][]int32, h *helper) []*Vector {
	b := e.newBatch(texts, h)
	biased := newAttention(e.distanceBias)
	for i := range e.layers {
		b.attend(&e.layers[i], biased)
		b.feedForward(&e.layers[i])
	}
	vectors, states := make([]*Vector, len(texts)), b.state
	for i, tokens := range texts {
		sum := make([]float32, width)
		for range tokens {
			f32.Add(sum, sum, states[:width])
			states = states[width:]
		}
		vectors[i] = direction(sum)
	}
	return vectors
}

func (e *encoder) newBatch(texts [][]int32, h *helper) *batch {
	count := 0
	for _, tokens := range texts {
		count += len(tokens)
	}
	rows := func(width int) []float32 { return make([]float32, count*width) }
	b := &batch{
		texts: texts, state: rows(width), query: rows(width), key: rows(width), value: rows(width), change: rows(width),
		inner: rows(innerWidth), in: newQuantised(count, h),
	}
	row, position := b.state, make([]float32, width)
	for _, tokens := range texts {
		for i, token := range tokens {
			e.words.row(row[:width], int(token))
			e.positions.row(position, firstPosition+i)
			f32.Add(row[:width], row[:width], position)
			row = row[width:]
		}
	}
	e.first.apply(b.state)
	return b
}

func (b *batch) attend(l *layer, biased *attention) {
	b.in.set(b.state)
	b.in.multiply(product{&l.query, b.query, nil}, product{&l.key, b.key, nil}, product{&l.value, b.value, nil})
	from := 0
	for _, tokens := range b.texts {
		to := from + len(tokens)*width
		biased.mixValues(b.change[from:to], b.query[from:to], b.key[from:to], b.value[from:to])
		from = to
	}
	b.in.set(b.change)
	b.in.multiply(product{&l.mixed, b.change, nil})
	f32.Add(b.state, b.state, b.change)
	l.afterAttention.apply(b.state)
}

func (b *batch) feedForward(l *layer) {
	b.in.set(b.state)
	b.in.multiply(product{&l.up, b.inner, gelu})
	b.in.set(b.inner)
	b.in.multiply(product{&l.down, b.change, nil})
	f32.Add(b.state, b.state, b.change)
	l.afterDown.apply(b.state)
}

func (n norm) apply(states []float32) {
	const epsilon = 1e-5
	for row := range slices.Chunk(states, width) {
		f32.AddScalar(row, row, -f32.Mean(row))
		f32.Scale(row, row, float32(1/math.Sqrt(float64(f32.DotProduct(row, row))/width+epsilon)))
		f32.FMA(row, row, n.gain, n.bias)
	}
}

// gelu uses the usual approximation, x·σ(1.596x + 0.0714x³).
func gelu(x, scratch []float32) {
	f32.Mul(scratch, x, x)
	f32.Scale(scratch, scratch, 0.0713548)
	f32.AddScalar(scratch, scratch, 1.5957691)
	f32.Mul(scratch, scratch, x)
	f32.SigmoidInPlace(scratch)
	f32.Mul(x, x, scratch)
}
