package validate

import (
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// sentence is one sentence of a fact.
type sentence struct {
	*passage
	fact  int
	atoms []atom

	leans     bool // it makes sense only after the sentence before it
	isStep    bool // it tells the caller to do something
	follows   bool // it is a step that comes after the one before it
	restricts bool // it denies, limits or warns
	warns     bool // of a loss, or of what must be so first
}

var (
	leaningOpeners = words.NewSet(
		"then next finally afterwards otherwise else but however so also instead and or second third last lastly " +
			"either both each one others other outside yes no",
	)
	pointers = words.NewSet(
		"it its they them their there here this that these those he she him her such too also otherwise same former " +
			"latter else again more",
	)
	sequenceWords = words.NewSet("first then next finally afterwards second third last lastly after before once when")
	restrictions  = words.NewSet(
		"not no never none nobody nothing neither nor without unless except until but however otherwise",
	)
	cautions = words.NewSet(
		"only must need needs require requires required warning warn careful beware caution note important first " +
			"before sure",
	)
	harms = words.StemSet(
		`lost lose erase wipe permanent irreversible undone undo delete
			remove purge ban lock disconnect drop refuse reject
		unencrypted charge overwrite destroy reset expire harmful dangerous forever`,
	)
)

func sentencesOf(all []facts.Fact) (found []sentence) {
	for fact := range all {
		for i, said := range text.Sentences(all[fact].Text) {
			s := sentence{passage: read(said), fact: fact}
			s.atoms, _ = atomsOf(said)
			if len(s.terms) == 0 {
				continue
			}
			s.isStep = commands(s.clauses[0]) ||
				len(s.clauses) > 1 &&
					(movable[s.terms[0].Text] || placing[s.terms[0].Text] || sequenceWords[s.terms[0].Text]) &&
					commands(s.clauses[1])
			s.warns = warns(s.terms)
			s.restricts = s.warns || s.terms.has(restrictions)
			if before := len(found) - 1; i > 0 && before >= 0 {
				s.follows = s.isStep && found[before].isStep &&
					(s.terms.has(sequenceWords) || found[before].terms.has(sequenceWords) || !s.hasPurpose())
				s.leans = leaningOpeners[s.terms[0].Text] || s.pointsBack() || !s.isStep && len(telling(s.terms)) < 2
			}
			found = append(found, s)
		}
	}
	return found
}

func warns(r run) bool {
	forbids := r[0].Text == "never" || r[0].Text == "do"
	return forbids ||
		slices.ContainsFunc(r, func(t term) bool { return t.anchor == "" && (cautions[t.Text] || harms[t.Stem]) })
}

// commands reports whether a clause opens with a verb that tells the caller what to do.
func commands(clause run) bool {
	for len(clause) > 1 && (leadIns[clause[0].Text] || sequenceWords[clause[0].Text] || softeners[clause[0].Text]) {
		clause = clause[1:]
	}
	first := clause[0]
	if first.anchor.Direction() {
		return false
	}
	part := words.Lookup(first.Text).Part
	isVerb := first.Class != words.Function && (part == words.Verb || part == words.NounOrVerb) &&
		!strings.HasSuffix(first.Text, "ing") &&
		!isInflected(first)
	return stepVerbs[first.Text] || isVerb && (len(clause) < 2 || !hasFiniteVerb(clause[1:min(3, len(clause))]))
}

func isInflected(t term) bool {
	return t.Text != t.Stem && (strings.HasSuffix(t.Text, "s") || strings.HasSuffix(t.Text, "ed"))
}

// hasPurpose tells an instruction of its own, "Press R to reply", from one step among several.
func (s *sentence) hasPurpose() bool {
	for i, t := range s.terms[:len(s.terms)-1] {
		next := s.terms[i+1]
		if t.Text == "for" || t.Text == "if" || t.Text == "to" && next.anchor == "" && next.Class != words.Function {
			return true
		}
	}
	return false
}

// pointsBack reports whether a word such as "it" comes before anything that it could mean in the sentence itself.
func (s *sentence) pointsBack() bool {
	const opening = 3 // telling words
	told := 0
	for i, t := range s.terms {
		isRelative := t.Text == "that" && i > 0 && s.terms[i-1].Class.Telling() && told > 1
		if pointers[t.Text] && t.anchor == "" && !isRelative &&
			(told < opening || t.Text == "too" || t.Text == "there") {
			return true
		}
		if t.Class.Telling() {
			told++
		}
	}
	return false
}

// wordings lists the orders that the sentence may be told in: as written,
// and with a leading or closing condition at the other end.
func (s *sentence) wordings() [][]atom {
	all := [][]atom{s.atoms}
	if stepVerbs[s.atoms[0].text] {
		all = append(all, joined([]atom{{text: "you"}, {text: "can"}}, s.atoms, noPause))
	}
	if at := placeVerb(s.atoms); at > 0 && !s.leans {
		all = append(
			all,
			joined(
				[]atom{{text: "you"}, {text: "will"}, {text: "find"}},
				joined(s.atoms[:at], s.atoms[at+1:], noPause), noPause,
			),
		)
	}
	var breaks, conditions []int
	for i, a := range s.atoms[1:] {
		if a.pause != noPause {
			breaks = append(breaks, i+1)
		}
		if movable[a.text] {
			conditions = append(conditions, i+1)
		}
	}
	// With two verbs or a denial, the place of a condition says what it holds for.
	isPlain := func(atoms []atom) bool {
		return !slices.ContainsFunc(atoms, func(a atom) bool { return scoping[a.text] })
	}
	opensWithCondition := movable[s.atoms[0].text] || placing[s.atoms[0].text]
	switch {
	case opensWithCondition && len(breaks) > 0:
		lead, rest := s.atoms[:breaks[0]], s.atoms[breaks[0]:]
		if lead[0].text == "to" && s.isStep && !s.terms.has(negators) || len(breaks) == 1 && isPlain(rest) {
			all = append(all, joined(rest, lead, noPause))
		}
	case len(breaks) == 0:
		for _, at := range conditions {
			if isPlain(s.atoms[:at]) &&
				!slices.ContainsFunc(s.atoms[at:], func(a atom) bool { return a.text == "and" || a.text == "but" }) {
				all = append(all, joined(s.atoms[at:], s.atoms[:at], comma))
			}
		}
	}
	return all
}

// placeVerb finds the "is" of "The wall is at Main > Wall",
// which may be told as "You will find the wall at Main > Wall". It is -1 for none.
func placeVerb(atoms []atom) int {
	const longestName = 4
	at := slices.IndexFunc(atoms, func(a atom) bool { return finiteVerbs[a.text] || scoping[a.text] })
	if at < 1 || at > longestName || at+1 == len(atoms) || atoms[at].text != "is" && atoms[at].text != "are" ||
		!locating[atoms[at+1].text] {
		return -1
	}
	return at
}

var (
	locating = words.NewSet("in on at under")
	movable  = words.NewSet("to if when after before once unless while until")
	placing  = words.NewSet("in on at from for with during by")
	scoping  = words.NewSet("and but or not no never only even except up")
)

func joined(first, second []atom, between pause) []atom {
	all := slices.Concat(first, second)
	all[len(first)].pause = between
	return all
}
