// Package network is a small neural network that turns some measures into the log odds that something
// holds, and its training.
package network

import (
	"math"
	"slices"

	"github.com/tphakala/simd/f32"
)

// Network has one hidden layer, so that two measures can count for more together than apart.
type Network struct {
	Inputs int
	// Usual is the mean of each input in training.
	Usual []float32
	// Neurons has, for each neuron, a weight for each input, then its bias and its weight in the output.
	Neurons []float32
	Bias    float32
}

func (n *Network) neuronSize() int { return n.Inputs + 2 }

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
