package words

import (
	"strings"

	"bbs.example/master/data"
)

// Part is a word's usual part of speech.
type Part byte

// The parts of speech, as the lexicon spells them.
const (
	Noun       Part = 'n'
	Verb       Part = 'v'
	NounOrVerb Part = 'b'
	Adjective  Part = 'a'
	Adverb     Part = 'r'
	ProperName Part = 'p'
)

// NamesThing reports whether words of the part are, or may be, nouns.
func (p Part) NamesThing() bool { return p != Verb && p != Adjective && p != Adverb }

// Unlisted is the Rarity of a word that the lexicon lacks.
const Unlisted = 5

// Entry is what the lexicon knows of a word.
type Entry struct {
	Rarity int // 1 for the 4,000 commonest words, up to Unlisted
	Part   Part
}

// Real reports whether the word is in the lexicon.
func (e Entry) Real() bool { return e.Rarity < Unlisted }

// Lookup finds a folded word.
func Lookup(word string) Entry {
	traits, listed := bisect(data.Lexicon(), word)
	if !listed {
		return Entry{Rarity: Unlisted, Part: Noun}
	}
	return Entry{Rarity: int(traits[0] - '0'), Part: Part(traits[1])}
}

// bisect gives the rest of the line that a word opens in a sorted list,
// so that a door pays nothing for the list at start-up.
func bisect(list, word string) (rest string, found bool) {
	for list != "" {
		start := strings.LastIndexByte(list[:len(list)/2], '\n') + 1
		line, after, _ := strings.Cut(list[start:], "\n")
		listed, rest, _ := strings.Cut(line, " ")
		switch strings.Compare(word, listed) {
		case 0:
			return rest, true
		case -1:
			list = list[:start]
		default:
			list = after
		}
	}
	return "", false
}
