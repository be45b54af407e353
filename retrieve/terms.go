package retrieve

import (
	"strings"

	"bbs.example/master/internal/text/words"
)

// What a word is worth to a fact, by where the fact has it.
const (
	phraseKeyWeight  = 2
	keyWeight        = 1
	titleWeight      = 0.7
	inPhraseWeight   = 0.7  // one word of a phrase key, without the others
	exampleWeight    = 0.6  // rising to keyWeight as more of the fact's examples have the word
	strayWeight      = 0.25 // a word of one example only, where keys say what the fact is about
	nameInTextWeight = 0.5
	textWeight       = 0.4
	// itemShare lets what the sysop says of a title beat the feed's entry, unless its version or date is asked for.
	itemShare = 0.7
	// Each further mention adds a little, up to a multiple of what one is worth.
	repeatBonus, maxRepeated = 0.03, 1.15
)

// classWeight scales a word's worth by how much it tells.
var classWeight = [...]float32{
	words.Content: 1, words.Generic: 0.5, words.Light: 0.4, words.Courtesy: 0.4, words.Function: 0.25,
}

// terms is what some facts have to be found by.
type terms struct {
	stems    map[string]*term
	phrases  words.Phrases[*term]
	byPhrase map[string]*term // by its stems, with spaces between
	concepts map[int]*term    // by thesaurus group
	speller  speller
	// keptSpeller has the words that came from a file. It is made at the first typo.
	keptSpeller func() *speller
}

// term is a word, phrase or group of synonyms, with the facts that have it.
type term struct {
	postings []posting // in fact order
}

type posting struct {
	fact   int32
	weight float32
	keyed  bool // the term is a whole key of the fact, or means the same as one
}

// termsOf analyses the chosen facts, which are in order.
func (index *Index) termsOf(chosen []int32) *terms {
	found := newTerms(2 * len(chosen))
	index.addTerms(found, chosen)
	return found
}

func newTerms(stems int) *terms {
	return &terms{
		stems: make(map[string]*term, stems), byPhrase: map[string]*term{}, concepts: map[int]*term{},
		keptSpeller: func() *speller { return new(speller) },
	}
}

// addTerms takes facts that come after all those that the terms have.
func (index *Index) addTerms(to *terms, chosen []int32) {
	b := builder{index: index, terms: to, tokens: make(map[string][]entry, 2*len(chosen))}
	for _, fact := range chosen {
		b.addFact(fact)
	}
}

type builder struct {
	index  *Index
	terms  *terms
	fact   int32
	keying bool               // what is posted now is a whole key
	tokens map[string][]entry // most tokens recur, and stemming is the dearest step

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
	b.words = b.words[:0]
	b.entries = b.entries[:0]
	b.named = b.named[:0]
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
			b.words = append(b.words, e.word)
			b.entries = append(b.entries, e)
			b.named = append(b.named, named)
		}
	}
	b.matches = b.index.thesaurus.Find(b.matches[:0], b.words)
}

func (b *builder) entriesOf(fold string) []entry {
	var entries []entry
	for _, word := range words.Split(fold) {
		t := termIn(b.terms.stems, word.Stem)
		entries = append(entries, entry{word, t})
		b.terms.speller.add(word.Text, t)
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
	if b.index.facts[b.fact].Item {
		weight *= itemShare
	}
	last := len(t.postings) - 1
	if last < 0 || t.postings[last].fact != b.fact {
		t.postings = append(t.postings, posting{b.fact, weight, b.keying})
		return
	}
	t.postings[last].keyed = t.postings[last].keyed || b.keying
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
		b.post(termIn(b.terms.concepts, match.Value), weight(match.From)*scale)
	}
}

func (b *builder) addKey(key string) {
	b.read(key)
	if len(b.words) > 1 {
		b.addTelling(func(int) float32 { return inPhraseWeight })
	}
	b.keying = true
	switch len(b.words) {
	case 0:
	case 1:
		b.post(b.entries[0].term, keyWeight*classWeight[b.words[0].Class])
		b.addTelling(func(int) float32 { return keyWeight })
	default:
		b.addPhrase(phraseKeyWeight)
		for _, match := range b.matches {
			if match.To-match.From == len(b.words) {
				b.post(termIn(b.terms.concepts, match.Value), keyWeight)
			}
		}
		if len(b.words) == 2 { // "log off" is also typed "logoff"
			b.post(b.entriesOf(b.words[0].Text + b.words[1].Text)[0].term, keyWeight)
		}
	}
	b.keying = false
}

// addPhrase posts the whole text in hand as one term.
func (b *builder) addPhrase(weight float32) {
	stems := words.Bare(b.words)
	name := strings.Join(stems, " ")
	if b.terms.byPhrase[name] == nil {
		b.terms.phrases.Add(stems, termIn(b.terms.byPhrase, name))
	}
	b.post(b.terms.byPhrase[name], weight)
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
			if uses[b.entries[i].term] == 1 && len(b.index.facts[b.fact].Keys) > 0 {
				return strayWeight
			}
			return keyWeight - (keyWeight-exampleWeight)/uses[b.entries[i].term]
		})
	}
}
