package retrieve

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/cases"
	"bbs.example/master/knowledge"
)

var refit = flag.Bool("fit", false, "fit signWeights to the tuning boards, and to further KNOWLEDGE QUESTIONS pairs given after --")

type sample struct {
	signs *signs
	right bool
}

// TestFit prints new signWeights. The skywave board is left out, as it gives the final figures.
func TestFit(t *testing.T) {
	if !*refit {
		t.Skip("run with -fit -v")
	}
	files := append([]string{
		"../data/starter/knowledge.yml", "../testdata/boards/starter/questions.jsonl",
		"../testdata/boards/lantern/knowledge.yml", "../testdata/boards/lantern/questions.jsonl",
		"../testdata/boards/orchard/knowledge.yml", "../testdata/boards/orchard/questions.jsonl",
	}, flag.Args()...)
	var samples []sample
	for ; len(files) >= 2; files = files[2:] {
		all, err := knowledge.Load(os.DirFS(filepath.Dir(files[0])), time.UTC, filepath.Base(files[0]))
		require.NoError(t, err)
		index := New(all, nil)
		for _, question := range cases.Read[cases.Question](t, files[1]) {
			s := index.begin(Query{Text: question.Text})
			if ranked := s.rank(everyWord); len(ranked) > 0 {
				samples = append(samples, sample{s.signsOf(ranked, 0, everyWord), question.Accepts(all[ranked[0].fact].Text)})
			}
		}
	}
	t.Logf("%d samples: %.2f", len(samples), fit(samples))
}

// fit is gradient descent on the log loss, with a slight pull towards 0.
func fit(samples []sample) signs {
	const rounds, rate, pull = 20_000, 1.0, 0.3
	var weights signs
	for range rounds {
		var slope signs
		for _, s := range samples {
			miss := s.signs.confidence(&weights)
			if s.right {
				miss--
			}
			for i, sign := range s.signs {
				slope[i] += miss * sign
			}
		}
		for i := range weights {
			weights[i] -= rate * (slope[i] + pull*weights[i]) / float64(len(samples))
		}
	}
	return weights
}
