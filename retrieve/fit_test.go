package retrieve

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"bbs.example/master/facts"
	"bbs.example/master/internal/cases"
	"bbs.example/master/knowledge"
)

var refit = flag.Bool("fit", false, "fit the weights to the tuning boards, and to further KNOWLEDGE QUESTIONS pairs given after --")

type tuningSet struct {
	facts     []facts.Fact
	questions []cases.Question
}

// tuningSets leaves out the skywave board, which gives the final figures.
func tuningSets(t *testing.T) []tuningSet {
	t.Helper()
	if !*refit {
		t.Skip("run with -v -args -fit")
	}
	paths := []string{"../data/starter/knowledge.yml", "../testdata/boards/starter/questions.jsonl"}
	for _, name := range []string{"lantern", "orchard", "harbour", "bookshop"} {
		paths = append(paths, "../testdata/boards/"+name+"/knowledge.yml", "../testdata/boards/"+name+"/questions.jsonl")
	}
	var sets []tuningSet
	for pair := range slices.Chunk(append(paths, flag.Args()...), 2) {
		all, err := knowledge.Load(os.DirFS(filepath.Dir(pair[0])), time.UTC, filepath.Base(pair[0]))
		require.NoError(t, err)
		sets = append(sets, tuningSet{all, cases.Read[cases.Question](t, pair[1])})
	}
	return sets
}

// TestFitKeywords prints new signWeights: gradient descent on the log loss, with a slight pull towards 0.
func TestFitKeywords(t *testing.T) {
	var samples []*signs
	var right []bool
	for _, set := range tuningSets(t) {
		index := New(set.facts, nil)
		for _, question := range set.questions {
			s := index.begin(Query{Text: question.Text})
			if ranked := s.rank(everyWord); len(ranked) > 0 && len(set.facts[0].Keys) > 0 {
				samples, right = append(samples, s.signsOf(ranked, 0, everyWord)), append(right, question.Accepts(set.facts[ranked[0].fact].Text))
			}
		}
	}
	const rounds, pull = 20_000, 0.3
	var weights signs
	for range rounds {
		var slope signs
		for n, sample := range samples {
			miss := sample.confidence(&weights) - oneIf(right[n])
			for i, sign := range sample {
				slope[i] += miss * sign
			}
		}
		for i := range weights {
			weights[i] -= (slope[i] + pull*weights[i]) / float64(len(samples))
		}
	}
	t.Logf("%d samples: %.2f", len(samples), weights)
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

type sample struct {
	evidence evidence
	right    bool
}

// TestFitFusion writes fusion.json. Run it after any change to the evidence or to signWeights.
func TestFitFusion(t *testing.T) {
	sets, model := tuningSets(t), cases.Meaning(t)
	var samples []sample
	for _, set := range sets {
		index, meaning := New(set.facts, nil), meaningOf(t, model, set.facts)
		for _, question := range set.questions {
			query := Query{Text: question.Text, Meaning: meaning}
			if s := index.begin(query); len(s.words) > 0 {
				for _, c := range s.contenders(query, s.rank(everyWord)) {
					samples = append(samples, sample{c.evidence, question.Accepts(set.facts[c.fact].Text)})
				}
			}
		}
	}
	// Several small networks, averaged, vary less from fit to fit than one large one.
	const members = 4
	var lines []string
	for seed := range uint64(members) {
		for _, n := range train(samples, rand.New(rand.NewPCG(seed, 1))) {
			weights := strings.ReplaceAll(fmt.Sprintf("%.3f", n.Weights), " ", ",")
			lines = append(lines, fmt.Sprintf(`{"output":%.4f,"weights":%s}`, n.Output/members, weights))
		}
	}
	written := []byte("[\n" + strings.Join(lines, ",\n") + "\n]\n")
	require.True(t, json.Valid(written))
	require.NoError(t, os.WriteFile("fusion.json", written, 0o644))
}

// train is stochastic gradient descent with weight decay, on evidence scaled to a mean of 0 and a spread of 1.
func train(samples []sample, random *rand.Rand) network {
	const neurons, epochs, decay = 10, 60, 0.0015
	mean, spread := moments(samples)
	scaled := slices.Clone(samples)
	for n := range scaled {
		for i := range scaled[n].evidence {
			scaled[n].evidence[i] = (scaled[n].evidence[i] - mean[i]) / spread[i]
		}
	}
	net := make(network, neurons)
	for n := range net {
		net[n].Output = float32(random.NormFloat64() / 3)
		for i := range net[n].Weights {
			net[n].Weights[i] = float32(random.NormFloat64() / 8)
		}
	}
	for epoch := range epochs {
		rate := 0.006 * float32(epochs-epoch) / epochs
		random.Shuffle(len(scaled), func(i, j int) { scaled[i], scaled[j] = scaled[j], scaled[i] })
		for _, s := range scaled {
			miss := float32(net.confidence(&s.evidence) - oneIf(s.right))
			for n := range net {
				activation, back := net[n].activation(&s.evidence), miss*net[n].Output
				net[n].Output -= rate * (miss*activation + decay*net[n].Output)
				for i, weight := range net[n].Weights {
					net[n].Weights[i] -= rate * (back*float32(oneIf(activation > 0))*s.evidence[i] + decay*weight)
				}
			}
		}
	}
	for n := range net { // fold the scaling into the weights
		for i := signBias + 1; i < evidenceCount; i++ {
			net[n].Weights[i] /= spread[i]
			net[n].Weights[signBias] -= net[n].Weights[i] * mean[i]
		}
	}
	return net
}

// moments leaves the bias as it is.
func moments(samples []sample) (mean, spread evidence) {
	spread[signBias] = 1
	for i := signBias + 1; i < evidenceCount; i++ {
		var sum, squares float64
		for _, s := range samples {
			sum, squares = sum+float64(s.evidence[i]), squares+float64(s.evidence[i]*s.evidence[i])
		}
		count := float64(len(samples))
		mean[i], spread[i] = float32(sum/count), float32(math.Sqrt(squares/count-sum*sum/count/count)+0.01)
	}
	return mean, spread
}
