package network

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestANetworkLearnsWhatNoLineDividesAndSurvivesItsFile(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var samples []Sample
	for range 2000 {
		a := random.Float32()
		b := 100 * random.Float32()
		noise := random.Float32()
		samples = append(samples, Sample{[]float32{a, b, noise}, a > 0.5 != (b > 50), 1})
	}
	written := Write(Train(samples, 1, 6))
	var n Network
	require.NoError(t, Read(written, &n))
	assert.Greater(t, Probability(n.Odds([]float32{0.9, 10, 0.5})), 0.9)
	assert.Less(t, Probability(n.Odds([]float32{0.9, 90, 0.5})), 0.1)

	effects := n.Effects([]float32{0.9, 10, 0.9})
	assert.Greater(t, effects[0], 1.0)
	assert.Less(t, effects[2], effects[0]/4)

	assert.Error(t, Read(written[:len(written)-1], &n))
	assert.Error(t, Read(append(written, 0), &n))
}
