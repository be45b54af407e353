package live

import (
	"cmp"
	"context"
	"strings"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
)

// Releases is the kind of a project's feed of releases.
const Releases Kind = "releases"

func releasesKind() kind {
	return kind{
		name:  Releases,
		read:  readReleases,
		write: (*writer).releases,
		summary: facts.Fact{
			ID:    "releases",
			Title: "Latest releases",
			Keys: []string{
				"release", "what is new", "anything new", "something new", "new release", "new version", "new game",
				"new title", "new stuff", "latest release", "latest version", "latest game", "latest title",
				"latest update", "what is latest", "newest game", "newest version", "newest title", "recent release",
				"recent update", "any updates", "come out", "changelog",
			},
		},
		unknown:     "The latest releases are not known yet, as their feed has not been read. Please ask again later.",
		address:     releasesAddress,
		newestFirst: true,
	}
}

func readReleases(_ context.Context, r reader, doc document) (page, error) {
	if doc.format == formatJSON {
		return r.jsonReleases(doc)
	}
	titles, err := r.xmlReleases(doc)
	return page{Content: Content{Titles: titles}}, err
}

// kindOfRelease is what headings say besides the project's name.
const kindOfRelease = `(?:(?:new|stable|final|security|maintenance|bug-?fix|patch|lts) )?` +
	`(?:release[ds]?|hotfix|backport|announcing)`

var (
	// versionInTitle splits "Moon Rover v1.2 is out" at its version.
	versionInTitle = text.Pattern(`(?i)^(?:` + kindOfRelease + `:? )?(.*?)(?: ` + kindOfRelease + `)?[\s:,(-]*\b` +
		`(?:(?:version|release) v?(\d[\w.+-]*)|v(\d[\w.+-]*)|(\d+\.\d[\w.+-]*))`)
	prerelease = text.Pattern(
		`(?i)(?:\b|\d|_)(?:alpha|beta|rc|pre|preview|prerelease|dev|nightly|snapshot|canary)(?:\b|\d|_)|\d(?:[ab]` +
			`|[.-]m)\d`,
	)
	nameAndMajor  = text.Pattern(`^(.*\pL)(\d+\.)$`)
	leadingDate   = text.Pattern(`^\d{4}-\d\d-\d\d\b[\s,:-]*`)
	underscored   = text.Pattern(`(\d)_(\d)`)
	feedOfProject = text.Pattern(
		`(?i)^(?:(?:release notes from|releases? (?:for|of)|tags from) (?:\S+/)?(.+)|(.+) releases)$`,
	)
)

// splitAtVersion has no version, and the whole text for a name, if it finds none.
func splitAtVersion(heading string) (name, version, after string) {
	for underscored().MatchString(heading) { // as in curl-8_10_0
		heading = underscored().ReplaceAllString(heading, "$1.$2")
	}
	match := versionInTitle().FindStringSubmatch(heading)
	if match == nil {
		return heading, "", ""
	}
	name, version = match[1], strings.TrimRight(match[2]+match[3]+match[4], ".-")
	if joined := nameAndMajor().FindStringSubmatch(name); joined != nil { // as in go1.23.4
		name, version = joined[1], joined[2]+version
	}
	return leadingDate().ReplaceAllString(name, ""), version, heading[len(match[0]):]
}

func (r reader) projectName(feedTitle string) string {
	if match := feedOfProject().FindStringSubmatch(feedTitle); match != nil {
		feedTitle = match[1] + match[2]
	}
	return cmp.Or(r.spec.Name, feedTitle, "Release")
}

// release splits a heading into name and version. Feeds do not flag previews, so those are told by their version.
func (r reader) release(heading, tag, feedTitle string, released time.Time) (title Title, preview bool) {
	name, version, after := splitAtVersion(clean(heading, maxName))
	_, tagged, _ := splitAtVersion(clean(tag, maxName))
	isOther := !strings.HasPrefix(tagged, version) && !strings.HasPrefix(version, tagged)
	if tagged != "" && (version == "" || isOther) { // the heading is a code name, or a summary
		name, version = "", tagged
		after = ""
	}
	if version == "" {
		name = cmp.Or(name, tag)
	} else if name == "" {
		name = r.projectName(feedTitle)
	}
	nextWord, _, _ := strings.Cut(strings.TrimLeft(after, " ([-"), " ")
	preview = prerelease().MatchString(version+" "+nextWord) || version == "" && prerelease().MatchString(tag)
	return Title{Name: name, Version: version, Released: released}, preview
}
