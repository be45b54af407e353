package meaning

import (
	"math"

	"github.com/tphakala/simd/f32"
)

const distanceBuckets = 32

// headRow is one head's part of a token's state.
type headRow [headWidth]float32

// attention is the bias of each head for each offset between two tokens, from -maxTokens.
type attention [heads][2 * maxTokens]float32

// newAttention spreads out a bias that is given by distanceBucket, and then by head.
func newAttention(distanceBias []float32) *attention {
	a := new(attention)
	for i := range 2 * maxTokens {
		bucket := distanceBucket(i - maxTokens)
		for head := range heads {
			a[head][i] = distanceBias[bucket*heads+head]
		}
	}
	return a
}

// mixValues gives each token of one text the values of all its tokens, weighted by attention.
func (a *attention) mixValues(out, query, key, value []float32) {
	count := len(key) / width
	weights := make([]float32, count)
	for head := range heads {
		column := head * headWidth
		for token := range count {
			at := token*width + column
			f32.DotProductStrided(weights, key[column:], query[at:][:headWidth], count, headWidth, width)
			f32.Scale(weights, weights, float32(1/math.Sqrt(headWidth)))
			f32.Add(weights, weights, a[head][maxTokens-token:][:count])
			f32.AddScalar(weights, weights, -f32.Max(weights))
			f32.ExpInPlace(weights)
			f32.Scale(weights, weights, 1/f32.Sum(weights))
			blend((*headRow)(out[at:]), weights, value[column:])
		}
	}
}

// blendByRows sums the starts of rows that are width apart, each times its weight.
func blendByRows(out *headRow, weights, rows []float32) {
	clear(out[:])
	for i, weight := range weights {
		f32.AddScaled(out[:], weight, rows[i*width:][:headWidth])
	}
}

// distanceBucket sorts how far ahead another token is: one bucket each when near, two for each doubling beyond.
func distanceBucket(offset int) int {
	const side, near = distanceBuckets / 2, distanceBuckets / 4
	bucket := max(offset, -offset)
	if bucket >= near {
		bucket = min(side-1, near+int(2*math.Log2(float64(bucket)/near)))
	}
	if offset > 0 {
		bucket += side
	}
	return bucket
}
