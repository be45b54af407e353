package words

import "slices"

// fillers may stand inside a phrase without changing it: "log me off", "change my password".
var fillers = NewSet("a an the my your our their his her its this that some any me myself it them us own")

// Phrases finds known runs of words in a text, each standing for a value.
type Phrases[V comparable] struct {
	// A tree of stems. Its first level has a map of its own, which is quicker, as nearly every search ends there.
	first map[string]*node[V]
	next  map[step[V]]*node[V]
}

type node[V comparable] struct {
	values []V
	goesOn bool
}

type step[V comparable] struct {
	from *node[V]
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
	if p.first == nil {
		p.first, p.next = map[string]*node[V]{}, map[step[V]]*node[V]{}
	}
	at := nodeIn(p.first, stems[0])
	for _, stem := range stems[1:] {
		at.goesOn = true
		at = nodeIn(p.next, step[V]{at, stem})
	}
	at.values = append(at.values, value)
}

func nodeIn[K, V comparable](nodes map[K]*node[V], key K) *node[V] {
	found := nodes[key]
	if found == nil {
		found = &node[V]{}
		nodes[key] = found
	}
	return found
}

// Find appends every phrase in list to found.
func (p *Phrases[V]) Find(found []Match[V], list []Word) []Match[V] {
	for from, word := range list {
		if at := p.first[word.Stem]; at != nil {
			found = p.follow(found, list, from, from+1, at)
		}
	}
	return found
}

// follow appends the phrases that go through a node, which list[from:to] has led to.
func (p *Phrases[V]) follow(found []Match[V], list []Word, from, to int, at *node[V]) []Match[V] {
	for _, value := range at.values {
		found = append(found, Match[V]{from, to, value})
	}
	for i := to; at.goesOn && i < len(list) && (i == to || fillers[list[i-1].Text]); i++ {
		stem := list[i].Stem
		if next := p.next[step[V]{at, stem}]; next != nil &&
			!slices.ContainsFunc(list[to:i], func(w Word) bool { return w.Stem == stem }) {
			found = p.follow(found, list, from, i+1, next)
		}
	}
	return found
}
