package scene

import (
	"cmp"
	"slices"
	"strings"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// Billing is the name under which the scene lists a character, who may be given by an alias, or "".
func (s *Scene) Billing(name string) string {
	slug := Slug(name)
	isIt := func(other string) bool { return Slug(other) == slug }
	if at := slices.IndexFunc(s.Cast, isIt); at >= 0 {
		return s.Cast[at]
	}
	for _, who := range s.Cast {
		if slices.ContainsFunc(s.Aliases[who], isIt) {
			return who
		}
	}
	return ""
}

func (s *Scene) namesOf(who string) []string { return append([]string{who}, s.Aliases[who]...) }

const narrator = "The Narrator"

// billed is the one whom a label names, if it holds nothing but parts of their name.
func (s *Scene) billed(label string) string {
	said := slices.DeleteFunc(words.Bits(label), func(word string) bool { return word == "says" || word == "replies" })
	if len(said) == 0 {
		return ""
	}
	for _, who := range append(slices.Clip(s.Cast), narrator) {
		for _, name := range s.namesOf(who) {
			parts := words.Bits(name)
			if !slices.ContainsFunc(said, func(word string) bool { return !slices.Contains(parts, word) }) {
				return who
			}
		}
	}
	return ""
}

// fit is how many words of someone's name or alias a text has. said is its Bits.
func (s *Scene) fit(line string, said []string, who string) (best int) {
	for _, name := range s.namesOf(who) {
		best = max(best, words.Mentions(said, name))
		if first, _, _ := strings.Cut(name, " "); strings.Contains(line, first) { // people go by their first names
			best = max(best, words.Mentions(said, first))
		}
	}
	return best
}

// named is the one of the cast whom a line mentions best, other than the speaker, or "".
func (s *Scene) named(line, speaker string) (best string) {
	said := words.Bits(line)
	bestFit := 0
	for _, who := range s.Cast {
		if fit := s.fit(line, said, who); who != speaker && fit > bestFit {
			best, bestFit = who, fit
		}
	}
	return best
}

// mentioned lists all of the cast whom a text names.
func (s *Scene) mentioned(line string) []string {
	said := words.Bits(line)
	return slices.DeleteFunc(slices.Clone(s.Cast), func(who string) bool { return s.fit(line, said, who) == 0 })
}

var nameBreak = text.Pattern(`(?i) *(?:,|&|\band\b) *`)

// listed gives those whom a text such as "Ann and Bo" names, or nil if it has anything else.
func (s *Scene) listed(names string) (all []string) {
	for _, name := range nameBreak().Split(names, -1) {
		who := cmp.Or(s.Billing(name), s.billed(name))
		switch {
		case Slug(name) == "":
		case who == "" || who == narrator:
			return nil
		default:
			all = append(all, who)
		}
	}
	return all
}
