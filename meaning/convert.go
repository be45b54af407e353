package meaning

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
)

// converter writes the model's file from the published safetensors.
type converter struct {
	source  io.ReaderAt
	tensors map[string]struct {
		Offsets [2]int64 `json:"data_offsets"`
	}
	start int64 // of the tensors' data
	out   io.Writer
	err   error
}

func convert(out io.Writer, vocabulary []byte, safetensors io.ReaderAt) error {
	c := &converter{source: safetensors, out: out}
	var headerSize int64
	header := io.NewSectionReader(safetensors, 0, 1<<20)
	if err := errors.Join(binary.Read(header, binary.LittleEndian, &headerSize), json.NewDecoder(header).Decode(&c.tensors)); err != nil {
		return err
	}
	c.start = 8 + headerSize
	write(c, []byte(heading))
	write(c, []uint32{uint32(len(vocabulary))})
	write(c, append(vocabulary, make([]byte, padded(len(vocabulary))-len(vocabulary))...))
	new(encoder).walk(c)
	return c.err
}

func write[T int8 | uint32 | float32 | byte](c *converter, values []T) {
	if c.err == nil {
		c.err = binary.Write(c.out, binary.LittleEndian, values)
	}
}

// load reads count values of a tensor, after skipping some.
func (c *converter) load(name string, skip, count int) []float32 {
	values, at := make([]float32, count), c.tensors[name].Offsets
	if c.err == nil {
		c.err = binary.Read(io.NewSectionReader(c.source, c.start+at[0]+4*int64(skip), at[1]-at[0]), binary.LittleEndian, values)
	}
	return values
}

func (c *converter) floats(name string, _ *[]float32, count int) { write(c, c.load(name, 0, count)) }

func (c *converter) matrix(name string, _ *matrix, rows, columns int) {
	row, scales := make([]int8, columns), make([]float32, rows)
	for i := range rows {
		scales[i] = quantise(row, c.load(name, i*columns, columns))
		write(c, row)
	}
	write(c, scales)
}
