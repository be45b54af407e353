package meaning

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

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
	weightsFile    = published{"model.safetensors", 437_971_872, "78c0197b6159d92658e319bc1d72e4c73a9a03dd03815e70e555c5ef05615658"}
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
func Pull(ctx context.Context, dir string, download Download) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	var converted []byte
	model, err := Open(dir)
	if err != nil {
		if converted, err = download.convert(ctx, dir); err != nil {
			return err
		}
		model = &Model{dir: dir}
		model.load(converted)
	}
	cache := newCache(model, filepath.Join(dir, standardFile), download.Standard)
	if missing := cache.Missing(); missing > 0 {
		if err := cache.Fill(ctx, download.begin("common questions", int64(missing))); err != nil {
			return err
		}
	}
	if converted == nil {
		return nil
	}
	return files.Replace(filepath.Join(dir, FileName), converted, 0o644)
}

func (d Download) convert(ctx context.Context, dir string) ([]byte, error) {
	weights, err := os.CreateTemp(dir, ".download-*")
	if err != nil {
		return nil, err
	}
	defer os.Remove(weights.Name())
	defer weights.Close()
	var vocabulary, converted bytes.Buffer
	if err := d.copy(ctx, &vocabulary, vocabularyFile); err != nil {
		return nil, err
	}
	if err := d.copy(ctx, weights, weightsFile); err != nil {
		return nil, err
	}
	err = convert(&converted, vocabulary.Bytes(), weights)
	return converted.Bytes(), err
}

func (d Download) copy(ctx context.Context, out io.Writer, file published) error {
	const patience = 5 * time.Minute // a mirror may fetch the whole file before it sends any
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(patience, func() { cancel(errors.New("the server has gone silent")) })
	defer silence.Stop()
	in, err := d.open(ctx, file.name)
	if err != nil {
		return fmt.Errorf("%s: %w", file.name, err)
	}
	defer in.Close()
	sum, advance := sha256.New(), d.begin(file.name, file.size)
	step := stepWriter(func(n int) {
		silence.Reset(patience)
		advance(n)
	})
	if _, err := io.Copy(io.MultiWriter(out, sum, step), io.LimitReader(in, file.size+1)); err != nil {
		return fmt.Errorf("%s: %w", file.name, err)
	}
	if hex.EncodeToString(sum.Sum(nil)) != file.sha256 {
		return fmt.Errorf("%s: wrong checksum; it is damaged, or not that of %s", file.name, Repository)
	}
	return nil
}

type stepWriter func(int)

func (w stepWriter) Write(p []byte) (int, error) {
	w(len(p))
	return len(p), nil
}

func (d Download) open(ctx context.Context, name string) (io.ReadCloser, error) {
	if !strings.Contains(d.From, "://") {
		return os.Open(filepath.Join(d.From, name))
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, strings.TrimSuffix(d.From, "/")+"/"+Repository+"/resolve/"+revision+"/"+name, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, errors.Join(fmt.Errorf("the server answered %d", response.StatusCode), response.Body.Close())
	}
	return response.Body, nil
}
