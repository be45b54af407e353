package door

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestTurnsComeBackAndIdleCallersAreDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var limit rateLimit
		var waits []time.Duration
		for _, caller := range []string{"a", "a", "a", "a", "b"} {
			waits = append(waits, limit.take(caller, 2, time.Minute))
		}
		assert.Equal(t, []time.Duration{0, 0, 30 * time.Second, 30 * time.Second, 0}, waits)
		time.Sleep(61 * time.Second)
		assert.Zero(t, limit.take("a", 2, time.Minute))
		assert.Len(t, limit.buckets, 1)
	})
}
