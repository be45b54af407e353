package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"bbs.example/master/internal/text"
)

// webSource is a source on the network.
type webSource struct {
	reader
	token string
}

func (s webSource) Fetch(ctx context.Context, tag string) (Content, error) {
	address, err := url.Parse(s.address)
	if err != nil {
		return Content{}, errors.New("the URL is malformed")
	}
	site := newWebsite(address, s.token)
	defer site.close()
	content, err := s.readPages(ctx, site, tag)
	for i, why := range content.Skipped {
		content.Skipped[i] = site.secrets.Hide(why)
	}
	return content, site.withoutSecrets(err)
}

var errTooManyPages = fmt.Errorf("it has more than %d pages, which is the limit", maxPages)

// readPages holds all the pages together to the limits of one feed.
func (s webSource) readPages(ctx context.Context, site *website, tag string) (all Content, err error) {
	seen := map[string]bool{}
	for address := site.origin; address != nil && !seen[address.String()]; tag = "" {
		var content Content
		var next *url.URL
		err = errTooManyPages
		if len(seen) < maxPages {
			content, next, err = s.readPage(ctx, site, address, tag)
		}
		if err == nil && all.size()+content.size() > maxItems {
			err = errTooMany
		}
		if len(seen) > 0 && s.kind.newestFirst && isPastTheEnd(err) {
			all.Skipped = append(all.Skipped, fmt.Sprintf("the old pages after the first %d", len(seen)))
			return all, nil
		} else if err != nil {
			return Content{}, err
		}
		all.add(content)
		seen[address.String()] = true
		address = next
	}
	return all, nil
}

// isPastTheEnd tells a limit, ours or the server's, from a failure. GitHub answers 422 after the first 1,000 releases.
func isPastTheEnd(err error) bool {
	refused, isRefusal := errors.AsType[*refusal](err)
	isLimit := errors.Is(err, errTooLarge) || errors.Is(err, errTooMany) || errors.Is(err, errTooManyPages)
	return isLimit || isRefusal && refused.status == http.StatusUnprocessableEntity
}

func (s webSource) readPage(
	ctx context.Context, site *website, address *url.URL, tag string,
) (Content, *url.URL, error) {
	got, err := site.get(ctx, address, tag)
	if err != nil {
		return Content{}, nil, err
	}
	read, err := s.read(ctx, document{
		name: shortAddress(s.address), mediaType: got.header.Get("Content-Type"), body: got.body,
	})
	if err != nil {
		return Content{}, nil, err
	}
	if read.links != nil {
		content, err := s.readLinked(ctx, site, got.address, read.links)
		return content, nil, err
	}
	read.Written, _ = http.ParseTime(got.header.Get("Last-Modified")) // zero if it does not say
	read.Tag = got.header.Get("ETag") + "\n" + got.header.Get("Last-Modified")
	link := cmp.Or(read.next, nextLink(got.header))
	if link == "" {
		return read.Content, nil, nil
	}
	next, err := got.address.Parse(link)
	if err != nil {
		return Content{}, nil, errors.New("the link to the next page is malformed")
	}
	return read.Content, next, nil
}

// readLinked reads the documents of a folder's index. It gives no tag, as the index need not change when they do.
func (s webSource) readLinked(ctx context.Context, site *website, index *url.URL, links []string) (Content, error) {
	if len(links) > maxPages {
		return Content{}, errTooManyPages
	}
	var all Content
	for _, link := range links {
		address, _ := index.Parse(link) // only links that parse are listed
		got, err := site.get(ctx, address, "")
		if err != nil {
			return Content{}, fmt.Errorf("%s: %w", link, err)
		}
		read, err := s.read(
			ctx,
			document{name: address.Path, mediaType: got.header.Get("Content-Type"), body: got.body},
		)
		if err != nil {
			read.Content = Content{Skipped: []string{err.Error()}}
		}
		all.add(read.Content)
	}
	return all, nil
}

var nextPattern = text.Pattern(`<([^>]*)>[^,<]*\brel="?next\b`)

func nextLink(header http.Header) string {
	if match := nextPattern().FindStringSubmatch(strings.Join(header.Values("Link"), ",")); match != nil {
		return match[1]
	}
	return ""
}

// add takes in a further page. The tag stays the first one's.
func (c *Content) add(page Content) {
	c.Tag = cmp.Or(c.Tag, page.Tag)
	c.Titles = append(c.Titles, page.Titles...)
	c.Events = append(c.Events, page.Events...)
	c.Entries = append(c.Entries, page.Entries...)
	c.Written = oldest(c.Written, page.Written)
	c.Skipped = append(c.Skipped, page.Skipped...)
}

func (c Content) size() int { return len(c.Titles) + len(c.Events) + len(c.Entries) }
