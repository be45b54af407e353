package live

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/mmcdole/gofeed"

	"bbs.example/master/internal/text"
)

var (
	// forbiddenInXML matches control characters, raw or as references. One would fail the whole feed.
	forbiddenInXML = text.Pattern(
		`[\x00-\x08\x0b\x0c\x0e-\x1f]|&#0*(?:[0-8]|1[124-9]|2\d|3[01]);|&#[xX]0*(?:[0-8bBcCeEfF]|1[[:xdigit:]]);`,
	)
	escapeInXML = text.Pattern(`(?:\x1b|&#0*27;|&#[xX]0*1[bB];)\[[0-?]*[@-~]`)
	feedEnd     = text.Pattern(`</(?:\w+:)?(?:feed|rss|RDF)>`)
)

// xmlReleases reads RSS and Atom.
func (r reader) xmlReleases(doc document) (titles []Title, err error) {
	body := bytes.ToValidUTF8(doc.body, nil)
	if at := declaration().FindIndex(body[:min(len(body), 256)]); at != nil { // its charset has been dealt with
		body = body[at[1]:]
	}
	if bytes.Contains(body, []byte("&#")) ||
		bytes.ContainsFunc(body, func(r rune) bool { return r < ' ' && r != '\n' && r != '\r' && r != '\t' }) {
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
	return r.feedReleases(feed), nil
}

func (r reader) feedReleases(feed *gofeed.Feed) (titles []Title) {
	var files []Title
	for _, item := range feed.Items {
		released := r.releaseDate(
			cmp.Or(item.Published, item.Updated), cmp.Or(item.PublishedParsed, item.UpdatedParsed),
		)
		if strings.HasPrefix(item.Title, "/") && strings.Contains(item.Link, "/files/") {
			files = append(files, Title{Name: item.Title, Released: released})
			continue
		}
		_, tag, _ := strings.Cut(strings.Replace(item.Link, "/-/releases/", "/releases/tag/", 1), "/releases/tag/")
		if title, isPreview := r.release(item.Title, tag, feed.Title, released); !isPreview || r.spec.Prereleases {
			title.Notes = cmp.Or(item.Content, item.Description)
			titles = append(titles, title)
		}
	}
	return append(titles, r.fileReleases(files, feed.Title)...)
}
