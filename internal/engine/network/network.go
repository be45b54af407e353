// Package network is a small neural network that turns some measures into the log odds that something
// holds, and its training.
package network

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"github.com/tphakala/simd/f32"
)

// Network has one hidden layer, so that two measures can count for more together than apart.
type Network struct {
	Inputs int `json:"inputs"`
	// Usual is the mean of each input in training.
	Usual Floats `json:"usual"`
	// Neurons has, for each neuron, a weight for each input, then its bias and its weight in the output.
	Neurons Floats  `json:"neurons"`
	Bias    float32 `json:"bias"`
}

// Floats is written as its little-endian bytes in base64, which is quicker for a door to read than digits.
type Floats []float32

// MarshalText implements encoding.TextMarshaler.
func (f Floats) MarshalText() ([]byte, error) {
	raw, err := binary.Append(nil, binary.LittleEndian, []float32(f))
	return base64.StdEncoding.AppendEncode(nil, raw), err
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (f *Floats) UnmarshalText(text []byte) error {
	raw, err := base64.StdEncoding.AppendDecode(nil, text)
	*f = make(Floats, len(raw)/4)
	for i := range *f {
		(*f)[i] = math.Float32frombits(binary.LittleEndian.Uint32(raw[4*i:]))
	}
	return err
}

func (n *Network) neuronSize() int { return n.Inputs + 2 }

// Check reports a network whose parts do not fit each other.
func (n *Network) Check() error {
	if len(n.Usual) != n.Inputs || len(n.Neurons) == 0 || len(n.Neurons)%n.neuronSize() != 0 {
		return errors.New("the network's weights do not fit its inputs")
	}
	return nil
}

// Odds gives the log odds for some inputs.
func (n *Network) Odds(inputs []float32) float64 {
	sum := n.Bias
	for neuron := range slices.Chunk(n.Neurons, n.neuronSize()) {
		sum += neuron[n.Inputs+1] * n.activation(neuron, inputs)
	}
	return float64(sum)
}

func (n *Network) activation(neuron, inputs []float32) float32 {
	return max(0, f32.DotProduct(neuron[:n.Inputs], inputs)+neuron[n.Inputs])
}

// Effects says how much each input adds to the odds, against its usual value.
func (n *Network) Effects(inputs []float32) []float64 {
	odds := n.Odds(inputs)
	changed := slices.Clone(inputs)
	effects := make([]float64, len(inputs))
	for i := range inputs {
		changed[i] = n.Usual[i]
		effects[i] = odds - n.Odds(changed)
		changed[i] = inputs[i]
	}
	return effects
}

// Probability turns log odds into a number from 0 to 1.
func Probability(odds float64) float64 { return 1 / (1 + math.Exp(-odds)) }

// OneIf is a yes or no as an input.
func OneIf(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}
