package live

import (
	"slices"
	"strings"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

var eventExamples = []string{"next date", "start time", "take place"}

// begun is when an event stops being one to come. An all-day event is to come through its first day.
func (e Event) begun() time.Time {
	if e.AllDay {
		return e.Start.AddDate(0, 0, 1)
	}
	return e.Start
}

func (e Event) over() time.Time {
	if e.End.After(e.begun()) {
		return e.End
	}
	return e.begun()
}

// events writes the summary of coming events, and a fact for each that is not over.
func (w *writer) events(listings []listing) {
	summary := w.summary(Events, listings)
	var all []Event
	for _, l := range listings {
		all = append(all, l.Events...)
	}
	for i := range all {
		all[i].Start = all[i].Start.In(w.zone) // a stored time has lost its zone's rules
	}
	all = slices.DeleteFunc(all, func(e Event) bool { return !e.over().After(w.now) })
	slices.SortStableFunc(all, func(a, b Event) int { return a.Start.Compare(b.Start) })
	var order, items []string
	series, coming := map[string][]Event{}, map[string]bool{}
	for _, event := range all {
		key := strings.ToLower(event.Name)
		if series[key] == nil {
			order = append(order, key)
		}
		series[key] = append(series[key], event)
		w.changesAt(event.begun())
		w.changesAt(event.over())
		if event.begun().After(w.now) && !coming[key] {
			coming[key] = true
			if len(items) < maxListed {
				items = append(items, summary.cite(event.Name)+" on "+w.when(event))
			}
		}
	}
	summary.Text = "Coming up: " + listed(items, len(coming))
	if len(items) == 0 {
		summary.Text = "No events are coming up."
	}
	summary.Text += w.caveat(Events)
	w.add(summary.ID, summary)
	for _, key := range order {
		w.event(key, series[key], summary.asOf)
	}
}

func (w *writer) event(key string, occurrences []Event, asOf time.Time) {
	next := occurrences[0]
	d := draft{
		facts.Fact{
			Title: next.Name, Keys: slices.Concat(keysOf(next.Name), shortNames(next.Name)),
			Questions: eventExamples, KeysOnly: true, Item: true,
		},
		asOf,
	}
	d.Text = d.cite(next.Name) + " is on " + w.when(next)
	if !next.begun().After(w.now) {
		d.Text = d.cite(next.Name) + " is under way; it began on " + w.when(next)
	}
	if lastDay := w.date(next.over().Add(-time.Second)); lastDay > w.date(next.Start) {
		d.Text += " and runs until " + lastDay
	}
	d.Text += "."
	if next.Place != "" {
		d.Text += " The place is " + d.cite(next.Place) + "."
	}
	if later := slices.IndexFunc(occurrences, func(e Event) bool { return e.Start.After(next.Start) }); later > 0 {
		d.Text += " The one after that is on " + w.when(occurrences[later]) + "."
	}
	w.add("event:"+key, &d)
}

// shortNames are keys for the words that callers know an event by: the regatta of Summer Regatta.
// An everyday word, or one of any board's, needs more of the question: "how do I chat?" is not about Retro Chat.
func shortNames(name string) (keys []string) {
	all := words.Of(name)
	for i, word := range all {
		entry := words.Lookup(word.Text)
		switch {
		case len(all) == 1 || word.Class != words.Content || !entry.Part.NamesThing() ||
			strings.ContainsAny(word.Text, "0123456789"):
		case entry.Rarity > 2 && !words.NewThesaurus(nil).Vocabulary[word.Text]:
			keys = append(keys, word.Text)
		case entry.Rarity > 1 || i == len(all)-1:
			keys = append(keys, "when is "+word.Text, "when does "+word.Text, "time is "+word.Text, "next "+word.Text)
		}
	}
	return keys
}

func (w *writer) when(event Event) string {
	if event.AllDay {
		return w.date(event.Start)
	}
	return event.Start.Format(dateLayout + " at 15:04 MST")
}
