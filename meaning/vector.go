package meaning

import (
	"math"
	"sync"

	"github.com/tphakala/simd/f32"
	"github.com/tphakala/simd/i8"
)

// Vector is a sentence's meaning: a direction, in eight bits.
type Vector [width]int8

// unit is the length of a Vector. A part beyond a quarter of that is clipped, which hardly happens to real text.
const unit = math.MaxInt8 * 4

// Similarity is the cosine of two vectors: about 1 for the same meaning, and about 0 for unrelated ones.
func Similarity(a, b *Vector) float32 { return float32(i8.DotProduct(a[:], b[:])) / (unit * unit) }

// A board takes the Mean of thousands of vectors as it starts.
var meanRoom = sync.Pool{New: func() any { return new([2][width]float32) }}

// Mean is the direction between some vectors.
func Mean(vectors ...*Vector) *Vector {
	room := meanRoom.Get().(*[2][width]float32)
	defer meanRoom.Put(room)
	sum, parts := room[0][:], room[1][:]
	clear(sum)
	for _, vector := range vectors {
		i8.Dequantize(parts, vector[:], 1, 0)
		f32.Add(sum, sum, parts)
	}
	return direction(sum)
}

// Apart is the direction of a vector once some of another is taken out of it.
func Apart(vector, common *Vector, share float32) *Vector {
	rest := make([]float32, width)
	for i := range rest {
		rest[i] = float32(vector[i]) - share*float32(common[i])
	}
	return direction(rest)
}

func direction(parts []float32) *Vector {
	vector := new(Vector)
	f32.Normalize(parts, parts)
	i8.Quantize(vector[:], parts, 1.0/unit, 0)
	return vector
}
