package wording

import (
	"slices"
	"strings"
	"unicode"

	"bbs.example/master/facts"
	"bbs.example/master/internal/words"
)

// sentence is one sentence of a fact, without its full stop.
type sentence struct {
	fact     int
	parts    []string // it may end after any of these
	directed bool     // the first part has a path, key or address
	leans    bool     // it makes sense only after the sentence before it
}

func sentencesOf(texts []string) []sentence {
	var all []sentence
	for fact, text := range texts {
		tokens, anchors := words.Scan(text), facts.Read(text)
		s, from, first := sentence{fact: fact}, 0, 0
		for i, token := range tokens {
			last := i == len(tokens)-1
			ends := last || token.Fold == "." && tokens[i+1].Start > token.End() && !unicode.IsLower([]rune(tokens[i+1].Text)[0])
			directed := slices.ContainsFunc(anchors, func(a facts.Anchor) bool {
				return a.Kind.Direction() && a.Start >= tokens[first].Start && a.End <= token.End()
			})
			if !ends && (!directed || !mayEndAt(tokens[first:], i-first)) {
				continue
			}
			end := token.Start
			if last && token.Fold != "." {
				end = token.End()
			}
			if s.parts, from = append(s.parts, text[from:end]), end; len(s.parts) == 1 {
				s.directed = directed
			}
			if ends {
				opening := tokens[first:min(first+4, i+1)]
				s.leans = first > 0 && (slices.ContainsFunc(opening, func(t words.Token) bool { return backwards[t.Fold] }) || tokens[max(0, i-1)].Fold == "too")
				if all, s = append(all, s), (sentence{fact: fact}); !last {
					from, first = tokens[i+1].Start, i+1
				}
			}
		}
	}
	return all
}

// qualifiers in the rest of a sentence change what its first part means, so that part cannot stand alone.
var qualifiers = words.NewSet("but only not no never cannot unless except if until then")

// mayEndAt reports whether a sentence is still whole and true when cut at token i, a colon or semicolon.
func mayEndAt(tokens []words.Token, i int) bool {
	const shortest = 4
	if tokens[i].Fold != ":" && tokens[i].Fold != ";" || i < shortest || i+1 == len(tokens) || tokens[i+1].Start == tokens[i].End() {
		return false
	}
	brackets := 0
	for _, token := range tokens[:i] {
		brackets += strings.Count(token.Text, "(") - strings.Count(token.Text, ")")
	}
	return brackets == 0 && !qualifiers[tokens[i+1].Fold] && !words.IsFunction(tokens[i-1].Fold)
}

// shares weighs the words of a question that the sentence has.
func (s sentence) shares(asked []words.Word) (n int) {
	told := words.Of(strings.Join(s.parts, ""))
	for _, word := range asked {
		if word.Class.Telling() && has(told, word) {
			n += 2 - int(word.Class) // a generic word counts half
		}
	}
	return n
}
