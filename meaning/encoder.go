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

// encode returns the mean of the tokens' states after the last layer. Tokens need each other only to attend,
// so two cores take half of them each and meet once a layer.
func (e *encoder) encode(tokens []int32) []float32 {
	n := len(tokens)
	// A layer's keys and values are read while the next one's are written, hence two sets.
	var keys, values [2][]float32
	for i := range 2 {
		keys[i], values[i] = make([]float32, n*width), make([]float32, n*width)
	}
	var shares []*share
	for parts, i := min(runtime.GOMAXPROCS(0), 2), 0; i < parts; i++ {
		shares = append(shares, e.newShare(tokens, n*i/parts, n*(i+1)/parts))
	}
	for depth := range layerCount + 1 {
		step := func(s *share) {
			if depth > 0 {
				s.finishLayer(&e.layers[depth-1], keys[(depth-1)%2], values[(depth-1)%2])
			}
			if depth < layerCount {
				s.beginLayer(&e.layers[depth], keys[depth%2], values[depth%2])
			}
		}
		var others sync.WaitGroup
		for _, s := range shares[1:] {
			others.Go(func() { step(s) })
		}
		step(shares[0])
		others.Wait()
	}
	mean := make([]float32, width)
	for _, s := range shares {
		for row := range slices.Chunk(s.state, width) {
			f32.AddScaled(mean, 1/float32(n), row)
		}
	}
	return mean
}

// share is a run of a sentence's tokens, with room to work on them.
type share struct {
	first                             int
	state, query, change, inner, gate []float32
	in                                quantised
}

func (e *encoder) newShare(tokens []int32, from, to int) *share {
	n := to - from
	s := &share{
		first: from, state: make([]float32, n*width), query: make([]float32, n*width), change: make([]float32, n*width),
		inner: make([]float32, n*innerWidth), gate: make([]float32, n*innerWidth),
		in: quantised{values: make([]int8, n*innerWidth), scales: make([]float32, n)},
	}
	for i, token := range tokens[from:to] {
		row := s.state[i*width:][:width]
		e.words.row(row, int(token))
		e.positions.row(s.change[:width], from+i)
		f32.Add(row, row, s.change[:width])
		f32.Add(row, row, e.segment)
	}
	e.first.apply(s.state)
	return s
}

func (s *share) beginLayer(l *layer, keys, values []float32) {
	s.in.set(s.state)
	s.in.multiply(&l.query, s.query)
	s.in.multiply(&l.key, keys[s.first*width:])
	s.in.multiply(&l.value, values[s.first*width:])
}

func (s *share) finishLayer(l *layer, keys, values []float32) {
	attend(s.change, s.query, keys, values)
	s.in.set(s.change)
	s.in.multiply(&l.mixed, s.change)
	f32.Add(s.state, s.state, s.change)
	l.afterAttention.apply(s.state)

	s.in.set(s.state)
	s.in.multiply(&l.up, s.inner)
	gelu(s.inner, s.gate)
	s.in.set(s.inner)
	s.in.multiply(&l.down, s.change)
	f32.Add(s.state, s.state, s.change)
	l.afterDown.apply(s.state)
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
	n := len(key) / width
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
