package meaning

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tphakala/simd/i8"
)

func TestATileIsItsDotProducts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range []int{width, innerWidth} {
		values := make([]int8, (blockRows+tileTokens)*size)
		for i := range values {
			values[i] = int8(random.IntN(255) - 127)
		}
		weights, tokens := values[:blockRows*size], values[blockRows*size:]
		var totals []int32
		var want, fast, portable tile
		for token := range tileTokens {
			totals = append(totals, i8.Sum(tokens[token*size:][:size]))
			for i, weight := range weights {
				want[token][i/size] += int32(weight) * int32(tokens[token*size+i%size])
			}
		}
		fast.fill(weights, tokens, totals)
		portable.fillByRows(weights, tokens, tileTokens)
		assert.Equal(t, want, fast)
		assert.Equal(t, want, portable)
	}
}

func TestTheVersionIsThatOfTheTuning(t *testing.T) {
	assert.Equal(t, fmt.Sprintf("%.4x", sha256.Sum256([]byte(tuning))), Version)
}
