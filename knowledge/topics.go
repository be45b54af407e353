package knowledge

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"bbs.example/master/data"
	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// Heading is a fact's name in a list that callers read. A title of the sysop's is one as it stands.
// In place of a bare key such as "page" comes the menu item or subject that the fact opens with, or more of its keys.
func Heading(fact *facts.Fact) string {
	if len(fact.Keys) == 0 || fact.Title != fact.Keys[0] || fact.Live {
		return fact.Title
	}
	keys := gistOfKeys(fact.Keys)
	item := menuItem(fact.Text)
	switch subject := subjectOf(fact); {
	case item == "" && subject != "":
		return capitalised(subject)
	case item == "":
		return capitalised(strings.Join(keys, ", "))
	case strings.Contains(words.Fold(item), words.Fold(words.Stem(keys[0]))):
		return item
	}
	return item + " (" + keys[0] + ")"
}

// gistOfKeys takes the first few that differ, and fit a line.
func gistOfKeys(keys []string) (kept []string) {
	const most, room = 3, 34
	seen, length := words.Set{}, 0
	for _, key := range keys {
		stem := words.Stem(words.Fold(key))
		isVariant := slices.ContainsFunc(kept, func(other string) bool {
			return strings.HasPrefix(key, other[:min(len(other), 5)])
		})
		if seen[stem] || isVariant {
			continue
		}
		length += len(key) + len(", ")
		if kept != nil && (len(kept) == most || length > room) {
			break
		}
		seen[stem] = true
		kept = append(kept, key)
	}
	return kept
}

// menuItem is the last step of a menu path that a text opens with, or "".
func menuItem(said string) string {
	anchors := facts.Read(text.Sentences(said)[0])
	if len(anchors) == 0 || anchors[0].Kind != facts.Path || anchors[0].Start > 0 {
		return ""
	}
	return strings.TrimRight(anchors[0].Parts[len(anchors[0].Parts)-1], ".…")
}

var opening = text.Pattern(`^(?:(?:Our|The|Your|An?) )?([\pL\d][\pL\d '-]{2,34}?) (?:is|are) `)

// subjectOf is the "old computers" of "Old computers are in...", if the fact has a key for it. Otherwise it is "".
func subjectOf(fact *facts.Fact) string {
	found := opening().FindStringSubmatch(fact.Text)
	if found == nil {
		return ""
	}
	keys, said := words.StemSet(words.Fold(strings.Join(fact.Keys, " "))), words.Of(found[1])
	isKey := func(word words.Word) bool { return word.Class.Telling() && keys[word.Stem] }
	isClause := slices.ContainsFunc(said, func(word words.Word) bool { return opensClause[word.Text] })
	if isClause || !slices.ContainsFunc(said, isKey) {
		return ""
	}
	return found[1]
}

var opensClause = words.NewSet("if when once while to you it that which there here no")

func capitalised(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}

type group struct {
	name  string
	stems words.Set
}

var usualGroups = sync.OnceValue(func() (all []group) {
	for line := range words.ListLines(data.Groups()) {
		name, list, _ := strings.Cut(line, ":")
		all = append(all, group{name, words.StemSet(list)})
	}
	return all
})

// Group is the part of a list that a fact belongs in: the sysop's, or else a usual one by its words, or "".
func Group(fact *facts.Fact) string {
	if fact.Group != "" {
		return fact.Group
	}
	const firstWeight, headingWeight, enough = 6, 3, 3
	groups := usualGroups()
	scores := make([]int, len(groups))
	count := func(said string, weight int) {
		for word := range words.BitsSeq(said) {
			stem := words.Stem(word)
			for i, g := range groups {
				if g.stems[stem] {
					scores[i] += weight
				}
			}
		}
	}
	count(fact.Title, firstWeight)
	count(strings.Join(fact.Keys, " "), headingWeight)
	count(text.Limit(fact.Text, 200), 1)
	if best := slices.Max(scores); best >= enough {
		return groups[slices.Index(scores, best)].name
	}
	return ""
}
