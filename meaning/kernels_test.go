package meaning

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tphakala/simd/i8"
)

// checkFill tries a routine on the widest values, as well as on random ones.
func checkFill(t *testing.T, fill func(*tile, *operands)) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 1))
	anyValue := func() int8 { return int8(random.IntN(255) - 127) }
	widestValue := func() int8 { return int8(random.IntN(2)*254 - 127) }
	for _, draw := range []func() int8{anyValue, widestValue} {
		for _, size := range []int{width, innerWidth} {
			values := make([]int8, (blockRows+tileTokens)*size)
			for i := range values {
				values[i] = draw()
			}
			o := &operands{weights: values[:blockRows*size], tokens: values[blockRows*size:], ahead: values[:size]}
			var want, got tile
			for token := range tileTokens {
				o.totals = append(o.totals, i8.Sum(o.tokens[token*size:][:size]))
				for i, weight := range o.weights {
					want[token][i/size] += int32(weight) * int32(o.tokens[token*size+i%size])
				}
			}
			fill(&got, o)
			assert.Equal(t, want, got)
		}
	}
}

func TestATileIsItsDotProducts(t *testing.T) {
	checkFill(t, (*tile).fill)
	checkFill(t, (*tile).fillByRows)
}

func TestABlendIsItsWeightedRows(t *testing.T) {
	weights, rows := []float32{0.5, -2, 0.25}, make([]float32, 2*width+headWidth)
	for i := range rows {
		rows[i] = float32(i)
	}
	var want headRow
	for i := range want {
		want[i] = 0.5*rows[i] - 2*rows[width+i] + 0.25*rows[2*width+i]
	}
	for _, routine := range []func(*headRow, []float32, []float32){blend, blendByRows} {
		got := headRow{1, 2, 3}
		routine(&got, weights, rows)
		assert.Equal(t, want, got)
	}
}

func TestEachStepOfAJobIsDoneOnce(t *testing.T) {
	second := new(helper)
	go second.run()
	defer second.isFinished.Store(true)
	for steps := 1; steps < 200; steps++ {
		times := make([]int, steps)
		second.share(steps, func(step, next int) {
			assert.Less(t, next, steps)
			times[step]++
		})
		assert.Equal(t, slices.Repeat([]int{1}, steps), times)
	}
}

func TestTheVersionIsThatOfTheTuning(t *testing.T) {
	assert.Equal(t, fmt.Sprintf("%.4x", sha256.Sum256([]byte(tuning))), Version)
}
