package words

// fillers may stand inside a phrase without changing it: "log me off", "change my password".
var fillers = NewSet("a an the my your our their his her its this that some any me myself it them us own")

// Phrases finds known runs of words in a text, each standing for a value.
type Phrases[V comparable] struct {
	byFirst map[string][]phrase[V]
}

type phrase[V comparable] struct {
	rest  []string // the stems after the first
	value V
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
	if p.byFirst == nil {
		p.byFirst = map[string][]phrase[V]{}
	}
	p.byFirst[stems[0]] = append(p.byFirst[stems[0]], phrase[V]{stems[1:], value})
}

// Find appends every phrase in list to found.
func (p *Phrases[V]) Find(found []Match[V], list []Word) []Match[V] {
	for from, word := range list {
		for _, candidate := range p.byFirst[word.Stem] {
			if to, ok := follow(list, from+1, candidate.rest); ok {
				found = append(found, Match[V]{from, to, candidate.value})
			}
		}
	}
	return found
}

func follow(list []Word, at int, stems []string) (end int, ok bool) {
	for _, stem := range stems {
		for at < len(list) && list[at].Stem != stem && fillers[list[at].Text] {
			at++
		}
		if at == len(list) || list[at].Stem != stem {
			return 0, false
		}
		at++
	}
	return at, true
}
