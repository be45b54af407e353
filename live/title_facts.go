package live

import (
	"slices"
	"strings"
	"time"

	"bbs.example/master/facts"
)

// titleExamples make these words count as the fact's own, though a title must be named to find it.
var titleExamples = []string{"latest version", "current version", "release date"}

// work is all that the feeds say of one title.
type work struct {
	release *Title   // the latest
	entries []*Title // from catalogs
	asOf    time.Time
}

// titles writes one fact for each title, from its releases and catalog entries together.
func (w *writer) titles(listings []listing) {
	var order []string
	works := map[string]*work{}
	workOf := func(name string, asOf time.Time) *work {
		key := strings.ToLower(name)
		if works[key] == nil {
			works[key] = &work{}
			order = append(order, key)
		}
		works[key].asOf = oldest(works[key].asOf, asOf)
		return works[key]
	}
	releases := ofKind(listings, Releases)
	for _, latest := range w.latestReleases(releases) {
		workOf(latest.Name, asOf(releases)).release = latest
	}
	for _, l := range ofKind(listings, Catalog) {
		for i := range l.Titles {
			known := workOf(l.Titles[i].Name, l.asOf)
			known.entries = append(known.entries, &l.Titles[i])
		}
	}
	w.facts = slices.Grow(w.facts, len(order))
	noted := w.notedReleases(releases)
	for _, key := range order {
		known := works[key]
		w.title(key, known)
		if known.release != nil {
			w.notes(known.release, true, known)
		}
		for _, release := range noted[key] {
			if release != known.release {
				w.notes(release, false, known)
			}
		}
	}
}

func (w *writer) title(key string, known *work) {
	first := known.release
	if first == nil {
		first = known.entries[0]
	}
	d := draft{facts.Fact{Title: first.Name, Keys: keysOf(first.Name), KeysOnly: true, Item: true}, known.asOf}
	name := d.cite(first.Name)
	var sentences []string
	if r := known.release; r != nil {
		sentences = append(sentences, w.releaseSentence(name, r))
		name = "It"
	}
	for _, entry := range known.entries[:min(len(known.entries), maxListed)] {
		if known.release == nil || entry.Platform+entry.Address != "" || entry.Version != known.release.Version {
			sentences = append(sentences, d.entrySentence(name, entry))
			name = "It"
		}
		if entry.Description != "" && d.KeysOnly { // a file is looked for by what it is, as well as by name
			base, _, _ := strings.Cut(entry.Name, ".")
			d.Keys = append(d.Keys, base)
			d.KeysOnly = false
			d.Verbatim = true
			sentences = append(sentences, `Its description: "`+entry.Description+`"`)
		}
	}
	d.Text = strings.Join(sentences, " ")
	if d.KeysOnly {
		d.Questions = titleExamples
	}
	w.add("title:"+key, &d)
}

func (w *writer) releaseSentence(name string, r *Title) string {
	switch {
	case r.Version != "" && !r.Released.IsZero():
		return name + " is at version " + r.Version + ", released on " + w.date(r.Released) + "."
	case r.Version != "":
		return name + " is at version " + r.Version + "."
	case !r.Released.IsZero():
		return name + " came out on " + w.date(r.Released) + "."
	}
	return name + " has been released."
}

func (d *draft) entrySentence(name string, entry *Title) string {
	sentence := name + " is in the catalog"
	if entry.Platform != "" {
		sentence += " for " + d.cite(entry.Platform)
	}
	if entry.Version != "" {
		d.Verbatim = d.Verbatim || readsAsSentence(entry.Version)
		sentence += " at version " + entry.Version
	}
	if entry.Address != "" {
		d.Verbatim = d.Verbatim || strings.Contains(entry.Address, " ")
		sentence += "; get it at " + entry.Address
	}
	return sentence + "."
}
