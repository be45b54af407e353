package character

import (
	"io/fs"
	"slices"

	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

type riddle struct {
	text, hint string
	answers    [][]string // the stems of each
}

type riddleBook struct {
	riddles []riddle
	reward  string
}

// loadRiddles reads a list of riddles, or a map with that list and a reward.
func loadRiddles(fsys fs.FS, name string) (riddleBook, error) {
	book := riddleBook{reward: "You have solved my riddles, and you have my blessing."}
	file, err := yamlfile.Read(fsys, name)
	if err != nil {
		return book, err
	}
	if root := file.Root(); root.IsMap() {
		root.Read(yamlfile.Fields{
			"riddles": book.read, "reward": func(v yamlfile.Value) { book.reward = text.Line(v.Prose()) },
		})
	} else {
		book.read(root)
	}
	return book, file.Err()
}

func (b *riddleBook) read(list yamlfile.Value) {
	for item := range list.Items() {
		var r riddle
		item.Read(yamlfile.Fields{
			"riddle": func(v yamlfile.Value) { r.text = text.Line(v.Prose()) },
			"hint":   func(v yamlfile.Value) { r.hint = text.Line(v.Prose()) },
			"answers": func(v yamlfile.Value) {
				for _, answer := range v.Terms() {
					if own := stems(answer); len(own) > 0 {
						r.answers = append(r.answers, own)
					}
				}
			},
		})
		if r.text == "" || len(r.answers) == 0 {
			item.Fail("a riddle needs both riddle and answers")
		}
		b.riddles = append(b.riddles, r)
	}
}

// stems leaves out articles, so that "a map" and "the maps" are one answer.
func stems(said string) []string {
	var all []string
	for _, word := range words.Bits(said) {
		if word != "a" && word != "an" && word != "the" {
			all = append(all, words.Stem(word))
		}
	}
	return all
}

// without returns a guess less the riddle's answers, and whether it held one.
func (r riddle) without(guess []string) (rest []string, found bool) {
	for len(guess) > 0 {
		at := slices.IndexFunc(r.answers, func(answer []string) bool {
			return slices.Equal(answer, guess[:min(len(answer), len(guess))])
		})
		if at < 0 {
			rest, guess = append(rest, guess[0]), guess[1:]
		} else {
			found, guess = true, guess[len(r.answers[at]):]
		}
	}
	return rest, found
}
