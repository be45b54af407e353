// Package limit bounds how often each caller may do something.
package limit

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Callers allows each caller a number of turns a minute, all at once if they like. A nil one allows everything.
type Callers struct {
	perMinute int

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time
}

// PerMinute returns a limit of n turns a minute, or none for 0.
func PerMinute(n int) *Callers {
	if n <= 0 {
		return nil
	}
	return &Callers{perMinute: n, buckets: map[string]*rate.Limiter{}}
}

// Take uses one of a caller's turns, or says how long it is until the next.
func (c *Callers) Take(caller string) (wait time.Duration) {
	if c == nil {
		return 0
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	if now.Sub(c.swept) > time.Minute { // a full bucket is the same as none, so callers who have left cost nothing
		c.swept = now
		maps.DeleteFunc(c.buckets, func(_ string, bucket *rate.Limiter) bool { return bucket.TokensAt(now) >= float64(c.perMinute) })
	}
	bucket := c.buckets[caller]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Limit(c.perMinute)/60, c.perMinute)
		c.buckets[caller] = bucket
	}
	turn := bucket.ReserveN(now, 1)
	if wait = turn.DelayFrom(now); wait > 0 {
		turn.CancelAt(now)
	}
	return wait
}
