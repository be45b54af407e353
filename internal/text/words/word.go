package words

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/blevesearch/bleve/v2/analysis/char/asciifolding"
	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"golang.org/x/text/unicode/norm"

	"bbs.example/master/data"
)

// Word is one plain word of a token: "can't" has two, and so has "Alt-X".
type Word struct {
	Text  string // folded
	Stem  string
	Class Class
}

// Fold lowers a word's case and takes its accents off.
func Fold(s string) string {
	if strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf }) {
		s = string(asciifolding.New().Filter(norm.NFC.Bytes([]byte(s))))
	}
	return strings.ToLower(s)
}

// Stem is the English stem of a folded word, or the digits of a figure.
func Stem(word string) string {
	if digits := Figure(word); digits != "" {
		return digits
	}
	if strings.ContainsFunc(word, unicode.IsDigit) {
		return word
	}
	env := snowballstem.NewEnv(word)
	english.Stem(env)
	stem := env.Current()
	// The stemmer takes "menus" for a word like "bonus", and leaves acronyms such as "rfcs" alone.
	if len(stem) > 4 && strings.HasSuffix(stem, "us") || len(stem) > 3 && !strings.ContainsAny(stem, "aeiouy") {
		return strings.TrimSuffix(stem, "s")
	}
	return stem
}

// New describes one folded word.
func New(text string) Word {
	stem := Stem(text)
	return Word{Text: text, Stem: stem, Class: classOf(text, stem)}
}

// Split gives the plain words of a token's Fold.
func Split(fold string) []Word {
	var found []Word
	for _, text := range spell(fold) {
		found = append(found, New(text))
	}
	return found
}

// Of gives the plain words of a text.
func Of(text string) []Word {
	var found []Word
	for _, token := range Scan(text) {
		if !token.Mark {
			found = append(found, Split(token.Fold)...)
		}
	}
	return found
}

var contractions = [][2]string{
	{"n't", "not"}, {"'re", "are"}, {"'ve", "have"}, {"'ll", "will"}, {"'d", "would"}, {"'m", "am"},
}

func spell(fold string) []string {
	if plain, ok := forms()[fold]; ok {
		return plain
	}
	if !strings.ContainsFunc(fold, isSeparator) || isFigure(strings.TrimPrefix(fold, "v")) ||
		strings.HasSuffix(fold, "++") ||
		strings.HasSuffix(fold, "#") {
		return []string{fold}
	}
	for _, contraction := range contractions {
		if first, ok := strings.CutSuffix(fold, contraction[0]); ok && first != "" {
			return []string{first, contraction[1]}
		}
	}
	return strings.FieldsFunc(unbracket.Replace(strings.TrimSuffix(fold, "'s")), isSeparator)
}

var unbracket = strings.NewReplacer("[", "", "]", "", "(", "", ")", "", "'", "")

func isSeparator(r rune) bool { return !isLetter(r) }

// isFigure reports whether s is a number, version, date or time, whose parts mean nothing alone.
func isFigure(s string) bool { return !strings.ContainsFunc(s, unicode.IsLetter) }

var forms = sync.OnceValue(func() map[string][]string {
	table := map[string][]string{}
	for line := range ListLines(data.Forms()) {
		plain, spellings, _ := strings.Cut(line, ":")
		for spelling := range strings.FieldsSeq(spellings) {
			table[spelling] = strings.Fields(plain)
		}
	}
	return table
})
