package meaning

import (
	"fmt"
	"unsafe"
)

// The model's file is this heading, the vocabulary's length and text, and then each tensor in the order of walk,
// all little-endian and each padded to a cache line.
const heading = "master meaning 2 " + Version

const vocabularySize = 30527

// visitor is shown each tensor with its name in the published model.
type visitor interface {
	floats(name string, into *[]float32, count int)
	matrix(name string, into *matrix, rows, columns int)
}

// walk is the one description of the model's layout, for writing and reading alike.
func (e *encoder) walk(v visitor) {
	visitNorm := func(name string, n *norm) {
		v.floats(name+".weight", &n.gain, width)
		v.floats(name+".bias", &n.bias, width)
	}
	visitLinear := func(name string, l *linear, rows, columns int) {
		v.matrix(name+".weight", &l.matrix, rows, columns)
		v.floats(name+".bias", &l.bias, rows)
	}
	v.matrix("embeddings.word_embeddings.weight", &e.words, vocabularySize, width)
	v.matrix("embeddings.position_embeddings.weight", &e.positions, firstPosition+maxTokens, width)
	v.floats("encoder.relative_attention_bias.weight", &e.distanceBias, distanceBuckets*heads)
	visitNorm("embeddings.LayerNorm", &e.first)
	for i := range e.layers {
		l, name := &e.layers[i], fmt.Sprintf("encoder.layer.%d.", i)
		visitLinear(name+"attention.attn.q", &l.query, width, width)
		visitLinear(name+"attention.attn.k", &l.key, width, width)
		visitLinear(name+"attention.attn.v", &l.value, width, width)
		visitLinear(name+"attention.attn.o", &l.mixed, width, width)
		visitNorm(name+"attention.LayerNorm", &l.afterAttention)
		visitLinear(name+"intermediate.dense", &l.up, innerWidth, width)
		visitLinear(name+"output.dense", &l.down, width, innerWidth)
		visitNorm(name+"output.LayerNorm", &l.afterDown)
	}
}

// fileReader points tensors into the mapped file. Every machine that Go builds this for in practice is little-endian.
type fileReader struct {
	rest  []byte
	short bool
}

func view[T int8 | uint32 | float32 | byte](r *fileReader, count int) []T {
	size := count * int(unsafe.Sizeof(T(0)))
	r.short = r.short || count <= 0 || padded(size) > len(r.rest)
	if r.short {
		return make([]T, 1)
	}
	viewed := unsafe.Slice((*T)(unsafe.Pointer(&r.rest[0])), count)
	r.rest = r.rest[padded(size):]
	return viewed
}

func padded(size int) int { return (size + 63) &^ 63 }

func (r *fileReader) floats(_ string, into *[]float32, count int) { *into = view[float32](r, count) }

func (r *fileReader) matrix(_ string, into *matrix, rows, columns int) {
	*into = matrix{values: view[int8](r, rows*columns), scales: view[float32](r, rows)}
}

func (m *Model) load(file []byte) (ok bool) {
	r := &fileReader{rest: file}
	if string(view[byte](r, len(heading))) != heading {
		return false
	}
	m.vocabulary = readVocabulary(string(view[byte](r, int(view[uint32](r, 1)[0]))))
	m.encoder.walk(r)
	return !r.short && len(r.rest) == 0 && len(m.vocabulary) == vocabularySize
}
