package network

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tphakala/simd/f32"
)

// Sample is some inputs, whether the thing held, and how much it counts beside the other samples.
type Sample struct {
	Inputs []float32
	Holds  bool
	Weight float32
}

// Train fits several networks and joins them into one that gives their mean, which varies less from fit to fit.
// The same samples give the same network.
func Train(samples []Sample, members, neuronsEach int) *Network {
	scaled, mean, spread := standardised(samples)
	joined := &Network{Inputs: len(mean), Usual: mean}
	for seed := range uint64(members) {
		member := descend(scaled, neuronsEach, rand.New(rand.NewPCG(seed, 1)))
		for neuron := range slices.Chunk(member.Neurons, member.neuronSize()) {
			weights := neuron[:member.Inputs]
			f32.Div(weights, weights, spread)
			neuron[member.Inputs] -= f32.DotProduct(weights, mean)
			neuron[member.Inputs+1] /= float32(members)
		}
		joined.Neurons = append(joined.Neurons, member.Neurons...)
		joined.Bias += member.Bias / float32(members)
	}
	return joined
}

// standardised gives every input a mean of 0 and a spread of about 1, and the samples' weights a mean of 1.
func standardised(samples []Sample) (scaled []Sample, mean, spread []float32) {
	inputs, count := len(samples[0].Inputs), float64(len(samples))
	mean, spread = make([]float32, inputs), make([]float32, inputs)
	for i := range inputs {
		var sum, squares float64
		for _, s := range samples {
			sum += float64(s.Inputs[i])
			squares += float64(s.Inputs[i] * s.Inputs[i])
		}
		const least = 0.02
		mean[i], spread[i] = float32(sum/count), float32(math.Sqrt(max(0, squares/count-sum*sum/count/count))+least)
	}
	var total float64
	for _, s := range samples {
		total += float64(s.Weight)
	}
	for _, s := range samples {
		own := make([]float32, inputs)
		f32.Sub(own, s.Inputs, mean)
		f32.Div(own, own, spread)
		scaled = append(scaled, Sample{own, s.Holds, s.Weight * float32(count/total)})
	}
	return scaled, mean, spread
}

// descend minimises the log loss by Adam, with weight decay.
func descend(samples []Sample, neurons int, random *rand.Rand) *Network {
	const steps, batch, firstRate = 4000, 512, 5e-3
	n := &Network{Inputs: len(samples[0].Inputs)}
	for range neurons * n.neuronSize() {
		n.Neurons = append(n.Neurons, float32((2*random.Float64()-1)/math.Sqrt(float64(n.Inputs))))
	}
	slopes, moments := make([]float32, len(n.Neurons)), make([]moment, len(n.Neurons)+1)
	for step := range steps {
		clear(slopes)
		var biasSlope float32
		for range batch {
			biasSlope += n.addSlopes(slopes, samples[random.IntN(len(samples))])
		}
		rate := firstRate * min(float32(step+1)/50, 1-float32(step)/steps)
		for i, slope := range slopes {
			const decay = 0.1
			n.Neurons[i] -= rate * (moments[i].next(slope/batch) + decay*n.Neurons[i])
		}
		n.Bias -= rate * moments[len(slopes)].next(biasSlope/batch)
	}
	return n
}

// addSlopes adds how one sample's loss changes with each weight, and returns how it changes with the bias.
func (n *Network) addSlopes(slopes []float32, s Sample) float32 {
	miss := float32(Probability(n.Odds(s.Inputs)))
	if s.Holds {
		miss--
	}
	miss *= s.Weight
	for at := 0; at < len(slopes); at += n.neuronSize() {
		neuron, own := n.Neurons[at:][:n.neuronSize()], slopes[at:][:n.neuronSize()]
		if activation := n.activation(neuron, s.Inputs); activation > 0 {
			back := miss * neuron[n.Inputs+1]
			f32.AddScaled(own[:n.Inputs], back, s.Inputs)
			own[n.Inputs] += back
			own[n.Inputs+1] += miss * activation
		}
	}
	return miss
}

// moment is Adam's running mean and mean square of one weight's slopes.
type moment struct{ mean, square float32 }

func (m *moment) next(slope float32) (step float32) {
	m.mean += 0.1 * (slope - m.mean)
	m.square += 0.01 * (slope*slope - m.square)
	return m.mean / (float32(math.Sqrt(float64(m.square))) + 1e-8)
}
