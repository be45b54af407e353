// Package data holds what is built into the program: the starter board and the word lists.
package data

import (
	"embed"
	"io/fs"
)

//go:embed starter template persona.yml
var files embed.FS

// Starter returns the files of a small fictional board, laid out as a board folder.
func Starter() fs.FS { return folder("starter") }

// Template returns the files that a new board begins with.
func Template() fs.FS { return folder("template") }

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

// Intents returns what callers ask on any board, and in everyday life, in blocks of names and wordings.
func Intents() string { return intents }
