package draft

import (
	"cmp"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/words"
)

// comfortable is how long a fact may grow by taking in the next paragraph: about five lines of a screen.
const comfortable = 360

// longest keeps a fact within what a knowledge file may hold.
const longest = 3000

var yesOrNo = text.Pattern(`(?i)^(yes|no|nope|sure)[.,!;:]`)

// fromSections makes a fact of each section, or several of a long one.
func fromSections(sections []section, fileName string) []Entry {
	var entries []Entry
	for _, s := range sections {
		heading := cmp.Or(s.heading, strings.NewReplacer("_", " ", "-", " ").Replace(fileName))
		for n, body := range bodies(s.paragraphs) {
			// "Yes." means nothing, or the wrong thing, under another question.
			if n == 0 && strings.HasSuffix(heading, "?") && (len(strings.Fields(body)) < 3 || yesOrNo().MatchString(body)) {
				body = text.Limit(heading, comfortable) + " " + body
			}
			if len(strings.Fields(body)) < 3 {
				continue
			}
			entry := Entry{Fact: facts.Fact{Title: text.Limit(heading, 60), Text: body}}
			if n == 0 {
				entry.Keys = headingKeys(heading)
			}
			if n == 0 && strings.HasSuffix(heading, "?") {
				entry.Questions = []string{heading}
			}
			entries = append(entries, entry)
		}
	}
	addBodyKeys(entries)
	return entries
}

func bodies(paragraphs []string) []string {
	var all []string
	for _, paragraph := range paragraphs {
		if !strings.ContainsAny(paragraph[len(paragraph)-1:], ".!?:") {
			paragraph += "."
		}
		pieces := []string{paragraph}
		if len(paragraph) > 2*comfortable {
			pieces = strings.SplitAfter(paragraph, ". ")
		}
		for _, piece := range pieces {
			if n := len(all) - 1; n >= 0 && len(all[n])+len(piece) < comfortable {
				all[n] += " " + strings.TrimSpace(piece)
			} else {
				all = append(all, text.Limit(piece, longest))
			}
		}
	}
	return all
}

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
