package draft

import (
	"slices"
	"strings"

	"bbs.example/master/internal/words"
)

// headingKeys is a short heading as a phrase, and its telling words.
func headingKeys(heading string) []string {
	var keys, all []string
	for _, word := range words.Of(heading) {
		if all = append(all, word.Text); word.Class.Telling() && word.Text != "menu" && !slices.Contains(keys, word.Text) {
			keys = append(keys, word.Text)
		}
	}
	if len(all) <= 3 && (len(all) > 1 || keys == nil) && all != nil {
		return append([]string{strings.Join(all, " ")}, keys...)
	}
	return keys
}

// addBodyKeys gives each entry the words of its text that boards use, or that are rare, and that few other entries have.
func addBodyKeys(entries []Entry) {
	const most = 3
	having, nouns := map[string]int{}, make([][]words.Word, len(entries))
	boardWords := words.NewThesaurus(nil).Vocabulary
	for i, entry := range entries {
		for _, word := range words.Of(entry.Text) {
			known := words.Lookup(word.Text)
			fits := word.Class == words.Content && len(word.Text) > 2 && (boardWords[word.Text] || known.Part.NamesThing() && known.Rarity > 1)
			if fits && !slices.ContainsFunc(nouns[i], func(w words.Word) bool { return w.Stem == word.Stem }) {
				nouns[i] = append(nouns[i], word)
				having[word.Stem]++
			}
		}
	}
	for i := range entries {
		own := slices.DeleteFunc(nouns[i], func(word words.Word) bool {
			return having[word.Stem] > 1 || slices.ContainsFunc(entries[i].Keys, func(key string) bool { return words.Stem(key) == word.Stem })
		})
		for _, word := range own[:min(most, len(own))] {
			entries[i].Keys = append(entries[i].Keys, word.Text)
		}
	}
}
