package live

import (
	"bytes"
	"cmp"
	"context"
	"strings"
	"time"

	"bbs.example/master/internal/text/words"
	"bbs.example/master/knowledge"
)

// Facts is the kind of a knowledge file that the board writes itself, such as who is online.
const Facts Kind = "facts"

// usualLife is how long such a fact is told, if neither it nor its feed says.
const usualLife = 15 * time.Minute

func factsKind() kind {
	return kind{name: Facts, readRaw: readFacts, write: (*writer).boardFacts, every: time.Minute}
}

func readFacts(_ context.Context, r reader, doc document) (p page, err error) {
	if doc.body, err = r.decode(doc); err != nil {
		return page{}, err
	}
	if len(bytes.TrimSpace(doc.body)) == 0 {
		return page{}, nil
	} else if isWebPage(doc.body) {
		return page{}, errWebPage
	}
	all, err := knowledge.Parse(doc.name, doc.body, r.site.Zone)
	for _, fact := range all {
		p.Entries = append(p.Entries, entryOf(fact))
	}
	return p, err
}

func (w *writer) boardFacts(listings []listing) {
	for _, l := range listings {
		for _, entry := range l.Entries {
			d := &draft{Fact: entry.fact()}
			if d.Until.IsZero() || l.life > 0 {
				d.Until = oldest(d.Until, l.written.Add(cmp.Or(l.life, usualLife)))
			}
			d.Title = cmp.Or(d.Title, knowledge.TitleOf(&d.Fact))
			w.add(w.unique("fact:"+strings.Join(words.Bits(d.Title), "-")), d)
		}
	}
}
