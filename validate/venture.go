package validate

import (
	"slices"
	"strings"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// ventures lists the remarks that break no rule, and yet are not sure to say nothing. No list of words tells
// "the mists part" from "the police listen", so a caller is shown neither.
func (c *checker) ventures() (all []string) {
	for _, a := range c.proof().asides {
		if !c.isSurelyIdle(c.remarkOf(a)) {
			all = append(all, a.text)
		}
	}
	return all
}

// isSurelyIdle holds for listed words and clauses, a wish, a name for the caller, a noise, and the caller's subject.
func (c *checker) isSurelyIdle(r *remark) bool {
	if len(r.clause) == 0 {
		return false
	}
	isNoise := !slices.ContainsFunc(r.content, func(t term) bool { return words.Lookup(t.Text).Real() })
	switch {
	case c.isOwnVoice(r.text), isCourtesy(r.clause), isEllipticalVerdict(r.clause), r.offersHelp():
		return true
	case r.wishesWell(), r.blesses(), len(r.clause) == 2 && c.names.has(r.clause[0]) && r.clause[1].Text == "says":
		return true
	case isNoise:
		return !r.states() && r.clause[0].Text != "i" && !r.admits()
	case r.attached:
		return !r.clause.has(firstPerson) || len(r.clause) <= 3 && r.clause[0].Text == "my"
	}
	return r.opens && c.wereAsked(r.content) && (r.asks || !r.states() && !commands(r.clause))
}

// admits tells "kids welcome" from "welcome, kids".
func (r *remark) admits() bool {
	last := len(r.clause) - 1
	return last > 0 && r.clause[last].Text == "welcome" && isNoun(r.clause[last-1]) && r.clause[last-1].Class.Telling()
}

// without leaves out each sentence that has one of some remarks.
func (v Voice) without(remarks []string) Voice {
	keep := func(said string) string {
		return joinSentences(slices.DeleteFunc(text.Sentences(said), func(sentence string) bool {
			return slices.ContainsFunc(remarks, func(remark string) bool { return strings.Contains(sentence, remark) })
		})...)
	}
	return Voice{keep(v.Opener), keep(v.SignOff)}
}
