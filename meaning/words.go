package meaning

import (
	"runtime"

	"github.com/tphakala/simd/f32"
)

// Word returns a rough meaning of one word, straight from the model's table of word pieces. It costs about a microsecond.
func (m *Model) Word(word string) *Vector {
	defer runtime.KeepAlive(m)
	sum, row := make([]float32, width), make([]float32, width)
	tokens := m.vocabulary.tokens(word)
	for _, token := range tokens[1 : len(tokens)-1] {
		m.encoder.words.row(row, int(token))
		f32.Add(sum, sum, row)
		f32.Sub(sum, sum, m.commonPart())
	}
	return direction(sum)
}

// meanPiece is what all word pieces have in common, which would make any two look alike.
func (m *Model) meanPiece() []float32 {
	const first, count = 2000, 1024 // the pieces before are marks and single letters
	mean, row := make([]float32, width), make([]float32, width)
	for i := range count {
		m.encoder.words.row(row, first+8*i)
		f32.AddScaled(mean, 1.0/count, row)
	}
	return mean
}
