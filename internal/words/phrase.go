package words

import "slices"

// fillers may stand inside a phrase without changing it: "log me off", "change my password".
var fillers = NewSet("a an the my your our their his her its this that some any me myself it them us own")

// Phrases finds known runs of words in a text, each standing for a value.
type Phrases[V comparable] struct {
	next   map[step]int32 // a tree of stems, whose root is 0
	values [][]V          // by node, from 1
}

type step struct {
	from int32
	stem string
}

// Match is a phrase found at words[From:To].
type Match[V comparable] struct {
	From, To int
	Value    V
}

// Bare gives the stems of a phrase without its fillers. A leading one stays: "my calls" is not "calls".
func Bare(list []Word) []string {
	var stems []string
	for i, word := range list {
		if i == 0 || i == len(list)-1 || !fillers[word.Text] {
			stems = append(stems, word.Stem)
		}
	}
	return stems
}

// Add makes a run of stems stand for value.
func (p *Phrases[V]) Add(stems []string, value V) {
	if p.next == nil {
		p.next, p.values = map[step]int32{}, [][]V{nil}
	}
	var node int32
	for _, stem := range stems {
		child := p.next[step{node, stem}]
		if child == 0 {
			child, p.values = int32(len(p.values)), append(p.values, nil)
			p.next[step{node, stem}] = child
		}
		node = child
	}
	p.values[node] = append(p.values[node], value)
}

// Find appends every phrase in list to found.
func (p *Phrases[V]) Find(found []Match[V], list []Word) []Match[V] {
	for from, word := range list {
		if node := p.next[step{0, word.Stem}]; node != 0 {
			found = p.follow(found, list, from, from+1, node)
		}
	}
	return found
}

// follow appends the phrases that go through a node, which list[from:to] has led to.
func (p *Phrases[V]) follow(found []Match[V], list []Word, from, to int, node int32) []Match[V] {
	for _, value := range p.values[node] {
		found = append(found, Match[V]{from, to, value})
	}
	for at := to; at < len(list) && (at == to || fillers[list[at-1].Text]); at++ {
		stem := list[at].Stem
		if child := p.next[step{node, stem}]; child != 0 && !slices.ContainsFunc(list[to:at], func(w Word) bool { return w.Stem == stem }) {
			found = p.follow(found, list, from, at+1, child)
		}
	}
	return found
}
