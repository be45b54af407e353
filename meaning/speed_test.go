package meaning_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"bbs.example/master/internal/testkit/cases"
)

// BenchmarkEncoder reads skywave's texts. With GOMAXPROCS=1, it is to be set beside scripts/onnx_peer.py.
func BenchmarkEncoder(b *testing.B) {
	model := cases.Meaning(b)
	var questions, facts []string
	for _, question := range cases.Read[cases.Question](b, "../testdata/boards/skywave/questions.jsonl") {
		questions = append(questions, question.Text)
	}
	var entries []struct{ Fact string }
	content, err := os.ReadFile("../testdata/boards/skywave/knowledge.yml")
	require.NoError(b, err)
	require.NoError(b, yaml.Unmarshal(content, &entries))
	for _, entry := range entries {
		facts = append(facts, entry.Fact)
	}
	each := func(name string, texts []string, read func(texts []string)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				read(texts)
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(texts)), "ms/text")
		})
	}
	oneByOne := func(texts []string) {
		for _, text := range texts {
			model.Embed(text)
		}
	}
	each("questions", questions[:100], oneByOne)
	each("facts", facts, oneByOne)
	each("facts in batches", facts, func(texts []string) {
		require.NoError(b, model.Cache("", texts).Fill(b.Context(), nil))
	})
}
