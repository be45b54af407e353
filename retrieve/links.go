package retrieve

import (
	"cmp"
	"slices"

	"bbs.example/master/internal/text/words"
)

// How much a match is worth when it is not the caller's own word.
const (
	synonymShare = 0.75
	storyShare   = 0.7 // for a word outside the clause that asks
	refusedShare = 0.5 // on top of that, for one that the caller sets aside
	headShare    = 0.6 // for a noun that a rarer one narrows
)

// link is a term that a word of the question points to.
// A fact's weight for the term, times scale, is the word's credit.
type link struct {
	term  *term
	scale float32
	via   Via
}

// Via says how a word of the question reached a fact.
type Via string

// The ways from a word to a fact.
const (
	ViaWord    Via = "word"
	ViaPhrase  Via = "phrase"
	ViaSynonym Via = "synonym"
)

// mend repairs a typo. A word that the board, the thesaurus or the dictionary has is left alone.
func (s *search) mend(typed words.Word, acronym bool) []words.Word {
	if own := s.inBoardsWords(typed); own != nil {
		return own
	}
	if typed.Class != words.Content || acronym || s.thesaurus.Vocabulary[typed.Text] ||
		words.Lookup(typed.Text).Real() {
		return []words.Word{typed}
	}
	// A misspelling can have a known stem by chance, as "editer" has; the board's own spelling wins if it is there.
	if meant := repair(typed.Text, s.sources, s.strongest); meant != "" && meant != typed.Text {
		return words.Split(meant)
	}
	return []words.Word{typed}
}

// inBoardsWords puts a word that no fact has as one that the sysop has listed as its synonym,
// which the meaning model cannot know.
func (s *search) inBoardsWords(typed words.Word) []words.Word {
	lacked := func(w words.Word) bool { return w.Class.Telling() && s.stemRarity(w.Stem) == 0 }
	for _, group := range s.thesaurus.Own {
		isMember := slices.ContainsFunc(group, func(member []words.Word) bool {
			return len(member) == 1 && member[0].Stem == typed.Stem
		})
		if !isMember || !lacked(typed) {
			continue
		}
		if at := slices.IndexFunc(group, func(member []words.Word) bool {
			return !slices.ContainsFunc(member, lacked)
		}); at >= 0 {
			return group[at]
		}
	}
	return nil
}

// findLinks links each word to the terms that it is or is part of.
func (s *search) findLinks(source *terms) {
	plain := make([]words.Word, len(s.words))
	allGeneric := !slices.ContainsFunc(s.words, func(w word) bool { return w.Class == words.Content })
	for i, w := range s.words {
		plain[i] = w.Word
		scale := float32(1)
		if allGeneric && w.Class == words.Generic { // in "how do the menus work?" it is the topic
			scale /= classWeight[words.Generic]
		}
		s.addLink(i, i+1, source.stems[w.Stem], scale, ViaWord)
		if i > 0 && w.attached &&
			(w.Class == words.Content || s.words[i-1].Class == words.Content) { // "dev log" for "devlog"
			s.addLink(i-1, i+1, source.stems[words.Stem(s.words[i-1].Text+w.Text)], phraseKeyWeight*0.8, ViaPhrase)
		}
	}
	for _, match := range source.phrases.Find(nil, plain) {
		if !s.runsOn(match.To) {
			s.addLink(match.From, match.To, match.Value, 1, ViaPhrase)
		}
	}
	for _, match := range s.thesaurus.Find(nil, plain) {
		scale := synonymShare * classWeight[s.words[match.From].Class]
		if match.To-match.From > 1 {
			scale = synonymShare * phraseKeyWeight
		}
		s.addLink(match.From, match.To, source.concepts[match.Value], scale, ViaSynonym)
	}
}

// runsOn reports whether a phrase's last word really belongs to the noun after it, as in "what is the new password?".
func (s *search) runsOn(end int) bool {
	return end < len(s.words) && s.words[end-1].entry.Part == words.Adjective &&
		s.words[end].attached && s.words[end].Class.Telling() && s.words[end].entry.Part.NamesThing()
}

// addLink shares a term's worth among the words that make it up.
func (s *search) addLink(from, to int, t *term, scale float32, via Via) {
	rarity := s.rarity(t)
	if rarity == 0 || s.words[from].clause != s.words[to-1].clause {
		return
	}
	if to-from == len(s.words) {
		s.whole = append(s.whole, link{t, scale, via})
	}
	for i := from; i < to; i++ {
		w := &s.words[i]
		share := scale * rarity / float32(to-from)
		if !w.asking {
			share *= storyShare
		}
		if w.refused {
			share *= refusedShare
		}
		if to-from == 1 && s.isHead(i) {
			share *= headShare
		}
		w.links = append(w.links, link{t, share, via})
		w.worth = max(w.worth, share*s.strongest(t))
	}
}

// isHead reports whether word i is the broader noun of a pair, as "programs" is in "DOS programs".
func (s *search) isHead(i int) bool {
	if i == 0 || !s.words[i].attached {
		return false
	}
	w, before := &s.words[i], &s.words[i-1]
	return w.entry.Part.NamesThing() && before.Class == words.Content && before.entry.Rarity > w.entry.Rarity &&
		before.entry.Part.NamesThing() && len(before.links) > 0
}

// credit is what a word is worth to one fact, by its best link.
func (w *word) credit(fact int32) (best float32, via Via) {
	for _, c := range w.links {
		if credit := c.scale * c.term.weight(fact); credit > best {
			best, via = credit, c.via
		}
	}
	return best, via
}

func (t *term) weight(fact int32) float32 { return t.postingOf(fact).weight }

func (t *term) isKeyOf(fact int32) bool { return t.postingOf(fact).keyed }

func (t *term) postingOf(fact int32) posting {
	if at, found := slices.BinarySearchFunc(t.postings, fact, func(p posting, fact int32) int {
		return cmp.Compare(p.fact, fact)
	}); found {
		return t.postings[at]
	}
	return posting{}
}
