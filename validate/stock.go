package validate

import (
	"slices"

	"bbs.example/master/internal/text/words"
)

// isStock reports whether a remark is a line of the persona's or a known courtesy, which needs no further proof.
func (c *checker) isStock(r *remark) bool {
	if c.isOwnVoice(r.text) || isCourtesy(r.clause) {
		return true
	}
	return !r.hasAnchor && len(r.topical) == 0 && (r.extendsCourtesy() || r.offersHelp() || r.blesses())
}

func (c *checker) isOwnVoice(text string) bool {
	said := words.Bits(text)
	return slices.ContainsFunc(c.ownVoice(), func(own []string) bool { return slices.Equal(said, own) })
}

// readOwnVoice cuts the persona's lines into clauses, as a reply's are.
func (c *checker) readOwnVoice() (clauses [][]string) {
	for _, line := range c.in.Voice {
		atoms, _ := atomsOf(line)
		from := 0
		for _, a := range atoms {
			if a.pause != noPause && a.start > from {
				clauses, from = append(clauses, words.Bits(line[from:a.start])), a.start
			}
		}
		clauses = append(clauses, words.Bits(line[from:]))
	}
	return clauses
}

// isCourtesy allows a listed clause an "and" before it, and a form of address after it.
func isCourtesy(clause run) bool {
	if len(clause) > 1 && leadIns[clause[0].Text] {
		if words.IsCourtesy(clause[1:].plain()) {
			return true
		}
	}
	last := len(clause) - 1
	return words.IsCourtesy(clause.plain()) ||
		last > 0 && isAddress(clause[last:].plain()) && words.IsCourtesy(clause[:last].plain())
}

// mild are the loaded words that an offer of more help has.
var mild = words.NewSet("if any anything else more other again need")

// extendsCourtesy finds a listed clause that goes on for a few words: "allow me to shed some light".
func (r *remark) extendsCourtesy() bool {
	const shortest, mostAdded = 2, 6
	for i := len(r.clause) - 1; i >= max(shortest, len(r.clause)-mostAdded); i-- {
		t := r.clause[i]
		startsAnother := finiteVerbs[t.Text] || t.Text == "and"
		if startsAnother || r.tones[i] == words.No || r.tones[i] == words.Loaded && !mild[t.Text] {
			return false
		}
		if words.IsCourtesy(r.clause[:i].plain()) {
			return !r.isForeign()
		}
	}
	return false
}

var helping = words.StemSet("help assist question pleasure glad happy explain sorry")

// offersHelp finds "I would be glad to help with that": it speaks of helping, in pleasant words and grammar alone.
func (r *remark) offersHelp() bool {
	for i, t := range r.clause {
		isUnlisted := r.tones[i] == words.Toneless || r.tones[i] == words.Loaded
		if t.Class.Telling() && isUnlisted || negators[t.Text] && r.tones[i] != words.Idiom {
			return false
		}
	}
	speaksOfHelp := slices.ContainsFunc(r.clause, func(t term) bool { return helping[t.Stem] })
	return speaksOfHelp && (r.clause.has(firstPerson) || r.clause[0].Text == "if")
}

// blesses finds "may the wind be kind".
func (r *remark) blesses() bool {
	for i, t := range r.clause {
		if r.tones[i] == words.Loaded && t.Class.Telling() {
			return false
		}
	}
	return len(r.clause) > 2 && r.clause[0].Text == "may" && determiners[r.clause[1].Text] && !r.attached
}
