package words

import (
	"slices"
	"strings"
	"sync"

	"bbs.example/master/data"
)

// Thesaurus finds words and phrases that mean the same. A match's Value numbers its group.
type Thesaurus struct {
	Phrases[int]
	// Vocabulary is every word of every group.
	Vocabulary Set
	// Own is the members of the groups that a board has added.
	Own [][][]Word
}

var builtIn = sync.OnceValue(func() *Thesaurus { return newThesaurus(nil) })

// NewThesaurus returns the built-in groups together with a board's own.
func NewThesaurus(own [][]string) *Thesaurus {
	if len(own) == 0 {
		return builtIn()
	}
	return newThesaurus(own)
}

func newThesaurus(own [][]string) *Thesaurus {
	groups := slices.Clone(own)
	for line := range ListLines(data.Synonyms()) {
		groups = append(groups, strings.Split(line, ","))
	}
	thesaurus := &Thesaurus{Vocabulary: make(Set, 1024), Own: make([][][]Word, len(own))}
	for number, group := range groups {
		for _, member := range group {
			list := Of(member)
			if len(list) == 0 {
				continue
			}
			thesaurus.Add(Bare(list), number)
			if number < len(own) {
				thesaurus.Own[number] = append(thesaurus.Own[number], list)
			}
			for _, word := range list {
				thesaurus.Vocabulary[word.Text] = true
			}
			if len(list) == 2 { // "log off" is also typed "logoff"
				joined := list[0].Text + list[1].Text
				thesaurus.Add([]string{Stem(joined)}, number)
				thesaurus.Vocabulary[joined] = true
			}
		}
	}
	return thesaurus
}
