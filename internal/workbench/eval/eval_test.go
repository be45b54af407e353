package eval

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/workbench/records"
	"bbs.example/master/validate"
)

func TestEachSlipIsCountedEveryTimeAndListedOnce(t *testing.T) {
	heard := map[string]master.Answer{
		"fine": {Text: "press g", Kind: "phrased", Draft: "press g"},
		"miss": {Text: "No idea.", Kind: "unknown"},
		"robot": {
			Text: "Press G.", Kind: "verbatim", Draft: "As an AI, I say G.",
			Problems: []validate.Problem{{Rule: validate.Character}},
		},
		"markup": {Text: "Press G.", Kind: "phrased", Draft: "Press **G**."},
		"emoji":  {Text: "Press G.", Kind: "phrased", Draft: "Press G. 😀"},
		"long":   {Text: "Press G.", Kind: "phrased", Draft: strings.Repeat("Press G. ", 30)},
		"away":   {Text: "Press G.", Kind: "verbatim", Cause: errors.New("away")},
	}
	var cases []Case
	for question := range heard {
		cases = append(cases, Case{
			Question: question, Source: facts.Source{File: question}, Expect: []string{"Alt-X", "Press G"},
		})
	}
	ask := func(_ context.Context, question master.Question) master.Answer { return heard[question.Text] }
	result := Run(t.Context(), cases, 2, ask, func() {})
	assert.Len(t, result.Slips, 5)
	result.Slips, result.Waits = nil, records.Waits{}
	assert.Equal(t, Result{
		Asked:          14,
		Misses:         2,
		OutOfCharacter: 2,
		Markup:         4,
		TooLong:        2,
		Kinds: map[string]int{
			"phrased": 8, "verbatim": 4, "unknown": 2,
		},
		Fallbacks: map[string]int{"character": 2, "model": 2},
	}, result)
}
