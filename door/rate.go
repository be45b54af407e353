package door

import (
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// rateLimit allows each caller a number of turns in some time, all at once if they like.
type rateLimit struct {
	mu      sync.Mutex
	most    int
	buckets map[string]*rate.Limiter
	swept   time.Time
}

func (r *rateLimit) knows(caller string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.buckets[caller] != nil
}

// take uses one of a caller's turns, or says how long it is until the next.
func (r *rateLimit) take(caller string, most int, within time.Duration) (wait time.Duration) {
	if most <= 0 {
		return 0
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if most != r.most {
		r.most, r.buckets = most, map[string]*rate.Limiter{}
	}
	now := time.Now()
	r.sweep(now)
	bucket := r.buckets[caller]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Limit(float64(most)/within.Seconds()), most)
		r.buckets[caller] = bucket
	}
	turn := bucket.ReserveN(now, 1)
	wait = turn.DelayFrom(now)
	if wait > 0 {
		turn.CancelAt(now)
	}
	return wait
}

// sweep drops full buckets, which are the same as none, so that callers who have left cost nothing.
func (r *rateLimit) sweep(now time.Time) {
	if now.Sub(r.swept) < time.Minute {
		return
	}
	r.swept = now
	maps.DeleteFunc(r.buckets, func(_ string, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(r.most) })
}

// Admit counts a question against a caller's rate, or says how long it is until they may ask the next.
// A Conversation does this itself.
func (d *Door) Admit(caller Caller) (wait time.Duration) {
	return d.rate.take(caller.completed().Key, d.Settings().Callers.Rate, time.Minute)
}

// recallRate counts what a caller asked in the last minute, as coming back to a door starts a new process.
func (d *Door) recallRate(ctx context.Context, caller Caller) {
	isLimited := d.Settings().Callers.Rate > 0
	if !isLimited || !d.keepsRecords() || caller.identity() == (Identity{}) || d.rate.knows(caller.Key) {
		return
	}
	noWait, stop := context.WithTimeout(ctx, 0)
	defer stop()
	// The records report their own failures.
	asked, _ := d.config.Records.CountQuestions(noWait, caller.identity(), time.Now().Add(-time.Minute))
	for range asked {
		d.Admit(caller)
	}
}
