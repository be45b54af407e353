package words

import (
	"slices"
	"strings"
	"sync"

	"bbs.example/master/data"
)

// Side is one side of a contrast, such as that of joining against leaving.
type Side struct{ contrast, side int }

// Opposes reports whether two sides are different ones of the same contrast.
func (s Side) Opposes(other Side) bool { return s.contrast == other.contrast && s.side != other.side }

var contrasts = sync.OnceValue(func() *Phrases[Side] {
	found, contrast := &Phrases[Side]{}, 0
	for line := range ListLines(data.Contrasts()) {
		for side, members := range strings.Split(line, "|") {
			for member := range strings.SplitSeq(members, ",") {
				found.Add(Bare(Of(member)), Side{contrast, side})
			}
		}
		contrast++
	}
	return found
})

// Sides finds the sides that a text takes. An "on" or "off" counts only where it is a switch.
func Sides(list []Word) []Match[Side] {
	return slices.DeleteFunc(contrasts().Find(nil, list), func(m Match[Side]) bool {
		return m.To-m.From == 1 && IsParticle(list[m.From].Text) && !Turns(list, m.From)
	})
}

var (
	particles   = NewSet("on off in out up down")
	turnedVerbs = StemSet("turn switch toggle flip put set shut log sign opt check back")
	determiners = NewSet("a an the my your our their his her this that these those")
)

// IsParticle reports whether a folded word can turn a verb's meaning, as "off" does that of "log".
func IsParticle(word string) bool { return particles[word] }

// Turns reports whether word i is a particle, and not a preposition: "turn colour on", but not "post on the wall".
func Turns(list []Word, i int) bool {
	if !particles[list[i].Text] {
		return false
	}
	if i+1 == len(list) || i > 0 && turnedVerbs[list[i-1].Stem] {
		return true
	}
	next := list[i+1]
	return list[i].Text == "off" || !next.Class.Telling() && !determiners[next.Text]
}

// Opposites lists the stems that mean the opposite of a word, by the dictionary and by prefix. Not all are real words.
func Opposites(word Word) []string {
	var stems []string
	for _, form := range slices.Compact([]string{word.Text, word.Stem, word.Stem + "e"}) {
		antonyms, _ := bisect(data.Antonyms(), form)
		for opposite := range strings.FieldsSeq(antonyms) {
			stems = append(stems, Stem(opposite))
		}
	}
	const shortestRoot = 3
	for _, pair := range opposedPrefixes {
		for i, prefix := range pair {
			if root, found := strings.CutPrefix(word.Text, prefix); found && len(root) >= shortestRoot {
				stems = append(stems, Stem(pair[1-i]+root))
			}
		}
	}
	return stems
}

var opposedPrefixes = [...][2]string{
	{
		"", "un",
	},
	{"", "dis"},
	{"", "non"},
	{"en", "de"},
	{"en", "dis"},
	{"up", "down"},
	{"in", "out"},
	{"im", "ex"},
	{"in", "ex"},
	{"on", "off"},
}
