package master

import (
	"sync"

	"bbs.example/master/internal/files/cache"
	"bbs.example/master/retrieve"
)

// packBar is low, and not measured, as packs name their own near misses: the subjects that are unknown.
const packBar = 0.62

// barOf gives a tier's bar, by keywords or with its meaning.
// If it can be kept, it is made ready before any caller asks.
func (b *Board) barOf(s *snapshot, t *tier, meaning *retrieve.Meaning) func() float64 {
	measure := func() float64 { return t.index().MeasureBar(t.settled, meaning) }
	if t == &s.packs {
		return func() float64 { return packBar }
	} else if b.config.BarCache == "" || t.settled == 0 {
		return sync.OnceValue(measure)
	}
	file := b.config.BarCache + "-by-keywords"
	if meaning != nil {
		file = b.config.BarCache + "-by-meaning"
	}
	bar := sync.OnceValue(func() float64 {
		kept, _ := cache.Get(file, t.digest(), func() (float64, error) { return measure(), nil })
		return kept
	})
	b.background.Go(func() { bar() })
	return bar
}
