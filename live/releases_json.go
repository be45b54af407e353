package live

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"bbs.example/master/internal/text"
)

var repositoryPath = text.Pattern(`/repos/[^/]+/([^/]+)/releases`)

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
		return nil, "", jsonError(doc.body, err)
	}
	if len(feed.Items) > maxItems {
		return nil, "", errTooMany
	}
	named := false
	for _, item := range feed.Items {
		released, _, _ := text.Date(cmp.Or(item.PublishedAt, item.DatePublished, item.DateModified), r.zone) // zero if there is none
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
