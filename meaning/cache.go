package meaning

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"unsafe"

	"github.com/cespare/xxhash/v2"

	"bbs.example/master/internal/files"
)

// standardFile, beside the model, has the vectors of the texts that Pull was given.
const standardFile = "standard.vectors"

// A file of vectors is the model's Version, and then records of a text's hash and its vector. It holds no text.
const recordSize = 8 + width

// Cache finds the vectors of a list of texts, and keeps those that had to be worked out in a file.
type Cache struct {
	model *Model
	path  string
	texts []string // those that belong in the file
	known map[uint64]*Vector
}

func hash(text string) uint64 { return xxhash.Sum64String(text) }

// Cache reads what is already known of the texts. With an empty path, nothing is kept.
func (m *Model) Cache(path string, texts []string) *Cache {
	return newCache(m, path, texts, filepath.Join(m.dir, standardFile))
}

// newCache leaves out of its own file what the shared ones have.
func newCache(model *Model, path string, texts []string, shared ...string) *Cache {
	c := &Cache{model: model, path: path, known: make(map[uint64]*Vector, len(texts))}
	for _, file := range shared {
		c.load(file)
	}
	listed := make(map[string]bool, len(texts))
	for _, text := range texts {
		if c.Vector(text) == nil && !listed[text] {
			c.texts = append(c.texts, text)
			listed[text] = true
		}
	}
	c.load(path)
	return c
}

func (c *Cache) load(path string) {
	records, _ := os.ReadFile(path) // what cannot be read is worked out again
	if !bytes.HasPrefix(records, []byte(Version)) {
		return
	}
	for records = records[len(Version):]; len(records) >= recordSize; records = records[recordSize:] {
		c.known[binary.LittleEndian.Uint64(records)] = (*Vector)(unsafe.Pointer(&records[8]))
	}
}

func (c *Cache) unread() []string {
	return slices.DeleteFunc(slices.Clone(c.texts), func(text string) bool { return c.Vector(text) != nil })
}

// Missing counts the texts that have no vector yet.
func (c *Cache) Missing() int { return len(c.unread()) }

// Vector is a text's vector, or nil.
func (c *Cache) Vector(text string) *Vector { return c.known[hash(text)] }

// Fill works out the missing vectors, and tells advance, if set, of each few. Processes that share a file take turns,
// and one that is stopped leaves its work for the next. If only keeping them failed, Missing is 0 despite the error.
func (c *Cache) Fill(ctx context.Context, advance func(texts int)) error {
	if c.path != "" && files.MakeFolder(filepath.Dir(c.path), 0o700) == nil {
		if unlock, err := files.LockAny(ctx, c.path+".lock"); err == nil { // without the lock, work is only done twice
			defer unlock()
			c.load(c.path)
		}
	}
	unread := c.unread()
	c.readAll(ctx, unread, advance)
	if len(unread) == 0 || c.path == "" {
		return ctx.Err()
	}
	return errors.Join(ctx.Err(), c.save())
}

func (c *Cache) readAll(ctx context.Context, texts []string, advance func(texts int)) {
	const mostCores = 4
	batches := make(chan []string)
	var (
		workers sync.WaitGroup
		keeping sync.Mutex
	)
	for range min(mostCores, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for batch := range batches {
				vectors := c.model.embed(batch, new(helper))
				keeping.Lock()
				for i, text := range batch {
					c.known[hash(text)] = vectors[i]
				}
				if advance != nil {
					advance(len(batch))
				}
				keeping.Unlock()
			}
		})
	}
	for len(texts) > 0 && ctx.Err() == nil {
		count := batchSize(texts)
		batches <- texts[:count]
		texts = texts[count:]
	}
	close(batches)
	workers.Wait()
}

// batchSize takes enough texts to be worth a pass over the weights, and few enough that stopping is quick.
func batchSize(texts []string) int {
	const enoughBytes, eachText = 300, 8
	size := 0
	for i, text := range texts {
		size += len(text) + eachText
		if size >= enoughBytes {
			return i + 1
		}
	}
	return len(texts)
}

func (c *Cache) save() error {
	records := []byte(Version)
	for _, text := range c.texts {
		if vector := c.Vector(text); vector != nil {
			records = binary.LittleEndian.AppendUint64(records, hash(text))
			records = append(records, (*[width]byte)(unsafe.Pointer(vector))[:]...)
		}
	}
	return files.Replace(c.path, records, 0o644) // its folder says who may read it
}
