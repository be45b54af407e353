package words

import (
	"strings"
)

// Set is a list of words to test against.
type Set map[string]bool

// NewSet makes a Set of words separated by spaces.
func NewSet(list string) Set {
	set := Set{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

// StemSet is NewSet for the words' stems.
func StemSet(list string) Set {
	set := Set{}
	for word := range strings.FieldsSeq(list) {
		set[Stem(word)] = true
	}
	return set
}
