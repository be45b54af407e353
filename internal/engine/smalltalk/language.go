package smalltalk

import (
	"slices"
	"strings"
	"unicode"

	"bbs.example/master/data"
	"bbs.example/master/internal/text/words"
)

// Foreign reports whether a line is in another language than English,
// and how to ask for English in that, if it is known.
func Foreign(line string) (request string, isForeign bool) {
	said := slices.Compact(slices.Sorted(slices.Values(words.Bits(line))))
	unknown := slices.DeleteFunc(slices.Clone(said), func(word string) bool {
		return words.Lookup(word).Rarity <= 3 && len(word) > 2 || words.IsFunction(word) ||
			!unicode.IsLetter(rune(word[0]))
	})
	if 2*len(unknown) < len(said) {
		return "", isInAnotherScript(line)
	}
	best := 0
	for entry := range words.ListLines(data.Languages()) {
		asking, list, _ := strings.Cut(entry, " | ")
		common := words.NewSet(list)
		if n := len(slices.DeleteFunc(slices.Clone(said), func(word string) bool { return !common[word] })); n > best {
			best, request = n, asking
		}
	}
	if best >= 2 || best == 1 && len(unknown) == len(said) && len(said) > 1 {
		return request, true
	}
	return "", isInAnotherScript(line)
}

func isInAnotherScript(line string) bool {
	balance := 0
	for _, r := range line {
		if unicode.Is(unicode.Latin, r) {
			balance--
		} else if unicode.IsLetter(r) {
			balance++
		}
	}
	return balance > 1
}
