package live

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"strings"
)

// jsonRelease is an item of a JSON Feed, or of the list that GitHub, GitLab, Gitea and Forgejo give.
type jsonRelease struct {
	Name, Title       string
	Tag               string `json:"tag_name"`
	PublishedAt       string `json:"published_at"`
	ReleasedAt        string `json:"released_at"`
	DatePublished     string `json:"date_published"`
	DateModified      string `json:"date_modified"`
	Body, Description string
	ContentHTML       string `json:"content_html"`
	ContentText       string `json:"content_text"`
	Draft             bool
	Upcoming          bool  `json:"upcoming_release"`
	Prerelease        *bool // GitLab and JSON Feed have no such flag
	Links             struct {
		Self string
	} `json:"_links"`
}

type jsonFeed struct {
	Version, Title string
	Next           string `json:"next_url"`
	Items          []jsonRelease
}

func (r reader) jsonReleases(doc document) (p page, err error) {
	feed, err := r.parseJSONFeed(doc)
	if err != nil {
		return page{}, err
	}
	isAnyNamed := false
	for _, item := range feed.Items {
		written := cmp.Or(item.PublishedAt, item.ReleasedAt, item.DatePublished, item.DateModified)
		projectPage, _, _ := strings.Cut(item.Links.Self, "/-/")
		project := cmp.Or(feed.Title, projectPage[strings.LastIndexByte(projectPage, '/')+1:])
		title, isPreview := r.release(cmp.Or(item.Name, item.Title), item.Tag, project, r.releaseDate(written, nil))
		title.Notes = cmp.Or(item.Body, item.Description, item.ContentHTML, item.ContentText)
		isAnyNamed = isAnyNamed || title.Name != ""
		if item.Prerelease != nil {
			isPreview = *item.Prerelease
		}
		if !item.Draft && !item.Upcoming && (!isPreview || r.spec.Prereleases) {
			p.Titles = append(p.Titles, title)
		}
	}
	if feed.Version == "" && len(feed.Items) > 0 && !isAnyNamed {
		return page{}, errors.New("it is a JSON list, but not of releases")
	}
	p.next = feed.Next
	return p, nil
}

func (r reader) parseJSONFeed(doc document) (feed jsonFeed, err error) {
	if bytes.HasPrefix(bytes.TrimSpace(doc.body), []byte("[")) {
		err = json.Unmarshal(doc.body, &feed.Items)
		feed.Title = projectIn(r.address)
	} else {
		err = json.Unmarshal(doc.body, &feed)
		if err == nil && (feed.Items == nil || !strings.Contains(feed.Version, "jsonfeed")) {
			return feed, errors.New("it is a JSON object, not a feed or a list of releases; it may be an error message")
		}
	}
	if err != nil {
		return feed, jsonError(doc.body, err)
	}
	if len(feed.Items) > maxItems {
		return feed, errTooMany
	}
	return feed, nil
}
