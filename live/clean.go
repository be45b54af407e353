package live

import (
	"html"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/html/atom"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/boardcode"
)

// The longest texts that are kept, in characters.
const (
	maxName        = 80
	maxDetail      = 40
	maxAddress     = 200
	maxDescription = 200
)

var (
	hiddenMarkup = text.Pattern(`(?is)<(?:script|style)\b.*?(?:</(?:script|style)>|$)|<!--.*?(?:-->|$)`)
	tag          = text.Pattern(`</?([a-zA-Z][a-zA-Z\d]*)(?:[\s/][^<>]*)?>`)
	// keyNames are HTML elements too, but in "Fix <Del> key" they are keys.
	keyNames = []string{"<Del>", "<Ins>", "<Menu>", "<Select>", "<Option>", "<Meta>"}
)

// clean makes a source's text plain: no HTML, escape sequences or board codes, however often it was escaped.
func clean(dirty string, length int) string {
	dirty = dirty[:min(len(dirty), 4096)]
	for before := ""; dirty != before && strings.ContainsFunc(dirty, mayBeMarkup); {
		before = dirty
		dirty = tag().ReplaceAllStringFunc(hiddenMarkup().ReplaceAllString(dirty, ""), withoutElement)
		dirty = text.Lines(boardcode.Strip(html.UnescapeString(dirty)))
	}
	return text.Limit(strings.ReplaceAll(dirty, "|", "/"), length)
}

func mayBeMarkup(r rune) bool {
	return r < ' ' || r > '~' || r == '<' || r == '&' || r == '|' || r == '@'
}

// withoutElement drops a tag that HTML has, and keeps one such as <Enter>.
func withoutElement(found string) string {
	name := strings.ToLower(tag().FindStringSubmatch(found)[1])
	switch element := atom.Lookup([]byte(name)); {
	case element == 0 && !strings.ContainsAny(found, "=/") || slices.Contains(keyNames, found):
		return found
	case element == atom.Br || element == atom.P || element == atom.Li || element == atom.Div:
		return " "
	}
	return ""
}

// cleaned returns content fit to store and show, without the items that have no name.
func (c Content) cleaned() Content {
	out := Content{Tag: c.Tag, Written: c.Written}
	for _, t := range c.Titles {
		t.Name = clean(t.Name, maxName)
		if t.Name == "" {
			continue
		}
		t.Version = clean(t.Version, maxDetail)
		t.Platform = clean(t.Platform, maxDetail)
		t.Description = clean(t.Description, maxDescription)
		// An address is not unescaped, which would turn "?a=1&copy=2" into another, and not cut, for the same reason.
		t.Address = text.Line(t.Address)
		if len(t.Address) > maxAddress || strings.ContainsAny(t.Address, `<"|`) || boardcode.In(t.Address) {
			t.Address = ""
		}
		if t.Released.Year() < 1970 {
			t.Released = time.Time{}
		}
		out.Titles = append(out.Titles, t)
	}
	cleanNotes(out.Titles)
	for _, entry := range c.Entries {
		entry = entry.cleaned()
		if entry.Text != "" {
			out.Entries = append(out.Entries, entry)
		}
	}
	for _, e := range c.Events {
		e.Name, e.Place = clean(e.Name, maxName), clean(e.Place, maxName)
		if e.Name != "" {
			out.Events = append(out.Events, e)
		}
	}
	for _, why := range c.Skipped {
		out.Skipped = append(out.Skipped, text.Limit(why, maxDescription))
	}
	return out
}
