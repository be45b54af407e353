package live

import (
	"slices"
	"strconv"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	written "bbs.example/master/internal/text/document"
)

const (
	mostNotes     = 100 // of a feed's releases keep their notes
	mostNoteParts = 6
)

var (
	// credit is what forges add to a change, and a caller has no use for.
	credit = text.Pattern(` by @\S+(?: in (?:#\d+|https?://\S+))?| ?\((?:https?://[^()\s]+|#\d+(?:, #\d+)*)\)` +
		`|^[[:xdigit:]]{7,40}:? | \([[:xdigit:]]{7,40}\)`)
	noChange = text.Pattern(`(?i)^(?:full change ?log|no content|what's changed:$|new contributors:$|change ?log:$` +
		`|release notes:$|changes:$|@\S+ made their first|(?:sha\d*|md5)\b|[[:xdigit:]]{32})`)
)

// cleanNotes keeps the notes of the newest releases, as a few short texts with a line break between them.
func cleanNotes(titles []Title) {
	var noted []*Title
	for i := range titles {
		if titles[i].Notes != "" {
			noted = append(noted, &titles[i])
		}
	}
	slices.SortStableFunc(noted, func(a, b *Title) int { return b.Released.Compare(a.Released) })
	for n, release := range noted {
		dirty := release.Notes
		release.Notes = ""
		if n < mostNotes {
			release.Notes = strings.Join(notesIn(dirty), "\n")
		}
	}
}

func notesIn(dirty string) []string {
	const longest = 16 << 10
	var changes []string
	for _, paragraph := range written.PlainText(strings.ToValidUTF8(dirty[:min(len(dirty), longest)], "")) {
		change := text.Line(credit().ReplaceAllString(clean(paragraph, len(paragraph)), ""))
		change = text.Line(credit().ReplaceAllString(change, "")) // a credit may have had a link in it
		if change != "" && !noChange().MatchString(change) {
			changes = append(changes, change)
		}
	}
	parts := written.Parts(changes)
	if len(parts) > mostNoteParts {
		parts = append(parts[:mostNoteParts-1], parts[mostNoteParts-1]+" The full notes have more.")
	}
	return parts
}

// noteExamples make these words count as the fact's own, though a version or a title must be named to find it.
var noteExamples = []string{
	"what changed in version", "what is new in version", "release notes", "changelog", "changes", "what was fixed",
	"what was added", "new features", "what is different",
}

// notes writes what changed in a release. Those of the latest go on from the fact of its title.
func (w *writer) notes(release *Title, isLatest bool, known *work) {
	if release.Notes == "" {
		return
	}
	name := strings.TrimSpace(release.Name + " " + release.Version)
	id := w.unique("notes:" + strings.ToLower(name))
	for n, part := range strings.Split(release.Notes, "\n") {
		fact := facts.Fact{
			Title: "What changed in " + name, Text: part, Continues: n > 0 || isLatest,
			KeysOnly: true, Item: true, Verbatim: true,
		}
		if n > 0 {
			w.add(id+":"+strconv.Itoa(n+1), &draft{Fact: fact})
			continue
		}
		fact.Text = "The notes of " + name + " say: " + part
		if !release.Released.IsZero() {
			fact.Text = name + " came out on " + w.date(release.Released) + ". Its notes say: " + part
		}
		fact.Keys, fact.Questions = noteKeys(release, isLatest), noteExamples
		w.add(id, &draft{fact, known.asOf})
	}
}

func noteKeys(release *Title, isLatest bool) (keys []string) {
	var names []string
	if release.Version != "" {
		keys = []string{release.Version, "v" + release.Version}
		names = []string{release.Version, release.Name + " " + release.Version}
	}
	if isLatest {
		names = append(names, release.Name, "latest "+release.Name, "the latest version", "the latest release")
	}
	for _, name := range names {
		keys = append(keys, "changed in "+name, "new in "+name, "fixed in "+name)
		keys = append(keys, "what changed in "+name, "what is new in "+name)
		keys = append(keys, name+" release notes", "release notes for "+name, name+" changelog", "changelog for "+name)
	}
	return keys
}

// notedReleases lists each project's releases that are out and have notes, by its name in small letters.
func (w *writer) notedReleases(listings []listing) map[string][]*Title {
	byProject := map[string][]*Title{}
	for _, l := range listings {
		for i := range l.Titles {
			if release := &l.Titles[i]; release.Notes != "" && release.Version != "" && w.isOut(*release) {
				byProject[strings.ToLower(release.Name)] = append(byProject[strings.ToLower(release.Name)], release)
			}
		}
	}
	return byProject
}
