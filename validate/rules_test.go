package validate

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"bbs.example/master/facts"
)

func TestEachCheckHoldsToItsExamples(t *testing.T) {
	for free, table := range map[bool][]check{
		false: slices.Concat(everyReplyChecks, closePhrasingChecks),
		true:  slices.Concat(everyReplyChecks, freePhrasingChecks),
	} {
		for _, row := range table {
			assert.NotEmpty(t, row.examples)
			for _, e := range row.examples {
				in := Input{Question: e.question, Facts: []facts.Fact{{Text: e.fact}}, Reply: e.passes, Free: free}
				assert.Empty(t, Check(in), e.passes)
				in.Reply = e.fails
				assert.NotEmpty(t, Check(in), e.fails)
				byRow := newChecker(in).apply([]check{row})
				assert.True(
					t, slices.ContainsFunc(byRow, func(p Problem) bool { return p.Rule == e.rule }), "%q: %v",
					e.fails, byRow,
				)
			}
		}
	}
}
