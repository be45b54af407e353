package facts

import (
	"strings"
	"unicode"

	"bbs.example/master/internal/text/words"
)

func (r *reader) name(i int) {
	var parts []string
	last := i
	for ; r.free(last) && (isName(r.tokens, last) || last == i && r.opensTitle(i)); last++ {
		parts = append(parts, strings.ReplaceAll(strings.TrimSuffix(r.at(last).Fold, "'s"), "-", "")) // TIC-80 is tic80
	}
	if parts != nil {
		r.add(Name, i, last-1, parts...)
	}
}

// opensTitle reports whether a sentence's first word is part of the name after it, as in "Moon Rover is out".
func (r *reader) opensTitle(i int) bool {
	part := words.Lookup(r.at(i).Fold).Part
	return r.at(i).Capitalised() && r.free(i+1) && isName(r.tokens, i+1) &&
		words.New(r.at(i).Fold).Class == words.Content && (part == words.Noun || part == words.Adjective)
}

func isName(tokens []words.Token, i int) bool {
	token := tokens[i]
	if strings.ContainsFunc(token.Text, unicode.IsDigit) {
		return true
	}
	if !token.Capitalised() || token.Fold == "i" || strings.HasPrefix(token.Fold, "i'") || token.Fold == "ok" {
		return false
	}
	if !words.OpensSentence(tokens, i) || token.AllCaps() && len(token.Text) > 1 {
		return true
	}
	if isBareSubject(tokens, i) {
		return true
	}
	for _, word := range words.Split(token.Fold) {
		entry := words.Lookup(word.Text)
		if word.Class == words.Content && (!entry.Real() || entry.Part == words.ProperName) {
			return true
		}
	}
	return false
}

// isBareSubject finds an everyday word used as a name at the start of a sentence: "Pippin checks", "Mystic 1.12".
func isBareSubject(tokens []words.Token, i int) bool {
	entry := words.Lookup(tokens[i].Fold)
	if i+1 == len(tokens) || tokens[i+1].Mark || entry.Rarity < 2 ||
		entry.Part != words.Noun && entry.Part != words.Adjective ||
		strings.HasSuffix(tokens[i].Fold, "s") || words.New(tokens[i].Fold).Class != words.Content ||
		words.NewThesaurus(nil).Vocabulary[tokens[i].Fold] {
		return false
	}
	next := words.New(tokens[i+1].Fold)
	part := words.Lookup(next.Text).Part
	isVerb := next.Text == "is" || next.Text == "has" || next.Text == "does" || next.Text == "will" ||
		strings.HasSuffix(next.Text, "s") && (part == words.Verb || part == words.NounOrVerb)
	return isVerb && entry.Part == words.Noun || isDigits(next.Text[:1]) && strings.Contains(next.Text, ".")
}
