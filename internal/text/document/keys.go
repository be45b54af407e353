package document

import (
	"slices"
	"strings"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// HeadingKeys is a short heading as a phrase, and its telling words.
func HeadingKeys(heading string) []string {
	var keys, all []string
	list := words.Of(heading)
	for _, word := range list {
		all = append(all, word.Text)
		if word.Class.Telling() && word.Text != "menu" && !slices.Contains(keys, word.Text) {
			keys = append(keys, word.Text)
		}
	}
	if len(all) <= 3 && (len(all) > 1 || keys == nil) && all != nil {
		return append([]string{strings.Join(all, " ")}, keys...)
	}
	for _, match := range words.NewThesaurus(nil).Find(nil, list) { // the "log off" of "How do I log off?"
		phrase := strings.Join(all[match.From:match.To], " ")
		if match.To-match.From > 1 && !slices.Contains(keys, phrase) {
			keys = append(keys, phrase)
		}
	}
	return keys
}

// withKeys adds the keys that are new.
func withKeys(keys, more []string) []string {
	for _, key := range more {
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

var label = text.Pattern(`(?:^|[.!?] )(\p{Lu}[\pL-]+(?: [\pL-]+)?): \p{Lu}`)

// labelKeys are the keys of what a text sets apart by labels, as in "Dogs: On a lead, please."
func labelKeys(body string) (keys []string) {
	for _, found := range label().FindAllStringSubmatch(body, -1) {
		keys = withKeys(keys, HeadingKeys(found[1]))
	}
	return keys
}

// addBodyKeys gives each entry the rare nouns of its text that no other entry has.
func addBodyKeys(entries []Entry) {
	const most = 5
	having, nouns := map[string]int{}, make([][]words.Word, len(entries))
	for i, entry := range entries {
		if entry.Idle {
			continue
		}
		for _, word := range words.Of(entry.Text) {
			known := words.Lookup(word.Text)
			fits := word.Class == words.Content && len(word.Text) > 2 &&
				!strings.ContainsAny(word.Text, "0123456789") &&
				known.Part.NamesThing() &&
				known.Rarity > 2
			if fits && !slices.ContainsFunc(nouns[i], func(w words.Word) bool { return w.Stem == word.Stem }) {
				nouns[i] = append(nouns[i], word)
				having[word.Stem]++
			}
		}
	}
	for i := range entries {
		own := slices.DeleteFunc(nouns[i], func(word words.Word) bool {
			return having[word.Stem] > 1 ||
				slices.ContainsFunc(entries[i].Keys, func(key string) bool { return words.Stem(key) == word.Stem })
		})
		for _, word := range own[:min(most, len(own))] {
			entries[i].Keys = append(entries[i].Keys, word.Text)
		}
	}
}
