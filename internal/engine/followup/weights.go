package followup

import (
	_ "embed"
	"encoding/json"
	"sync"

	"bbs.example/master/internal/engine/network"
)

// weights is what scripts/fit-followups writes to weights.json.
type weights struct {
	Leans   judge `json:"leans"`
	Answers judge `json:"answers"`
}

type judge struct {
	Signs   []string         `json:"signs"` // a test holds that they are those of signs.go
	Network *network.Network `json:"network"`
}

func (j judge) confidence(signs []float32) float64 { return network.Probability(j.Network.Odds(signs)) }

//go:embed weights.json
var weightsFile []byte

var fitted = sync.OnceValue(func() (w weights) {
	if err := json.Unmarshal(weightsFile, &w); err != nil {
		panic(err) // the file is part of the program, so no test passes with it
	}
	return w
})
