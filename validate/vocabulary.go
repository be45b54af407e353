package validate

import (
	"slices"

	"bbs.example/master/internal/text/words"
)

// vocabulary is a set of stems and groups of synonyms.
type vocabulary map[string]bool

func vocabularyOf(r run) vocabulary {
	v := vocabulary{}
	v.add(r)
	return v
}

func (v vocabulary) add(r run) {
	for i, t := range r {
		v[t.Stem] = true
		for _, group := range t.synonyms {
			v[group] = true
		}
		if i > 0 && t.clause == r[i-1].clause { // "dev log" is also written "devlog"
			v[r[i-1].Text+t.Text] = true
		}
	}
}

func (v vocabulary) addWords(texts ...string) {
	for _, text := range texts {
		for _, word := range words.Of(text) {
			v[word.Stem] = true
		}
	}
}

// has reports whether the word itself is there.
func (v vocabulary) has(t term) bool { return v[t.Stem] || v[t.Text] || v[t.closed] }

// covers reports whether the word or a synonym is there.
func (v vocabulary) covers(t term) bool {
	return v.has(t) || slices.ContainsFunc(t.synonyms, func(group string) bool { return v[group] })
}
