package retrieve

import (
	"slices"
	"strings"
	"unicode"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

var versionNamed = text.Pattern(`(?i)\bv?\d+\.\d+\.\d{1,3}\b|` +
	`\b(?:v|(?:version|release|(?:changed|new|fixed) in) )\d+\.\d`)

// NamesItem reports whether a question names an item of a feed or catalog, whatever else it asks.
// Any version counts, as a release that does not exist is asked about like one that does.
func (index *Index) NamesItem(query Query) bool {
	s := &search{Index: index, view: index.viewFor(query.Level, query.Now)}
	if versionNamed().MatchString(query.Text) {
		for i := range index.facts {
			if fact := &index.facts[i]; fact.Item && fact.Holds(query.Level, query.Now) {
				return true
			}
		}
	}
	said := spaced(words.Bits(query.Text))
	isNamed := func(key string) bool {
		name := words.Bits(key)
		return strings.Contains(said, spaced(name)) && (isDistinct(name) || isWrittenAsName(query.Text, key))
	}
	return slices.ContainsFunc(s.pickItems(query.Text), func(item int32) bool {
		return slices.ContainsFunc(index.facts[item].Keys, isNamed)
	})
}

func spaced(bits []string) string { return " " + strings.Join(bits, " ") + " " }

// isDistinct is false for a title such as Rain or The Wall, which is everyday talk too.
func isDistinct(name []string) bool {
	name = slices.DeleteFunc(slices.Clone(name), words.IsFunction)
	return len(name) > 1 || len(name) == 1 && strings.ContainsFunc(name[0], unicode.IsLetter) &&
		!words.Lookup(name[0]).Real()
}

// isWrittenAsName reports whether a line has a title with its capital, where no sentence would give it one.
func isWrittenAsName(line, title string) bool {
	return len(title) > 1 && title != strings.ToLower(title) && strings.Contains(line, " "+title)
}
