package live

import (
	"slices"
	"strings"
	"time"

	"bbs.example/master/facts"
)

var (
	releaseKeys = []string{
		"release", "what is new", "anything new", "something new", "new release", "new version", "new game", "new title", "new stuff",
		"latest release", "latest version", "latest game", "latest title", "latest update", "what is latest", "newest game", "newest version",
		"newest title", "recent release", "recent update", "any updates", "come out", "changelog",
	}
	catalogKeys = []string{"catalog", "catalogue", "all titles", "what titles", "which titles", "list of titles"}
	// titleExamples make these words count as the fact's own, though a title must be named to find it.
	titleExamples = []string{"latest version", "current version", "release date"}
)

// releases writes the summary of the newest release of each project.
func (w *writer) releases(listings []listing) {
	listings, asOf := ofKind(listings, Releases)
	if len(listings) == 0 {
		return
	}
	d := draft{facts.Fact{Title: "Latest releases", Keys: releaseKeys, KeysOnly: true}, asOf}
	var all []Title
	for _, l := range listings {
		all = append(all, l.Titles...)
	}
	slices.SortStableFunc(all, func(a, b Title) int { return b.Released.Compare(a.Released) })
	var items, named []string
	for _, t := range all {
		if len(items) == maxListed {
			break
		}
		if slices.Contains(named, strings.ToLower(t.Name)) {
			continue
		}
		item := strings.TrimSpace(d.name(t.Name) + " " + t.Version)
		if !t.Released.IsZero() {
			item += " (" + w.date(t.Released) + ")"
		}
		items, named = append(items, item), append(named, strings.ToLower(t.Name))
	}
	if d.Text = "The latest releases: " + listed(items, 0); len(items) == 0 {
		d.Text = "There are no releases yet."
	}
	d.Text += w.caveat(Releases)
	w.add("releases", &d)
}

// work is all that the feeds say of one title.
type work struct {
	release  *Title   // the newest
	editions []*Title // from catalogs
	asOf     time.Time
}

// titles writes one fact for each title, from its releases and catalog entries together.
func (w *writer) titles(listings []listing) {
	var order []string
	works := map[string]*work{}
	for _, l := range listings {
		for i := range l.Titles {
			t := &l.Titles[i]
			key := strings.ToLower(t.Name)
			known := works[key]
			if known == nil {
				known = &work{}
				works[key], order = known, append(order, key)
			}
			known.asOf = oldest(known.asOf, l.asOf)
			if l.kind == Catalog {
				known.editions = append(known.editions, t)
			} else if known.release == nil || t.Released.After(known.release.Released) {
				known.release = t
			}
		}
	}
	w.facts = slices.Grow(w.facts, len(order))
	for _, key := range order {
		w.title(key, works[key])
	}
}

func (w *writer) title(key string, known *work) {
	first := known.release
	if first == nil {
		first = known.editions[0]
	}
	d := draft{facts.Fact{Title: first.Name, Keys: keysOf(first.Name), KeysOnly: true, Item: true}, known.asOf}
	name := d.name(first.Name)
	var sentences []string
	if r := known.release; r != nil {
		sentences = append(sentences, w.releaseSentence(name, r))
		name = "It"
	}
	for _, edition := range known.editions[:min(len(known.editions), maxListed)] {
		if known.release == nil || edition.Platform+edition.Address != "" || edition.Version != known.release.Version {
			sentences = append(sentences, d.editionSentence(name, edition))
			name = "It"
		}
		if edition.Description != "" && d.KeysOnly { // a file is looked for by what it is, as well as by name
			base, _, _ := strings.Cut(edition.Name, ".")
			d.Keys, d.KeysOnly, d.Verbatim = append(d.Keys, base), false, true
			sentences = append(sentences, `Its description: "`+edition.Description+`"`)
		}
	}
	if d.Text = strings.Join(sentences, " "); d.KeysOnly {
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

func (d *draft) editionSentence(name string, edition *Title) string {
	sentence := name + " is in the catalog"
	if edition.Platform != "" {
		sentence += " for " + d.name(edition.Platform)
	}
	if edition.Version != "" {
		d.Verbatim = d.Verbatim || readsAsSentence(edition.Version)
		sentence += " at version " + edition.Version
	}
	if edition.Address != "" {
		d.Verbatim = d.Verbatim || strings.Contains(edition.Address, " ")
		sentence += "; get it at " + edition.Address
	}
	return sentence + "."
}
