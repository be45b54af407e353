package validate

import (
	"slices"

	"bbs.example/master/internal/text/words"
)

// parts cuts a sentence into what it says of different things: "members can post, but guests cannot" has two.
func (s *sentence) parts() (all []run) {
	for _, clause := range s.clauses {
		var denial run // "guests cannot", which reaches over an "or"
		for _, part := range statements(clause) {
			if denial != nil && (part[0].Text == "or" || part[0].Text == "nor") && !part.has(finiteVerbs) {
				part = slices.Concat(denial, part[1:])
			}
			if at := part.index(negators); at >= 0 {
				denial = part[:at+1]
			}
			for len(part) > 1 && clauseJoiners[part[0].Text] {
				part = part[1:]
			}
			all = append(all, part)
		}
	}
	return all
}

// denies reports whether a sentence denies what a question asks, or something wider,
// and no fact says the same the other way.
func (c *checker) denies(s *sentence, asked run) bool {
	said := vocabularyOf(s.terms)
	isTurned := slices.ContainsFunc(asked, func(t term) bool {
		return negators[t.Text] || (ifs[t.Text] || hinderers[t.Text] || refusals[t.Text]) && !said.has(t)
	})
	if isTurned || s.terms.has(conditions) || s.terms.has(ifs) || s.terms.has(doubts) {
		return false
	}
	askedFor := vocabularyOf(asked)
	return slices.ContainsFunc(s.parts(), func(part run) bool {
		if part[0].Text == "only" {
			return c.excludes(part, asked)
		}
		return c.deniesAsked(s, part, askedFor) && sameOrder(asked, part) && !c.isRivalled(part, asked)
	})
}

// deniesAsked reports whether all that a part denies was asked, and of the same subject.
// "Cannot post adverts" does not answer "can I post?".
func (c *checker) deniesAsked(s *sentence, part run, asked vocabulary) bool {
	at := part.index(negators)
	if part.count(func(t term) bool { return negators[t.Text] }) != 1 || part.has(limits) || part.has(bounds) {
		return false
	}
	denied := deniedBy(part)
	covered := denied.count(asked.covers)
	subject := telling(part[:at])
	if len(subject) == 0 && !commands(part) && part[0].Text != "never" &&
		!subjectPronouns[part[0].Text] { // "... but cannot post"
		subject = subjectOf(s.terms)
	}
	if len(subject) == 0 && (part[0].Text == "it" || part[0].Text == "they") {
		subject = c.subjectBefore(s)
	}
	if len(subject) == 0 && (covered == 0 || s.leans && part[0].Text != "never") {
		return false
	}
	return covered == len(denied) && (len(subject) == 0 || asked.covers(subject[0])) &&
		(covered > 0 || subject.count(asked.covers) == len(subject))
}

// deniedBy gives the words that a part's negator bears on.
// A caller has one "ratio", so "your download ratio" is no narrower.
func deniedBy(part run) (denied run) {
	after := part[part.index(negators)+1:]
	if n := len(after); n > 2 && after[n-3].Text == "your" {
		after = slices.Concat(after[:n-2], after[n-1:])
	}
	return slices.DeleteFunc(meaningful(after), func(t term) bool { return permission[t.Text] || t.Text == "them" })
}

// subjectBefore is what a sentence's opening "it" or "they" stands for:
// the subject of the one before, if that names one.
func (c *checker) subjectBefore(s *sentence) run {
	all := c.sentences()
	for i := 1; i < len(all); i++ {
		if before := &all[i-1]; &all[i] == s && before.fact == s.fact && !before.isStep && len(before.parts()) == 1 {
			return subjectOf(before.terms)
		}
	}
	return nil
}

// isRivalled reports whether some part of the facts says what this one denies, and has more of a question's words.
func (c *checker) isRivalled(part, asked run) bool {
	denied := deniedBy(part)
	shared := func(r run) int { return telling(asked).count(vocabularyOf(r).covers) }
	return slices.ContainsFunc(c.sentences(), func(s sentence) bool {
		return slices.ContainsFunc(s.parts(), func(other run) bool {
			saysIt := len(denied) == 0 || denied.count(vocabularyOf(other).covers) > 0
			return saysIt && !other.has(negators) && shared(other) > shared(part)
		})
	})
}

// excludes reports whether "only these can" is asked of others, who are named: "can guests post?".
func (c *checker) excludes(part, asked run) bool {
	verb, who := part.index(finiteVerbs), telling(asked)
	if verb < 2 || len(who) < 2 || !words.IsAuxiliary(asked[0].Text) {
		return false
	}
	isSubject := asked[1].start == who[0].start || asked[1].Text == "a" && asked[2].start == who[0].start
	allowed, deed := telling(part[:verb]), telling(part[verb:])
	// The facts must name them apart, or they must be known opposites: a moderator may well be a member.
	isOther := len(allowed) == 1 && !vocabularyOf(who).has(allowed[0]) &&
		(c.isSubjectElsewhere(who[0]) || areOpposite(who[0], allowed[0]))
	return isSubject && isOther && len(deed) > 0 && deed.count(vocabularyOf(who).has) == len(deed)
}

func (c *checker) isSubjectElsewhere(who term) bool {
	return slices.ContainsFunc(c.sentences(), func(s sentence) bool {
		return slices.ContainsFunc(s.parts(), func(part run) bool { return part[0].Stem == who.Stem })
	})
}
