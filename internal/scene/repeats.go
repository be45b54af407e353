package scene

import (
	"slices"
	"strings"
	"unicode"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// loops reports whether a line is a few words over and over, as small models fall into.
func loops(line string) bool {
	said := words.Bits(line)
	return len(said) >= 8 && 3*len(slices.Compact(slices.Sorted(slices.Values(said)))) < len(said)
}

// withoutRepeats drops the sentences that only say again what one of the earlier lines said,
// and those that are copied from the samples of a voice.
func withoutRepeats(line string, earlier []string, samples words.Set) string {
	var known []words.Set
	for _, each := range earlier {
		known = append(known, words.NewSet(strings.Join(words.Bits(each), " ")))
	}
	allSaid := "_" + Slug(strings.Join(earlier, " ")) + "_"
	sentences := slices.DeleteFunc(text.Sentences(line), func(sentence string) bool {
		telling := slices.DeleteFunc(words.Bits(sentence), tellsNothing)
		const fewestCopied = 5
		isCopied := len(words.Bits(sentence)) >= fewestCopied && strings.Contains(allSaid, "_"+Slug(sentence)+"_")
		return isCopied || samples[Slug(sentence)] ||
			slices.ContainsFunc(known, func(said words.Set) bool { return isWithin(telling, said) })
	})
	return text.Line(strings.Join(sentences, " "))
}

// tellsNothing also takes the ends of "I'm" and "we'll".
func tellsNothing(word string) bool {
	return words.IsFunction(word) || len(word) <= 2 && !strings.ContainsFunc(word, unicode.IsDigit)
}

// isWithin lets a few words be echoed, and takes a new number for news.
func isWithin(telling []string, said words.Set) bool {
	const fewest = 3
	shared := 0
	for _, word := range telling {
		if said[word] {
			shared++
		} else if strings.ContainsFunc(word, unicode.IsDigit) {
			return false
		}
	}
	return shared >= fewest && 4*shared >= 3*len(telling)
}

var quotation = text.Pattern(`["“]([^"“”]+)["”]`)

// samples are the slugs of the sentences that show how a character speaks. Small models say little else if let.
func (c *Character) samples() words.Set {
	found := words.Set{}
	for _, detail := range c.Details {
		if detail.About != voice {
			continue
		}
		for _, quoted := range quotation().FindAllStringSubmatch(detail.Text, -1) {
			for _, sentence := range text.Sentences(quoted[1]) {
				found[Slug(sentence)] = true
			}
		}
	}
	return found
}
