package retrieve

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"bbs.example/master/internal/engine/network"
	"bbs.example/master/meaning"
)

// weights is what scripts/fit writes to weights.json, and its networks to networks.bin.
type weights struct {
	Sets     []fittedSet `json:"sets"`
	Model    string      `json:"model"` // the meaning.Version that it was fitted with
	Keywords judge       `json:"keywords"`
	Meaning  judge       `json:"meaning"`
}

// fittedSet records questions that the weights were fitted on.
type fittedSet struct {
	Name      string  `json:"name"`
	ByPeople  bool    `json:"by_people"`
	Questions int     `json:"questions"`
	Weight    float32 `json:"weight"`
	SHA256    string  `json:"sha256"` // the start of that of its files
}

// judge turns a match's signs into the odds that its fact answers.
type judge struct {
	Signs   []string         `json:"signs"`
	Network *network.Network `json:"-"`

	signs []sign
}

//go:embed weights.json
var weightsFile []byte

//go:embed networks.bin
var networksFile []byte

var fitted = sync.OnceValue(func() *weights {
	w, err := readWeights(weightsFile)
	if err != nil {
		panic(err) // the file is part of the program, so no test passes with it
	}
	return w
})

func allSigns() []sign { return slices.Concat(keywordSigns, meaningSigns) }

func readWeights(file []byte) (*weights, error) {
	w := &weights{
		Keywords: judge{signs: keywordSigns, Network: new(network.Network)},
		Meaning:  judge{signs: allSigns(), Network: new(network.Network)},
	}
	err := errors.Join(json.Unmarshal(file, w), network.Read(networksFile, w.Keywords.Network, w.Meaning.Network))
	if err == nil && w.Model != meaning.Version {
		err = fmt.Errorf("fitted with the meaning model %q, not %q", w.Model, meaning.Version)
	}
	for _, j := range []*judge{&w.Keywords, &w.Meaning} {
		if err == nil {
			err = j.check()
		}
	}
	if err != nil {
		return nil, fmt.Errorf("retrieve/weights.json: %w; run scripts/fit", err)
	}
	return w, nil
}

// check keeps the signs that were fitted, in their order. A new one counts for nothing until the next fit.
func (j *judge) check() error {
	known := j.signs
	j.signs = make([]sign, len(j.Signs))
	for i, name := range j.Signs {
		at := slices.IndexFunc(known, func(s sign) bool { return s.name == name })
		if at < 0 {
			return fmt.Errorf("fitted with the sign %q, which there no longer is", name)
		}
		j.signs[i] = known[at]
	}
	if j.Network.Inputs != len(j.signs) {
		return fmt.Errorf("fitted with other signs than the %d that it names", len(j.signs))
	}
	return nil
}

func (j *judge) odds(m *match) float64 { return j.Network.Odds(m.read(j.signs)) }
