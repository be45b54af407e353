package meaning

import (
	"context"
	"encoding/binary"
	"errors"
	"hash/fnv"
	"os"
	"path/filepath"
	"time"
	"unsafe"

	"github.com/gofrs/flock"

	"bbs.example/master/internal/files"
)

// standardFile, beside the model, has the vectors of the texts that Pull was given.
const standardFile = "standard.vectors"

// A file of vectors is records of a text's hash and its vector. It holds no text.
const recordSize = 8 + width

// Cache finds the vectors of a list of texts, and keeps those that had to be worked out in a file.
type Cache struct {
	model *Model
	path  string
	texts []string
	known map[uint64]*Vector
	own   []uint64 // those of the texts that are not standard
}

func hash(text string) uint64 {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(FileName + text)) // a hash cannot fail
	return sum.Sum64()
}

// Cache reads what is already known of the texts. With an empty path, nothing is kept.
func (m *Model) Cache(path string, texts []string) *Cache {
	c := &Cache{model: m, path: path, texts: texts, known: make(map[uint64]*Vector, len(texts))}
	c.read(filepath.Join(m.dir, standardFile))
	for _, text := range texts {
		if key := hash(text); c.known[key] == nil {
			c.own = append(c.own, key)
		}
	}
	c.read(path)
	return c
}

func (c *Cache) read(path string) {
	records, _ := os.ReadFile(path) // what cannot be read is worked out again
	for ; len(records) >= recordSize; records = records[recordSize:] {
		c.known[binary.LittleEndian.Uint64(records)] = (*Vector)(unsafe.Pointer(&records[8]))
	}
}

// Missing counts the texts that have no vector yet.
func (c *Cache) Missing() (n int) {
	for _, key := range c.own {
		if c.known[key] == nil {
			n++
		}
	}
	return n
}

// Vector is a text's vector, or nil.
func (c *Cache) Vector(text string) *Vector { return c.known[hash(text)] }

// Fill works out the missing vectors, and calls step, if set, for each. Processes that share a file take turns,
// and one that is stopped leaves its work for the next. If only keeping them failed, Missing is 0 despite the error.
func (c *Cache) Fill(ctx context.Context, step func()) error {
	if c.path != "" && os.MkdirAll(filepath.Dir(c.path), 0o700) == nil {
		lock := flock.New(c.path + ".lock")
		if held, _ := lock.TryLockContext(ctx, 50*time.Millisecond); held { // without the lock, work is only done twice
			defer lock.Close()
			c.read(c.path)
		}
	}
	worked := false
	for _, text := range c.texts {
		if key := hash(text); c.known[key] == nil && ctx.Err() == nil {
			if c.known[key], worked = c.model.Embed(text), true; step != nil {
				step()
			}
		}
	}
	if !worked || c.path == "" {
		return ctx.Err()
	}
	return errors.Join(ctx.Err(), c.save())
}

func (c *Cache) save() error {
	var records []byte
	for _, key := range c.own {
		if vector := c.known[key]; vector != nil {
			records = append(binary.LittleEndian.AppendUint64(records, key), (*[width]byte)(unsafe.Pointer(vector))[:]...)
		}
	}
	return files.Replace(c.path, records, 0o644) // its folder says who may read it
}
