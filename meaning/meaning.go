// Package meaning turns a sentence into a vector, so that sentences that mean the same can be found near each other.
// It runs sentence-transformers/all-mpnet-base-v2, tuned on help desks' near misses, in process,
// in eight bits, with no cgo.
// The weights are mapped from disk, so that doors start at once and share one copy.
package meaning

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"

	"github.com/blevesearch/mmap-go"
)

// FileName is the model's file in its folder.
const FileName = "meaning.q8"

// Version tells this model's vectors from any other's. It is the start of the SHA-256 of tuning.safetensors.
const Version = "6b93a0b8"

// Model is the encoder. It is safe for concurrent use, and needs no closing.
type Model struct {
	dir        string
	vocabulary vocabulary
	encoder    encoder
	reading    atomic.Int32 // texts, just now
}

// Open maps the model that Pull put in a folder. If there is none, the error wraps fs.ErrNotExist.
func Open(dir string) (*Model, error) {
	file, err := os.Open(filepath.Join(dir, FileName))
	if err != nil {
		return nil, outdatedOr(dir, err)
	}
	defer file.Close()
	mapped, err := mmap.Map(file, mmap.RDONLY, 0)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; pull it again", file.Name(), err)
	}
	model := &Model{dir: dir}
	if !model.load(mapped) {
		return nil, errors.Join(
			fmt.Errorf("%s: cut short, or of another version; pull it again", file.Name()), mapped.Unmap(),
		)
	}
	runtime.AddCleanup(model, func(mapped mmap.MMap) { _ = mapped.Unmap() }, mapped) // nobody is left to tell
	return model, nil
}

// outdatedOr keeps a sysop whose folder has only an earlier model from losing its help unawares.
func outdatedOr(dir string, err error) error {
	if earlier, _ := filepath.Glob(filepath.Join(dir, "*.q8")); len(earlier) > 0 && errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("%s: an earlier model; run master model pull again, and delete this file", earlier[0])
	}
	return err
}

// Embed returns a text's meaning. It reads about the first hundred words, on up to two cores.
func (m *Model) Embed(text string) *Vector {
	second := new(helper)
	defer m.reading.Add(-1)
	if 2*int(m.reading.Add(1)) <= runtime.GOMAXPROCS(0) { // a busy server has no core to spare
		go second.run()
		defer second.isFinished.Store(true)
	}
	return m.embed([]string{text}, second)[0]
}

func (m *Model) embed(texts []string, h *helper) []*Vector {
	defer runtime.KeepAlive(m)
	tokens := make([][]int32, len(texts))
	for i, text := range texts {
		tokens[i] = m.vocabulary.tokens(text)
	}
	return m.encoder.encode(tokens, h)
}
