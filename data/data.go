// Package data holds what is built into the program: the starter board, the packs and the word lists.
package data

import (
	"embed"
	"io/fs"
)

//go:embed starter template packs persona.yml
var files embed.FS

// Starter returns the files of a small fictional board, laid out as a board folder.
func Starter() fs.FS { return folder("starter") }

// Template returns the files that a new board begins with.
func Template() fs.FS { return folder("template") }

// Packs returns what the packs of a new board are made of.
func Packs() fs.FS { return folder("packs") }

func folder(name string) fs.FS {
	sub, err := fs.Sub(files, name)
	if err != nil {
		panic(err) // fs.Sub fails only on a malformed name
	}
	return sub
}

// Defaults returns a folder whose persona.yml is the neutral persona.
func Defaults() fs.FS { return files }

var (
	//go:embed words/lexicon.txt
	lexicon string
	//go:embed words/classes.txt
	classes string
	//go:embed words/forms.txt
	forms string
	//go:embed words/synonyms.txt
	synonyms string
	//go:embed words/antonyms.txt
	antonyms string
	//go:embed words/contrasts.txt
	contrasts string
	//go:embed words/needs.txt
	needs string
	//go:embed words/senses.bin
	senses string
	//go:embed words/voice.txt
	voice string
	//go:embed words/courtesies.txt
	courtesies string
	//go:embed words/intents.txt
	intents string
)

// Lexicon returns English words in byte order, one a line, with rarity and part of speech.
func Lexicon() string { return lexicon }

// Classes returns the words that say little about a topic, under [class] headings.
func Classes() string { return classes }

// Forms returns irregular and chat spellings, each line as "plain words: spelling spelling".
func Forms() string { return forms }

// Synonyms returns groups of words and phrases that mean one thing on a board, one group a line.
func Synonyms() string { return synonyms }

// Antonyms returns English words in byte order, one a line, each followed by its opposites.
func Antonyms() string { return antonyms }

// Contrasts returns choices such as joining or leaving, one a line, with a bar between the sides.
func Contrasts() string { return contrasts }

// Needs returns what a question can want to know, each line as "need: phrase, phrase".
func Needs() string { return needs }

// Senses returns the records that scripts/tuning/senses.py writes: a rough meaning for each common word.
func Senses() string { return senses }

// Voice returns the words and phrases that tell a character's voice from a claim, under [section] headings.
func Voice() string { return voice }

// Courtesies returns clauses that claim nothing, in byte order, one a line, with hyphens between their plain words.
func Courtesies() string { return courtesies }

// Intents returns what callers ask on any board, and in everyday life, in blocks of names and wordings.
func Intents() string { return intents }

var (
	//go:embed words/smalltalk.txt
	smallTalk string
	//go:embed words/languages.txt
	languages string
	//go:embed words/groups.txt
	groups string
)

// SmallTalk returns patterns for what callers say that asks for no fact, under [kind] headings.
func SmallTalk() string { return smallTalk }

// Languages returns a line for each other language: a request for English, a bar, and its commonest words.
func Languages() string { return languages }

// Groups returns the usual groups of a board's topics, each line as "name: word word".
func Groups() string { return groups }
