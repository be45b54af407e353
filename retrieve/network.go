package retrieve

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"
)

// network turns evidence into a confidence, through one hidden layer: a keyword and a likeness count for
// more together than apart, and a likeness for little where the question plainly has another intent.
type network []neuron

type neuron struct {
	Weights evidence `json:"weights"` // the first, of signBias, is the bias
	Output  float32  `json:"output"`
}

// fusion is fitted to the boards in testdata; TestFitFusion writes it.
//
//go:embed fusion.json
var fusion []byte

var fitted = sync.OnceValue(func() (n network) {
	if err := json.Unmarshal(fusion, &n); err != nil {
		panic(err) // it is part of the program
	}
	return n
})

func (n *neuron) activation(e *evidence) (sum float32) {
	for i, weight := range n.Weights {
		sum += weight * e[i]
	}
	return max(0, sum)
}

func (n network) confidence(e *evidence) float64 {
	var sum float32
	for i := range n {
		sum += n[i].Output * n[i].activation(e)
	}
	return 1 / (1 + math.Exp(-float64(sum)))
}
