package live

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"bbs.example/master/internal/text"
	written "bbs.example/master/internal/text/document"
	"bbs.example/master/internal/text/words"
)

// Bulletins is the kind of a folder or address of bulletins and pages. They are read as import reads them.
const Bulletins Kind = "bulletins"

func bulletinsKind() kind {
	return kind{name: Bulletins, readRaw: readBulletin, write: (*writer).bulletins, among: written.Among}
}

func readBulletin(_ context.Context, r reader, doc document) (p page, err error) {
	if len(doc.body) > written.MaxSize {
		return page{}, fmt.Errorf("it is larger than %d MiB, which is the limit", written.MaxSize>>20)
	}
	p.links = linksOfIndex(doc)
	if p.links != nil {
		return p, nil
	}
	setting := written.Setting{Board: r.site.Name, Sysop: r.site.Sysop}
	if charset := r.charsetOf(doc); charset != "" {
		if setting.Charset, err = text.Charset(charset); err != nil {
			return page{}, err
		}
	}
	name := path.Base(doc.name)
	if strings.Contains(doc.mediaType, "html") && written.Among([]string{name}) == nil {
		name += ".html"
	}
	read, err := written.Read(name, doc.body, setting)
	if errors.Is(err, written.ErrNothing) { // a bulletin that was emptied has no facts any more
		p.Skipped = []string{err.Error()}
		return p, nil
	}
	if read.Unresolved != nil {
		p.Skipped = []string{name + ": the sentences with " + strings.Join(read.Unresolved, ", ")}
	}
	for _, entry := range read.Entries {
		if !entry.Idle {
			p.Entries = append(p.Entries, entryOf(entry.Fact))
		}
	}
	return p, err
}

var (
	indexTitle = text.Pattern(`(?i)<title>\s*(?:index of|directory listing)|\A(?:<[^>]*>\s*){0,4}<pre>\s*<a href`)
	linkTarget = text.Pattern(`(?i)<a\s[^<>]*?href=["']?(?:\./)?([^"'\s<>/?#:]+)["'\s>]`)
)

// linksOfIndex gives the documents of a web server's listing of a folder, and nil for any other page.
func linksOfIndex(doc document) []string {
	if doc.mediaType == "" || !indexTitle().Match(doc.body) {
		return nil
	}
	var names []string
	for _, found := range linkTarget().FindAllSubmatch(doc.body, -1) {
		if _, err := url.Parse(string(found[1])); err == nil {
			names = append(names, string(found[1]))
		}
	}
	return append([]string{}, written.Among(slices.Compact(names))...)
}

func (w *writer) bulletins(listings []listing) {
	for _, l := range listings {
		for _, entry := range l.Entries {
			d := &draft{entry.fact(), l.asOf}
			d.Lasting = true
			w.add(w.unique("bulletin:"+strings.Join(words.Bits(entry.Title), "-")), d)
		}
	}
}
