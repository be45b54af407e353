package meaning

import (
	_ "embed"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/tphakala/simd/f32"
)

// tuning is what scripts/tuning/tune.py learnt: a change of low rank to each linear layer.
//
//go:embed tuning.safetensors
var tuning string

// tensorFile reads a file in the safetensors format.
type tensorFile struct {
	source  io.ReaderAt
	start   int64 // of the tensors' data
	tensors map[string]struct {
		Type    string   `json:"dtype"`
		Shape   []int    `json:"shape"`
		Offsets [2]int64 `json:"data_offsets"`
	}
}

func openTensors(source io.ReaderAt) (*tensorFile, error) {
	file := &tensorFile{source: source}
	var headerSize int64
	header := io.NewSectionReader(source, 0, 1<<20)
	err := errors.Join(
		binary.Read(header, binary.LittleEndian, &headerSize), json.NewDecoder(header).Decode(&file.tensors),
	)
	file.start = 8 + headerSize
	return file, err
}

func (f *tensorFile) has(name string) bool { return f.tensors[name].Type != "" }

// read gives count values of a tensor, after skipping some. A BF16 is the upper half of an F32.
func (f *tensorFile) read(name string, skip, count int) ([]float32, error) {
	tensor, size := f.tensors[name], 4
	if tensor.Type == "BF16" {
		size = 2
	}
	raw, values := make([]byte, count*size), make([]float32, count)
	_, err := f.source.ReadAt(raw, f.start+tensor.Offsets[0]+int64(skip*size))
	for i := range values {
		var whole [4]byte
		copy(whole[4-size:], raw[i*size:])
		values[i] = math.Float32frombits(binary.LittleEndian.Uint32(whole[:]))
	}
	return values, err
}

// converter writes the model's file from the published tensors and their tuning.
type converter struct {
	published, tuning *tensorFile
	out               io.Writer
	err               error
}

func convert(out io.Writer, vocabulary []byte, safetensors io.ReaderAt) error {
	published, publishedErr := openTensors(safetensors)
	tuned, tunedErr := openTensors(strings.NewReader(tuning))
	if err := errors.Join(publishedErr, tunedErr); err != nil {
		return err
	}
	c := &converter{published: published, tuning: tuned, out: out}
	write(c, []byte(heading))
	write(c, []uint32{uint32(len(vocabulary))})
	write(c, vocabulary)
	new(encoder).walk(c)
	return c.err
}

func write[T int8 | uint32 | float32 | byte](c *converter, values []T) {
	size := binary.Size(values)
	c.err = errors.Join(
		c.err, binary.Write(c.out, binary.LittleEndian, values),
		binary.Write(c.out, binary.LittleEndian, make([]byte, padded(size)-size)),
	)
}

func (c *converter) read(name string, skip, count int) []float32 {
	from := c.published
	if c.tuning.has(name) {
		from = c.tuning
	}
	values, err := from.read(name, skip, count)
	if c.err == nil {
		c.err = err
	}
	return values
}

func (c *converter) floats(name string, _ *[]float32, count int) { write(c, c.read(name, 0, count)) }

func (c *converter) matrix(name string, _ *matrix, rows, columns int) {
	// The tuning adds to each row its own mix of a few directions.
	var directions [][]float32
	if c.tuning.has(name + ".directions") {
		rank := c.tuning.tensors[name+".directions"].Shape[0]
		directions = slices.Collect(slices.Chunk(c.read(name+".directions", 0, rank*columns), columns))
	}
	values, scales := make([]int8, rows*columns), make([]float32, rows)
	for i := range rows {
		row := c.read(name, i*columns, columns)
		if directions != nil {
			for j, share := range c.read(name+".mix", i*len(directions), len(directions)) {
				f32.AddScaled(row, share, directions[j])
			}
		}
		scales[i] = quantise(values[i*columns:][:columns], row)
	}
	write(c, values)
	write(c, scales)
}
