package limit

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestTurnsComeBackAndIdleCallersAreDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		turns := PerMinute(2)
		assert.Equal(t, []time.Duration{0, 0, 30 * time.Second, 30 * time.Second, 0},
			[]time.Duration{turns.Take("a"), turns.Take("a"), turns.Take("a"), turns.Take("a"), turns.Take("b")})
		time.Sleep(61 * time.Second)
		assert.Zero(t, turns.Take("a"))
		assert.Len(t, turns.buckets, 1)
	})
}
