package retrieve

import (
	"slices"
	"strings"

	"bbs.example/master/internal/text/words"
)

// request is what a question, or one part of it, asks for, whichever fact it is held against.
type request struct {
	question string // all of it, as it was typed
	words    []int  // into search.words: the part that is meant
	stated   gist   // of its words that are not refused
	concepts []int
	refused  words.Set // the stems that it only sets aside
	asks     words.Needs
	grams    grams
	sense    *words.Sense

	telling                     int
	undoes, negates             bool
	addressesBoard, asksYesOrNo bool
	hasStory, hasRefusal        bool
}

func (s *search) request(wanted func(*word) bool) *request {
	r := &request{question: s.question, stated: newGist(), refused: words.Set{}, undoes: s.wantsUndone}
	var stated, asking []words.Word
	var texts []string
	for i := range s.words {
		w := &s.words[i]
		if !wanted(w) {
			continue
		}
		r.words = append(r.words, i)
		if w.refused {
			r.refused[w.Stem], r.hasRefusal = true, true
			continue
		}
		stated = append(stated, w.Word)
		r.note(w)
		if w.asking {
			asking, texts = append(asking, w.Word), append(texts, w.Text)
		}
	}
	r.stated.add(stated)
	for stem := range r.stated.stems {
		delete(r.refused, stem)
	}
	for _, found := range s.thesaurus.Find(nil, stated) {
		r.concepts = append(r.concepts, found.Value)
	}
	r.asks, r.grams = words.NeedsOf(asking), gramsOf(strings.Join(texts, " "))
	r.sense = words.SenseOfAll(stated)
	r.undoes = r.undoes || undoes(stated)
	r.asksYesOrNo = len(asking) > 0 && words.IsAuxiliary(asking[0].Text)
	return r
}

func (r *request) note(w *word) {
	if w.Class.Telling() && w.asking {
		r.telling++
	}
	r.negates = r.negates || negators[w.Text]
	r.addressesBoard = r.addressesBoard || w.Text == "you" || w.Text == "your"
	r.hasStory = r.hasStory || !w.asking && w.Class.Telling()
}

// says reports whether the request has a word of a phrasing, or a synonym.
func (r *request) says(w *phrasingWord) bool {
	return r.stated.stems[w.Stem] ||
		slices.ContainsFunc(w.concepts, func(concept int) bool { return slices.Contains(r.concepts, concept) })
}
