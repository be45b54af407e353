package live

import (
	"cmp"
	"strings"
	"time"

	"bbs.example/master/internal/text"
)

var (
	// versionInTitle splits "Moon Rover v1.2 is out" at its version.
	versionInTitle = text.Pattern(`(?i)^(?:release[ds]?:? )?(.*?)[\s:,(-]*\b(?:(?:version|release) v?(\d[\w.+-]*)|v(\d[\w.+-]*)|(\d+\.\d[\w.+-]*))`)
	prerelease     = text.Pattern(`(?i)(?:\b|\d)(?:alpha|beta|rc|pre|preview|prerelease|dev|nightly|snapshot|canary)(?:\b|\d)`)
	feedOfProject  = text.Pattern(`(?i)^(?:release notes from|releases? (?:for|of)|tags from) (?:\S+/)?(.+)`)
)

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
