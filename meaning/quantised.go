package meaning

import (
	"math"

	"github.com/tphakala/simd/f32"
	"github.com/tphakala/simd/i8"
)

// quantised is one state for each token, in eight bits.
type quantised struct {
	values []int8
	scales []float32
	size   int
}

func (q *quantised) set(states []float32) {
	q.size = len(states) / len(q.scales)
	for i := range q.scales {
		q.scales[i] = quantise(q.values[i*q.size:][:q.size], states[i*q.size:][:q.size])
	}
}

// multiply is nearly all of the work. It takes the weights a block at a time, which stays in cache for every token.
func (q *quantised) multiply(l *linear, out []float32) {
	const block = 64
	var rows [block][]int8
	var sums [block]int32
	count := len(l.bias)
	for first := 0; first < count; first += block {
		for i := range rows {
			rows[i] = l.values[(first+i)*q.size:][:q.size]
		}
		for token, scale := range q.scales {
			i8.DotProductBatch(sums[:], rows[:], q.values[token*q.size:][:q.size])
			part := out[token*count+first:][:block]
			f32.Int32ToFloat32Scale(part, sums[:], scale)
			f32.FMA(part, part, l.scales[first:][:block], l.bias[first:][:block])
		}
	}
}

func quantise(out []int8, row []float32) (scale float32) {
	scale = max(f32.MaxAbs(row), 1e-12) / math.MaxInt8
	i8.Quantize(out, row, scale, 0)
	return scale
}
