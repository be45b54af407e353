package meaning

import (
	"math"
	"sync"

	"github.com/tphakala/simd/f32"
)

const distanceBuckets = 32

// mixValues gives each token of one text the values of all its tokens, weighted by attention.
func mixValues(out, query, key, value, distanceBias []float32) {
	count := len(key) / width
	buckets, weights := bucketsByOffset(), make([]float32, count)
	clear(out)
	for head := range heads {
		column := head * headWidth
		for token := range count {
			at := token*width + column
			f32.DotProductStrided(weights, key[column:], query[at:][:headWidth], count, headWidth, width)
			for other, bucket := range buckets[maxTokens-token:][:count] {
				weights[other] = weights[other]/float32(math.Sqrt(headWidth)) + distanceBias[bucket*heads+head]
			}
			f32.AddScalar(weights, weights, -f32.Max(weights))
			f32.ExpInPlace(weights)
			share := 1 / f32.Sum(weights)
			for other, weight := range weights {
				f32.AddScaled(out[at:][:headWidth], weight*share, value[other*width+column:][:headWidth])
			}
		}
	}
}

// bucketsByOffset has the distanceBucket of each offset, from -maxTokens.
var bucketsByOffset = sync.OnceValue(func() []int {
	buckets := make([]int, 2*maxTokens)
	for i := range buckets {
		buckets[i] = distanceBucket(i - maxTokens)
	}
	return buckets
})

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
