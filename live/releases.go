package live

import (
	"bytes"
	"cmp"
	"encoding/json"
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
	// versionInTitle splits "Moon Rover v1.2 is out" at its version.
	versionInTitle = text.Pattern(`(?i)^(?:release[ds]?:? )?(.*?)[\s:,(-]*\b(?:(?:version|release) v?(\d[\w.+-]*)|v(\d[\w.+-]*)|(\d+\.\d[\w.+-]*))`)
	prerelease     = text.Pattern(`(?i)(?:\b|\d)(?:alpha|beta|rc|pre|preview|prerelease|dev|nightly|snapshot|canary)(?:\b|\d)`)
	feedOfProject  = text.Pattern(`(?i)^(?:release notes from|releases? (?:for|of)|tags from) (?:\S+/)?(.+)`)
	repositoryPath = text.Pattern(`/repos/[^/]+/([^/]+)/releases`)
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

// release splits a heading into name and version. Feeds do not flag previews, so those are told by their version.
func (r reader) release(heading, tag, project string, released time.Time) (title Title, preview bool) {
	if match := feedOfProject().FindStringSubmatch(project); match != nil {
		project = match[1]
	}
	heading = clean(heading, maxName)
	title = Title{Name: heading, Released: released}
	after := ""
	if match := versionInTitle().FindStringSubmatch(heading); match != nil {
		title.Name, title.Version, after = match[1], strings.TrimRight(match[2]+match[3]+match[4], ".-"), heading[len(match[0]):]
	} else if match := versionInTitle().FindStringSubmatch(tag); match != nil {
		title.Name, title.Version = "", match[2]+match[3]+match[4] // the heading is a code name, or a summary
	} else if heading == "" {
		title.Name = tag
	}
	if title.Name == "" && title.Version != "" {
		title.Name = cmp.Or(r.spec.Name, project, "Release")
	}
	nextWord, _, _ := strings.Cut(strings.TrimLeft(after, " ([-"), " ")
	return title, prerelease().MatchString(title.Version+" "+nextWord) || title.Version == "" && prerelease().MatchString(tag)
}

var (
	// zoneOffsets are the abbreviations, in hours, that gofeed would silently take for UTC.
	zoneOffsets   = map[string]float64{"AEST": 10, "AEDT": 11, "ACST": 9.5, "ACDT": 10.5, "AWST": 8, "NZST": 12, "NZDT": 13, "JST": 9, "KST": 9, "HKT": 8, "MSK": 3}
	namesOffset   = text.Pattern(`(?:\dZ|:\d\d(?:\.\d+)? ?[+-]\d\d:?\d\d|\b(?:GMT|UTC?|Z))(?:\s*\(.*\))?$`)
	ambiguousDate = text.Pattern(`^(?:0?[1-9]|1[0-2])[/.](?:0?[1-9]|1[0-2])[/.]\d{2,4}\b`)
)

// releaseDate corrects a parsed time. One with no zone, or an unknown one, keeps the date that the feed wrote.
func (r reader) releaseDate(written string, parsed *time.Time) time.Time {
	written = strings.TrimSpace(written)
	if parsed == nil || parsed.Year() < 1970 || ambiguousDate().MatchString(written) {
		return time.Time{}
	}
	if namesOffset().MatchString(written) || !strings.Contains(written, parsed.UTC().Format("15:04")) && strings.Contains(written, ":") {
		return *parsed
	}
	if hours, known := zoneOffsets[written[strings.LastIndexByte(written, ' ')+1:]]; known {
		return parsed.Add(-time.Duration(hours * float64(time.Hour)))
	}
	return inZone(parsed.UTC(), r.zone)
}

// inZone is the moment at which a zone's clocks show what wall shows.
func inZone(wall time.Time, zone *time.Location) time.Time {
	return time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), wall.Second(), 0, zone)
}

// jsonReleases reads a JSON Feed, or the list that GitHub, Gitea and Forgejo give.
func (r reader) jsonReleases(doc document) (titles []Title, next string, err error) {
	type entry struct {
		Name, Title       string
		Tag               string `json:"tag_name"`
		PublishedAt       string `json:"published_at"`
		DatePublished     string `json:"date_published"`
		DateModified      string `json:"date_modified"`
		Draft, Prerelease bool
	}
	var feed struct {
		Version, Title, Message string
		Next                    string `json:"next_url"`
		Items                   []entry
	}
	isList := bytes.HasPrefix(bytes.TrimSpace(doc.body), []byte("["))
	if isList {
		err = json.Unmarshal(doc.body, &feed.Items)
		if match := repositoryPath().FindStringSubmatch(apiAddress(r.spec)); match != nil {
			feed.Title = match[1]
		}
	} else if err = json.Unmarshal(doc.body, &feed); err == nil && (feed.Items == nil || !strings.Contains(feed.Version, "jsonfeed")) {
		return nil, "", errors.New("it is a JSON object, not a feed or a list of releases; it may be an error message")
	}
	if err != nil {
		return nil, "", fmt.Errorf("not readable as JSON: %w", err)
	}
	named := false
	for _, item := range feed.Items {
		released, _ := time.Parse(time.RFC3339, cmp.Or(item.PublishedAt, item.DatePublished, item.DateModified)) // zero if there is none
		title, preview := r.release(cmp.Or(item.Name, item.Title), item.Tag, feed.Title, released)
		if named = named || title.Name != ""; isList {
			preview = item.Prerelease
		}
		if !item.Draft && (!preview || r.spec.Prereleases) {
			titles = append(titles, title)
		}
	}
	if isList && len(feed.Items) > 0 && !named {
		return nil, "", errors.New("it is a JSON list, but not of releases")
	}
	return titles, feed.Next, nil
}
