package live

import (
	"time"

	"bbs.example/master/facts"
)

// Entry is a fact as a source words it. Only Text is required. Its fields are as in a knowledge file.
type Entry struct {
	Title, Group, Text string
	Keys, Questions    []string
	Level              int
	Until              time.Time
	Continues          bool
}

func entryOf(fact facts.Fact) Entry {
	return Entry{
		Title: fact.Title, Group: fact.Group, Text: fact.Text, Keys: fact.Keys, Questions: fact.Questions,
		Level: fact.Level, Until: fact.Until, Continues: fact.Continues,
	}
}

// fact is kept from any model, which might obey what a source says.
func (e Entry) fact() facts.Fact {
	return facts.Fact{
		Title: e.Title, Group: e.Group, Text: e.Text, Keys: e.Keys, Questions: e.Questions,
		Level: e.Level, Until: e.Until, Continues: e.Continues, Verbatim: true,
	}
}

func (e Entry) cleaned() Entry {
	const maxText, mostNames = 4000, 100
	cleanAll := func(dirty []string) (all []string) {
		for _, each := range dirty[:min(len(dirty), mostNames)] {
			all = append(all, clean(each, maxDescription))
		}
		return all
	}
	e.Text = clean(e.Text, maxText)
	e.Title, e.Group = clean(e.Title, maxName), clean(e.Group, maxName)
	e.Keys, e.Questions = cleanAll(e.Keys), cleanAll(e.Questions)
	return e
}
