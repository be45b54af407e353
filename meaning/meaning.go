// Package meaning turns a sentence into a vector, so that sentences that mean the same can be found near each other.
// It runs sentence-transformers/all-MiniLM-L6-v2 in process, in eight bits, with no cgo.
// The weights are mapped from disk, so that doors start at once and share one copy.
package meaning

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"

	"github.com/blevesearch/mmap-go"
	"github.com/tphakala/simd/f32"
	"github.com/tphakala/simd/i8"
)

// FileName is the model's file in its folder.
const FileName = "minilm-l6-v2.q8"

// Vector is a sentence's meaning: a direction, in eight bits.
type Vector [width]int8

// unit is the length of a Vector. A part beyond a third of that is clipped, which hardly happens to real text.
const unit = math.MaxInt8 * 3

// Similarity is the cosine of two vectors: about 1 for the same meaning, and about 0 for unrelated ones.
func Similarity(a, b *Vector) float32 { return float32(i8.DotProduct(a[:], b[:])) / (unit * unit) }

// Mean is the direction between some vectors.
func Mean(vectors ...*Vector) *Vector {
	sum := make([]float32, width)
	for _, vector := range vectors {
		for i, part := range vector {
			sum[i] += float32(part)
		}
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

// Model is the encoder. It is safe for concurrent use, and needs no closing.
type Model struct {
	dir        string
	vocabulary vocabulary
	encoder    encoder
	commonPart func() []float32
}

// Open maps the model that Pull put in a folder. If there is none, the error wraps fs.ErrNotExist.
func Open(dir string) (*Model, error) {
	file, err := os.Open(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	mapped, err := mmap.Map(file, mmap.RDONLY, 0)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; pull it again", file.Name(), err)
	}
	model := &Model{dir: dir}
	if !model.read(mapped) {
		return nil, errors.Join(fmt.Errorf("%s: cut short, or of another format; pull it again", file.Name()), mapped.Unmap())
	}
	runtime.AddCleanup(model, func(mapped mmap.MMap) { _ = mapped.Unmap() }, mapped) // nobody is left to tell
	return model, nil
}

// Embed returns a text's meaning. It reads about the first hundred words, at some 0.2 ms each.
func (m *Model) Embed(text string) *Vector {
	defer runtime.KeepAlive(m)
	return direction(m.encoder.encode(m.vocabulary.tokens(text)))
}
