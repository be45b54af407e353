package meaning

import (
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/tphakala/simd/f32"
	"github.com/tphakala/simd/i8"
)

// The shape of all-MiniLM-L6-v2, a BERT encoder.
const (
	width      = 384
	innerWidth = 1536
	heads      = 12
	headWidth  = width / heads
	layerCount = 6
	maxTokens  = 128
)

// matrix is rows of weights in eight bits, each row with its own scale.
type matrix struct {
	rows   int
	values []int8
	scales []float32
}

type linear struct {
	matrix
	bias []float32
}

type norm struct{ gain, bias []float32 }

type layer struct {
	query, key, value, mixed linear
	afterAttention           norm
	up, down                 linear
	afterDown                norm
}

type encoder struct {
	words, positions matrix
	segment          []float32
	first            norm
	layers           [layerCount]layer
}

// encode returns the mean of the tokens' states after the last layer.
func (e *encoder) encode(tokens []int32) []float32 {
	n := len(tokens)
	floats := make([]float32, n*(5*width+2*innerWidth))
	take := func(size int) []float32 {
		taken := floats[:size:size]
		floats = floats[size:]
		return taken
	}
	state, query, key, value, change := take(n*width), take(n*width), take(n*width), take(n*width), take(n*width)
	inner, gate := take(n*innerWidth), take(n*innerWidth)
	for i, token := range tokens {
		row := state[i*width:][:width]
		e.words.row(row, int(token))
		e.positions.row(change[:width], i)
		f32.Add(row, row, change[:width])
		f32.Add(row, row, e.segment)
	}
	e.first.apply(state)
	in := quantised{values: make([]int8, n*innerWidth), rows: make([][]int8, n), scales: make([]float32, n)}
	for i := range e.layers {
		l := &e.layers[i]
		in.set(state)
		in.multiply(product{&l.query, query}, product{&l.key, key}, product{&l.value, value})
		attend(change, query, key, value)
		in.set(change)
		in.multiply(product{&l.mixed, change})
		f32.Add(state, state, change)
		l.afterAttention.apply(state)

		in.set(state)
		in.multiply(product{&l.up, inner})
		gelu(inner, gate)
		in.set(inner)
		in.multiply(product{&l.down, change})
		f32.Add(state, state, change)
		l.afterDown.apply(state)
	}
	mean := make([]float32, width)
	for i := range n {
		f32.AddScaled(mean, 1/float32(n), state[i*width:][:width])
	}
	return mean
}

func (m *matrix) row(out []float32, i int) {
	i8.Dequantize(out, m.values[i*len(out):][:len(out)], m.scales[i], 0)
}

func (n norm) apply(states []float32) {
	for row := range slices.Chunk(states, width) {
		f32.AddScalar(row, row, -f32.Mean(row))
		f32.Scale(row, row, float32(1/math.Sqrt(float64(f32.DotProduct(row, row))/width+1e-12)))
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

func attend(out, query, key, value []float32) {
	n := len(out) / width
	weights := make([]float32, n)
	clear(out)
	for at := 0; at < len(out); at += headWidth {
		head := at % width
		f32.DotProductStrided(weights, key[head:], query[at:][:headWidth], n, headWidth, width)
		f32.AddScalar(weights, weights, -f32.Max(weights))
		f32.Scale(weights, weights, float32(1/math.Sqrt(headWidth)))
		f32.ExpInPlace(weights)
		share := 1 / f32.Sum(weights)
		for j, weight := range weights {
			f32.AddScaled(out[at:][:headWidth], weight*share, value[j*width+head:][:headWidth])
		}
	}
}

// quantised is one state for each token, in eight bits.
type quantised struct {
	values []int8
	rows   [][]int8
	scales []float32
}

func (q *quantised) set(states []float32) {
	size := len(states) / len(q.rows)
	for i := range q.rows {
		q.rows[i] = q.values[i*size:][:size]
		q.scales[i] = quantise(q.rows[i], states[i*size:][:size])
	}
}

func quantise(out []int8, row []float32) (scale float32) {
	scale = max(f32.MaxAbs(row), 1e-12) / math.MaxInt8
	i8.Quantize(out, row, scale, 0)
	return scale
}

// product is a linear layer and where its output goes.
type product struct {
	*linear
	out []float32
}

// multiply is nearly all of the work, so a second core takes half of it.
func (q *quantised) multiply(products ...product) {
	parts := min(runtime.GOMAXPROCS(0), 2)
	part := func(which int) {
		sums := make([]int32, len(q.rows))
		for _, p := range products {
			size := len(q.rows[0])
			for row := p.rows * which / parts; row < p.rows*(which+1)/parts; row++ {
				i8.DotProductBatch(sums, q.rows, p.values[row*size:][:size])
				scale, bias := p.scales[row], p.bias[row]
				for token, sum := range sums {
					p.out[token*p.rows+row] = float32(sum)*scale*q.scales[token] + bias
				}
			}
		}
	}
	var others sync.WaitGroup
	for which := 1; which < parts; which++ {
		others.Go(func() { part(which) })
	}
	part(0)
	others.Wait()
}
