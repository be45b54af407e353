package words

import (
	"slices"
	"strings"
	"sync"

	"bbs.example/master/data"
)

// Tone is what a word or phrase does in a character's voice. data/words/voice.txt says what each is.
type Tone uint8

// The tones. Of two that a phrase has, the earlier holds.
const (
	Toneless Tone = iota
	Yes
	No
	Glad
	Sorry
	Idiom
	Loaded
	Address
	Pleasant
)

var tones = sync.OnceValue(func() *Phrases[Tone] {
	headings := map[string]Tone{
		"[idioms]": Idiom, "[yes]": Yes, "[no]": No, "[glad]": Glad, "[sorry]": Sorry, "[loaded]": Loaded,
		"[pleasant]": Pleasant, "[addresses]": Address,
	}
	found, tone := &Phrases[Tone]{}, Toneless
	for line := range ListLines(data.Voice()) {
		if named, opens := headings[line]; opens {
			tone = named
			continue
		}
		for phrase := range strings.SplitSeq(line, ",") {
			var stems []string
			for _, word := range Of(phrase) {
				stems = append(stems, toneStem(word))
			}
			found.Add(stems, tone)
		}
	}
	return found
})

// toneStem keeps a word in -ing apart from its stem: "kid" is an address, and "kidding" is not.
func toneStem(w Word) string {
	if strings.HasSuffix(w.Text, "ing") || w.Text == "gladly" { // "glad" hints at nothing
		return w.Text
	}
	return w.Stem
}

// Tones gives each word of a clause the tone of the longest phrase that it is in.
func Tones(clause []Word) []Tone {
	clause = slices.Clone(clause)
	for i := range clause {
		clause[i].Stem = toneStem(clause[i])
	}
	matches := tones().Find(nil, clause)
	slices.SortStableFunc(matches, func(a, b Match[Tone]) int {
		if longer := (b.To - b.From) - (a.To - a.From); longer != 0 {
			return longer
		}
		return int(a.Value) - int(b.Value)
	})
	found := make([]Tone, len(clause))
	for _, m := range matches {
		if !slices.ContainsFunc(found[m.From:m.To], func(t Tone) bool { return t != Toneless }) {
			for i := m.From; i < m.To; i++ {
				found[i] = m.Value
			}
		}
	}
	return found
}

// IsCourtesy reports whether a clause is one of the stock things that are said round an answer.
func IsCourtesy(clause []Word) bool {
	texts := make([]string, len(clause))
	for i, w := range clause {
		texts[i] = w.Text
	}
	_, listed := bisect(data.Courtesies(), strings.Join(texts, "-"))
	return listed
}
