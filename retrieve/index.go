// Package retrieve picks the facts that answer a question: at most two, and none when it is unsure.
// It knows nothing of files, personas or models.
package retrieve

import (
	"strings"
	"sync"

	"bbs.example/master/facts"
	"bbs.example/master/internal/words"
)

// What a word is worth to a fact, by where the fact has it.
const (
	phraseKeyWeight  = 2
	keyWeight        = 1
	titleWeight      = 0.7
	inPhraseWeight   = 0.7 // one word of a phrase key, without the others
	exampleWeight    = 0.6 // rising to keyWeight as more of the fact's examples have the word
	nameInTextWeight = 0.5
	textWeight       = 0.4
	// Each further mention adds a little, up to a multiple of what one is worth.
	repeatBonus, maxRepeated = 0.03, 1.15
)

// classWeight scales a word's worth by how much it tells.
var classWeight = [...]float32{words.Content: 1, words.Generic: 0.5, words.Light: 0.4, words.Courtesy: 0.4, words.Function: 0.25}

// Index finds facts by the words of a question. It does not change once built, and is safe for concurrent use.
type Index struct {
	facts      []facts.Fact
	restricted []int32 // the facts that some callers cannot see
	stems      map[string]*term
	phrases    words.Phrases[*term]
	thesaurus  *words.Thesaurus
	concepts   map[int]*term // by thesaurus group
	speller    speller
	tallies    sync.Pool
}

// term is a word, phrase or group of synonyms, with the facts that have it.
type term struct {
	postings []posting // in fact order
}

type posting struct {
	fact   int32
	weight float32
}

// New indexes facts. Each group of synonyms adds to the built-in ones.
func New(all []facts.Fact, synonyms [][]string) *Index {
	index := &Index{
		facts:     all,
		stems:     make(map[string]*term, len(all)*2),
		thesaurus: words.NewThesaurus(synonyms),
		concepts:  map[int]*term{},
	}
	index.tallies.New = func() any { return newTally(len(all)) }
	b := builder{index: index, tokens: make(map[string][]entry, len(all)*2), phrases: map[string]*term{}}
	for i := range all {
		b.addFact(int32(i))
		if all[i].Level > 0 || !all[i].Until.IsZero() {
			index.restricted = append(index.restricted, int32(i))
		}
	}
	return index
}

type builder struct {
	index   *Index
	fact    int32
	tokens  map[string][]entry // most tokens recur, and stemming is the dearest step
	phrases map[string]*term

	// The text in hand.
	words   []words.Word
	entries []entry
	named   []bool
	matches []words.Match[int]
}

type entry struct {
	word words.Word
	term *term
}

func (b *builder) addFact(i int32) {
	b.fact = i
	fact := &b.index.facts[i]
	for _, key := range fact.Keys {
		b.addKey(key)
	}
	b.addExamples(fact.Questions)
	b.read(fact.Title)
	b.addTelling(func(int) float32 { return titleWeight })
	b.read(fact.Text)
	b.addTelling(func(i int) float32 {
		if b.named[i] {
			return nameInTextWeight
		}
		return textWeight
	})
}

// read makes text the text in hand.
func (b *builder) read(text string) {
	b.words, b.entries, b.named = b.words[:0], b.entries[:0], b.named[:0]
	tokens := words.Scan(text)
	for i, token := range tokens {
		if token.Mark {
			continue
		}
		entries, seen := b.tokens[token.Fold]
		if !seen {
			entries = b.entriesOf(token.Fold)
			b.tokens[token.Fold] = entries
		}
		named := token.Capitalised() && !words.OpensSentence(tokens, i)
		for _, e := range entries {
			b.words, b.entries, b.named = append(b.words, e.word), append(b.entries, e), append(b.named, named)
		}
	}
	b.matches = b.index.thesaurus.Find(b.matches[:0], b.words)
}

func (b *builder) entriesOf(fold string) []entry {
	var entries []entry
	for _, word := range words.Split(fold) {
		t := termIn(b.index.stems, word.Stem)
		entries = append(entries, entry{word, t})
		b.index.speller.add(word.Text, t)
	}
	return entries
}

func termIn[K comparable](terms map[K]*term, key K) *term {
	t := terms[key]
	if t == nil {
		t = &term{}
		terms[key] = t
	}
	return t
}

// post gives the fact in hand a term, or raises its weight there.
func (b *builder) post(t *term, weight float32) {
	last := len(t.postings) - 1
	if last < 0 || t.postings[last].fact != b.fact {
		t.postings = append(t.postings, posting{b.fact, weight})
		return
	}
	best := max(t.postings[last].weight, weight)
	t.postings[last].weight = max(best, min(best+repeatBonus, weight*maxRepeated))
}

// addTelling posts the telling words of the text in hand, and their synonyms.
func (b *builder) addTelling(weight func(word int) float32) {
	for i, e := range b.entries {
		if e.word.Class.Telling() {
			b.post(e.term, weight(i)*classWeight[e.word.Class])
		}
	}
	for _, match := range b.matches {
		scale := float32(1)
		if match.To-match.From == 1 {
			scale = classWeight[b.words[match.From].Class]
		}
		b.post(termIn(b.index.concepts, match.Value), weight(match.From)*scale)
	}
}

func (b *builder) addKey(key string) {
	b.read(key)
	switch len(b.words) {
	case 0:
	case 1:
		b.post(b.entries[0].term, keyWeight*classWeight[b.words[0].Class])
		b.addTelling(func(int) float32 { return keyWeight })
	default:
		b.addPhrase(phraseKeyWeight)
		b.addTelling(func(int) float32 { return inPhraseWeight })
		for _, match := range b.matches {
			if match.To-match.From == len(b.words) {
				b.post(termIn(b.index.concepts, match.Value), keyWeight)
			}
		}
		if len(b.words) == 2 { // "log off" is also typed "logoff"
			b.post(b.entriesOf(b.words[0].Text + b.words[1].Text)[0].term, keyWeight)
		}
	}
}

// addPhrase posts the whole text in hand as one term.
func (b *builder) addPhrase(weight float32) {
	stems := words.Bare(b.words)
	name := strings.Join(stems, " ")
	if b.phrases[name] == nil {
		b.index.phrases.Add(stems, termIn(b.phrases, name))
	}
	b.post(b.phrases[name], weight)
}

func (b *builder) addExamples(questions []string) {
	if len(questions) == 0 {
		return
	}
	uses := map[*term]float32{}
	for _, question := range questions {
		b.read(question)
		if len(b.words) > 1 {
			b.addPhrase(phraseKeyWeight)
		}
		telling := float32(0)
		for _, e := range b.entries {
			uses[e.term]++
			if e.word.Class.Telling() {
				telling++
			}
		}
		b.addTelling(func(i int) float32 {
			if telling == 1 {
				return keyWeight
			}
			return keyWeight - (keyWeight-exampleWeight)/uses[b.entries[i].term]
		})
	}
}
