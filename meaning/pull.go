package meaning

import (
	"bytes"
	"context"
	"io/fs"
	"os"
	"path/filepath"

	"bbs.example/master/internal/files"
)

// The published model, under the Apache 2.0 licence.
const (
	Repository = "sentence-transformers/all-mpnet-base-v2"
	revision   = "e8c3b32edf5434bc2275fc9bab85f82640a19130"
)

type published struct {
	name   string
	size   int64
	sha256 string
}

var (
	vocabularyFile = published{"vocab.txt", 231_536, "dbd90cb94e2247bd4d4ccaecbf616d2290e66691d7d5e5bb81f063c2d0649ada"}
	weightsFile    = published{
		"model.safetensors", 437_971_872, "78c0197b6159d92658e319bc1d72e4c73a9a03dd03815e70e555c5ef05615658",
	}
)

// Download says where the published files come from.
type Download struct {
	// From is the address of a Hugging Face hub, or a folder that has vocab.txt and model.safetensors.
	From string
	// Standard is texts whose vectors are worked out once, for every board.
	Standard []string
	// Progress, if set, is told of each stage, and returns a function that is told of each step in it.
	Progress func(stage string, steps int64) (advance func(steps int))
}

func (d Download) begin(stage string, steps int64) func(int) {
	if d.Progress == nil {
		return func(int) {}
	}
	return d.Progress(stage, steps)
}

// Pull checks the published files against their checksums and puts the model in a folder, whole or not at all.
// If it is there already, only the standard vectors are brought up to date.
// A download that breaks off is tried again, and one that is stopped goes on at the next Pull.
func Pull(ctx context.Context, dir string, download Download) (err error) {
	_, statErr := os.Stat(dir)
	if err := files.MakeFolder(dir, 0o755); err != nil {
		return err
	}
	if statErr != nil {
		defer os.Remove(dir) // only if nothing has come of it
	}
	unlock, err := files.LockFolder(ctx, dir)
	if err != nil {
		return err
	}
	defer unlock()
	removeAll(dir, ".*"+files.PartEnding, ".download-*") // of a Pull that was killed
	if err := download.install(ctx, dir); err != nil {
		return err
	}
	removeAll(dir, "*"+downloadEnding)
	return nil
}

func removeAll(dir string, patterns ...string) {
	for _, pattern := range patterns {
		names, _ := fs.Glob(os.DirFS(dir), pattern) // the patterns are well formed
		for _, name := range names {
			_ = os.Remove(filepath.Join(dir, name)) // the next Pull tries again
		}
	}
}

func (d Download) install(ctx context.Context, dir string) error {
	var converted []byte
	model, err := Open(dir)
	if err != nil {
		if converted, err = d.convert(ctx, dir); err != nil {
			return err
		}
		model = &Model{dir: dir}
		model.load(converted)
	}
	cache := newCache(model, filepath.Join(dir, standardFile), d.Standard)
	if missing := cache.Missing(); missing > 0 {
		if err := cache.Fill(ctx, d.begin("common questions", int64(missing))); err != nil {
			return err
		}
	}
	if converted == nil {
		return nil
	}
	return files.Replace(filepath.Join(dir, FileName), converted, 0o644)
}

func (d Download) convert(ctx context.Context, dir string) ([]byte, error) {
	vocabularyPath, err := d.get(ctx, dir, vocabularyFile)
	if err != nil {
		return nil, err
	}
	weightsPath, err := d.get(ctx, dir, weightsFile)
	if err != nil {
		return nil, err
	}
	vocabulary, err := os.ReadFile(vocabularyPath)
	if err != nil {
		return nil, err
	}
	weights, err := os.Open(weightsPath)
	if err != nil {
		return nil, err
	}
	defer weights.Close()
	var converted bytes.Buffer
	err = convert(&converted, vocabulary, weights)
	return converted.Bytes(), err
}
