package words

import (
	"iter"
	"strings"
	"unicode"
)

// Bits gives a text's runs of letters and digits, folded.
// It is for matching names and set phrases, and looks nothing up.
func Bits(text string) []string { return strings.FieldsFunc(Fold(text), partsBits) }

// BitsSeq is Bits without the list.
func BitsSeq(text string) iter.Seq[string] { return strings.FieldsFuncSeq(Fold(text), partsBits) }

func partsBits(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// Mentions counts the words of a name that a line holds, given as Bits. It is 0 unless one of them is telling:
// the last before any "the" or "of", as in Old Tom the Ferryman, or one that is no English word.
func Mentions(line []string, name string) int {
	parts := Bits(name)
	count := 0
	telling := false
	epithet := false
	for i, part := range parts {
		epithet = epithet || i > 0 && opensEpithet(part)
		for _, word := range line {
			if word == part {
				count++
				last := !epithet && (i == len(parts)-1 || opensEpithet(parts[i+1]))
				telling = telling || len(parts) == 1 ||
					!IsFunction(part) && (last || len(part) > 2 && !Lookup(part).Real())
				break
			}
		}
	}
	if !telling {
		return 0
	}
	return count
}

func opensEpithet(word string) bool { return word == "the" || word == "of" }
