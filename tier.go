package master

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/retrieve"
)

// tier is facts that are searched together: the board's own, or those of its packs.
// Each has its own index and bar, so that a pack sways no score of the sysop's.
type tier struct {
	facts   []facts.Fact
	settled int           // the first so many seldom change, and are read for their meaning
	digest  func() []byte // of the settled facts
	index   func() *retrieve.Index
	// keywordBar and meaning are of the settled facts, and outlast a change of the others.
	keywordBar func() float64
	meaning    func() *meant // gives nil until the facts have been read, and with no meaning model
}

func newTier(all []facts.Fact, settled int, synonyms [][]string, cacheFile string) tier {
	if settled == 0 {
		cacheFile = ""
	}
	digest := sync.OnceValue(func() []byte { return digestOf(all[:settled], synonyms) })
	index := sync.OnceValue(func() *retrieve.Index {
		if cacheFile == "" {
			return retrieve.New(all, synonyms)
		}
		return retrieve.NewCached(all, synonyms, retrieve.Cache{File: cacheFile, Facts: settled, Digest: digest()})
	})
	return tier{facts: all, settled: settled, digest: digest, index: index}
}

// digestOf covers all that an index and a bar depend on.
func digestOf(settled []facts.Fact, synonyms [][]string) []byte {
	sum := sha256.New()
	fmt.Fprintf(sum, "%q", synonyms)
	var line []byte
	for i := range settled {
		fact := &settled[i]
		line = strconv.AppendInt(line[:0], int64(fact.Level), 10)
		line = strconv.AppendBool(strconv.AppendBool(line, fact.Until.IsZero()), fact.Item)
		for _, texts := range [][]string{{fact.Title, fact.Text}, fact.Keys, fact.Questions} {
			for _, each := range texts {
				line = append(append(line, each...), 0)
			}
			line = append(line, '\n')
		}
		sum.Write(line)
	}
	return sum.Sum(nil)
}

func (t *tier) query(question string, level int) retrieve.Query {
	query := retrieve.Query{Text: question, Level: level, Now: time.Now()}
	ready := t.meaning()
	if ready != nil {
		query.Meaning = ready.vectors
	}
	query.Bar = func(withMeaning bool) float64 {
		if withMeaning {
			return ready.bar()
		}
		return t.keywordBar()
	}
	return query
}

func (t *tier) search(question string, level int) retrieve.Result {
	if len(t.facts) == 0 {
		return retrieve.Result{}
	}
	return t.index().Search(t.query(question, level))
}

// nearest lists the facts that share most with a question by keywords, and that have something to tell.
func (t *tier) nearest(question string, level, most int) (nearest []*facts.Fact) {
	if len(t.facts) == 0 {
		return nil
	}
	for _, fact := range t.index().Nearest(t.query(question, level), most) {
		if !fact.Unknown {
			nearest = append(nearest, fact)
		}
	}
	return nearest
}

// after is the fact that goes on from one, or nil.
func (t *tier) after(fact *facts.Fact, level int) *facts.Fact {
	for i := 1; i < len(t.facts); i++ {
		if next := &t.facts[i]; next.Continues && t.facts[i-1].ID == fact.ID && next.Holds(level, time.Now()) {
			return next
		}
	}
	return nil
}

// nearest lists up to so many facts of each tier, the board's own first.
func (s *snapshot) nearest(question string, level, most int) []*facts.Fact {
	return slices.Concat(s.own.nearest(question, level, most), s.packs.nearest(question, level, most))
}

func (s *snapshot) tierOf(fact *facts.Fact) *tier {
	if fact.Pack {
		return &s.packs
	}
	return &s.own
}
