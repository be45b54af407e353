package eval

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"bbs.example/master/internal/records"
	"bbs.example/master/validate"
)

func TestEachSlipIsCountedEveryTimeAndListedOnce(t *testing.T) {
	heard := map[string]Heard{
		"fine":   {Text: "press g", Kind: "phrased", Draft: "press g"},
		"miss":   {Text: "No idea.", Kind: "unknown"},
		"robot":  {Text: "Press G.", Kind: "verbatim", Draft: "As an AI, I say G.", Problems: []validate.Problem{{Rule: validate.Character}}},
		"markup": {Text: "Press G.", Kind: "phrased", Draft: "Press **G**."},
		"emoji":  {Text: "Press G.", Kind: "phrased", Draft: "Press G. 😀"},
		"long":   {Text: "Press G.", Kind: "phrased", Draft: strings.Repeat("Press G. ", 30)},
		"away":   {Text: "Press G.", Kind: "verbatim", Cause: errors.New("away")},
	}
	var cases []Case
	for question := range heard {
		cases = append(cases, Case{Question: question, Source: question, Expect: []string{"Alt-X", "Press G"}})
	}
	result := Run(cases, 2, func(c Case) Heard { return heard[c.Question] })
	assert.Len(t, result.Slips, 5)
	result.Slips, result.Waits = nil, records.Waits{}
	assert.Equal(t, Result{
		Asked: 14, Misses: 2, OutOfCharacter: 2, Markup: 4, TooLong: 2,
		Kinds: map[string]int{"phrased": 8, "verbatim": 4, "unknown": 2}, Fallbacks: map[string]int{"character": 2, "model": 2},
	}, result)
}
