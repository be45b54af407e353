package network

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// A file of networks has for each a heading, its Usual and its Neurons, all little-endian.
// A door reads that far faster than JSON.
type heading struct {
	Inputs, Neurons uint32
	Bias            float32
}

// Write gives the file of some networks.
func Write(networks ...*Network) []byte {
	var file bytes.Buffer
	for _, n := range networks {
		head := heading{uint32(n.Inputs), uint32(len(n.Neurons) / n.neuronSize()), n.Bias}
		_ = binary.Write(&file, binary.LittleEndian, head) // a Buffer cannot fail
		_ = binary.Write(&file, binary.LittleEndian, slices.Concat(n.Usual, n.Neurons))
	}
	return file.Bytes()
}

// Read fills in the networks of a file that is part of the program.
func Read(file []byte, into ...*Network) error {
	rest := bytes.NewReader(file)
	for _, n := range into {
		var head heading
		if err := binary.Read(rest, binary.LittleEndian, &head); err != nil {
			return err
		}
		n.Inputs, n.Bias = int(head.Inputs), head.Bias
		values := make([]float32, n.Inputs+int(head.Neurons)*n.neuronSize())
		if err := binary.Read(rest, binary.LittleEndian, values); err != nil {
			return err
		}
		n.Usual, n.Neurons = values[:n.Inputs], values[n.Inputs:]
	}
	if rest.Len() > 0 {
		return errors.New("it has more networks than are known")
	}
	return nil
}
