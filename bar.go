package master

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"bbs.example/master/internal/files"
	"bbs.example/master/retrieve"
)

// keptBars is the file at Config.BarCache. A bar that is 0 has not been measured.
type keptBars struct {
	Of       string  `json:"of"` // a hash of all that they depend on
	Keywords float64 `json:"keywords"`
	Meaning  float64 `json:"meaning"`
}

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
	bar := sync.OnceValue(func() float64 {
		return b.keptBar(fmt.Sprintf("%s %x", retrieve.BarVersion(), t.digest()), meaning != nil, measure)
	})
	b.background.Go(func() { bar() })
	return bar
}

func (b *Board) keptBar(hash string, withMeaning bool, measure func() float64) float64 {
	b.keepingBars.Lock()
	defer b.keepingBars.Unlock()
	var kept keptBars
	content, _ := os.ReadFile(b.config.BarCache) // what cannot be read is measured again
	if json.Unmarshal(content, &kept) != nil || kept.Of != hash {
		kept = keptBars{Of: hash}
	}
	bar := &kept.Keywords
	if withMeaning {
		bar = &kept.Meaning
	}
	if *bar == 0 {
		*bar = measure()
		if err := kept.save(b.config.BarCache); err != nil {
			b.log.Debug("the board's bar is measured at each start", "cause", err)
		}
	}
	return *bar
}

func (k keptBars) save(path string) error {
	if err := files.MakeFolder(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	content, _ := json.Marshal(k)              // a string and two numbers
	return files.Replace(path, content, 0o644) // its folder says who may read it
}
