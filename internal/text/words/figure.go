package words

import "strings"

// numerals leaves out I, V and X, which are mostly a pronoun and keys.
var numerals = map[string]string{
	"ii": "2", "iii": "3", "iv": "4", "vi": "6", "vii": "7", "viii": "8", "ix": "9", "xi": "11",
	"xii": "12", "xiii": "13", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7",
	"eight": "8", "nine": "9", "ten": "10", "eleven": "11", "twelve": "12", "1st": "1", "2nd": "2",
	"3rd": "3", "third": "3", "4th": "4", "fourth": "4",
}

// Figure gives the digits of a folded word that is a number or version, however it is written, and otherwise "".
func Figure(word string) string {
	if digits, listed := numerals[word]; listed {
		return digits
	}
	digits := strings.TrimPrefix(word, "v")
	if digits == "" || !isDigit(digits[0]) || !isFigure(digits) {
		return ""
	}
	return digits
}
