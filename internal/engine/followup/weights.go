package followup

import (
	_ "embed"
	"encoding/json"
	"errors"
	"sync"

	"bbs.example/master/internal/engine/network"
)

// weights is what scripts/fit-followups writes to weights.json, and its networks to networks.bin.
type weights struct {
	Leans   judge `json:"leans"`
	Answers judge `json:"answers"`
}

type judge struct {
	Signs   []string         `json:"signs"` // a test holds that they are those of signs.go
	Network *network.Network `json:"-"`
}

func (j judge) confidence(signs []float32) float64 { return network.Probability(j.Network.Odds(signs)) }

//go:embed weights.json
var weightsFile []byte

//go:embed networks.bin
var networksFile []byte

var fitted = sync.OnceValue(func() (w weights) {
	w.Leans.Network, w.Answers.Network = new(network.Network), new(network.Network)
	err := errors.Join(json.Unmarshal(weightsFile, &w), network.Read(networksFile, w.Leans.Network, w.Answers.Network))
	if err != nil {
		panic(err) // the file is part of the program, so no test passes with it
	}
	return w
})
