package live

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/mmcdole/gofeed"

	"bbs.example/master/internal/text"
)

var (
	// forbiddenInXML matches control characters, raw or as references. One would fail the whole feed.
	forbiddenInXML = text.Pattern(`[\x00-\x08\x0b\x0c\x0e-\x1f]|&#0*(?:[0-8]|1[124-9]|2\d|3[01]);|&#[xX]0*(?:[0-8bBcCeEfF]|1[[:xdigit:]]);`)
	escapeInXML    = text.Pattern(`(?:\x1b|&#0*27;|&#[xX]0*1[bB];)\[[0-?]*[@-~]`)
	feedEnd        = text.Pattern(`</(?:\w+:)?(?:feed|rss|RDF)>`)
)

// xmlReleases reads RSS and Atom.
func (r reader) xmlReleases(doc document) (titles []Title, err error) {
	body := bytes.ToValidUTF8(doc.body, nil)
	if at := declaration().FindIndex(body[:min(len(body), 256)]); at != nil { // its charset has been dealt with
		body = body[at[1]:]
	}
	if bytes.Contains(body, []byte("&#")) || bytes.ContainsFunc(body, func(r rune) bool { return r < ' ' && r != '\n' && r != '\r' && r != '\t' }) {
		body = forbiddenInXML().ReplaceAll(escapeInXML().ReplaceAll(body, nil), nil)
	}
	if err := checkXML(body); err != nil {
		return nil, err
	}
	feed, err := gofeed.NewParser().Parse(bytes.NewReader(body))
	if err != nil {
		return nil, fmt.Errorf("not a readable RSS or Atom feed: %w", err)
	}
	if !feedEnd().Match(body[max(0, len(body)-4096):]) {
		return nil, errors.New("the feed is cut short")
	}
	for _, item := range feed.Items {
		released := r.releaseDate(cmp.Or(item.Published, item.Updated), cmp.Or(item.PublishedParsed, item.UpdatedParsed))
		_, tag, _ := strings.Cut(item.Link, "/releases/tag/")
		if title, preview := r.release(item.Title, tag, feed.Title, released); !preview || r.spec.Prereleases {
			titles = append(titles, title)
		}
	}
	return titles, nil
}

var (
	// zoneOffsets are the abbreviations, in hours, that gofeed would silently take for UTC.
	zoneOffsets = map[string]float64{"AEST": 10, "AEDT": 11, "ACST": 9.5, "ACDT": 10.5, "AWST": 8, "NZST": 12, "NZDT": 13, "JST": 9, "KST": 9, "HKT": 8, "MSK": 3}
	namesOffset = text.Pattern(`(?:\dZ|:\d\d(?:\.\d+)? ?[+-]\d\d:?\d\d|\b(?:GMT|UTC?|Z))(?:\s*\(.*\))?$`)
)

// releaseDate corrects a parsed time. One with no zone, or an unknown one, keeps the date that the feed wrote.
func (r reader) releaseDate(written string, parsed *time.Time) time.Time {
	written = strings.TrimSpace(written)
	if parsed == nil || text.ReadsTwoWays(written) { // gofeed would guess
		moment, _, _ := text.Date(written, r.zone) // zero if it is none
		return moment
	}
	if namesOffset().MatchString(written) || !strings.Contains(written, parsed.UTC().Format("15:04")) && strings.Contains(written, ":") {
		return *parsed
	}
	if hours, known := zoneOffsets[written[strings.LastIndexByte(written, ' ')+1:]]; known {
		return parsed.Add(-time.Duration(hours * float64(time.Hour)))
	}
	return inZone(parsed.UTC(), r.zone)
}
