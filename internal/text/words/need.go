package words

import (
	"slices"
	"strings"
	"sync"

	"bbs.example/master/data"
)

// Needs is a set of things that a question can want to know about its topic.
type Needs uint8

// The needs.
const (
	Price Needs = 1 << iota
	Time
	Amount
	Person
	Cause
	Place
	Way
	Meaning
)

var needPhrases = sync.OnceValue(func() *Phrases[Needs] {
	named := map[string]Needs{
		"price": Price, "time": Time, "amount": Amount, "person": Person, "cause": Cause, "place": Place,
		"way": Way, "meaning": Meaning,
	}
	found := &Phrases[Needs]{}
	for line := range ListLines(data.Needs()) {
		name, phrases, _ := strings.Cut(line, ":")
		for phrase := range strings.SplitSeq(phrases, ",") {
			found.Add(Bare(Of(phrase)), named[name])
		}
	}
	return found
})

// joiners ask only where a question begins. Elsewhere they join clauses: "it fails when I upload".
var joiners = NewSet("when who where")

// NeedsOf reads what a clause asks for.
// The longest phrase counts: "how much is" asks a price, and "how much" an amount.
func NeedsOf(clause []Word) (needs Needs) {
	matches := needPhrases().Find(nil, clause)
	for _, m := range matches {
		longer := slices.ContainsFunc(matches, func(other Match[Needs]) bool {
			return other.From == m.From && other.To > m.To
		})
		joins := joiners[clause[m.From].Text] && m.From > 0 && clause[m.From-1].Class.Telling() && m.To < len(clause) &&
			!IsAuxiliary(clause[m.To].Text)
		if !longer && !joins {
			needs |= m.Value
		}
	}
	return needs
}
