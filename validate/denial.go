package validate

import (
	"slices"

	"bbs.example/master/internal/words"
)

// parts cuts a sentence into what it says of different things: "members can post, but guests cannot" has two.
func (s *sentence) parts() (all []run) {
	for _, clause := range s.clauses {
		for _, part := range statements(clause) {
			for len(part) > 1 && clauseJoiners[part[0].Text] {
				part = part[1:]
			}
			all = append(all, part)
		}
	}
	return all
}

// denies reports whether a sentence denies what a question asks, or something wider, and no fact says the same the other way.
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
		return deniesAsked(s, part, askedFor) && sameOrder(asked, part) && !c.isRivalled(part, asked)
	})
}

// deniesAsked reports whether all that a part denies was asked, and of the same subject. "Cannot post adverts" does not answer "can I post?".
func deniesAsked(s *sentence, part run, asked vocabulary) bool {
	at := part.index(negators)
	if part.count(func(t term) bool { return negators[t.Text] }) != 1 || part.has(limits) || part.has(bounds) {
		return false
	}
	denied := slices.DeleteFunc(meaningful(part[at+1:]), func(t term) bool { return permission[t.Text] })
	covered := denied.count(asked.covers)
	subject := telling(part[:at])
	if len(subject) == 0 && !commands(part) && part[0].Text != "never" && !subjectPronouns[part[0].Text] { // "... but cannot post"
		subject = subjectOf(s.terms)
	}
	if len(subject) == 0 && (covered == 0 || s.leans && part[0].Text != "never") {
		return false
	}
	return covered == len(denied) && (len(subject) == 0 || asked.covers(subject[0])) && (covered > 0 || subject.count(asked.covers) == len(subject))
}

// isRivalled reports whether some part of the facts has more of a question's words than this one, and denies nothing.
func (c *checker) isRivalled(part, asked run) bool {
	shared := func(r run) int { return telling(asked).count(vocabularyOf(r).covers) }
	return slices.ContainsFunc(c.sentences(), func(s sentence) bool {
		return slices.ContainsFunc(s.parts(), func(other run) bool { return !other.has(negators) && shared(other) > shared(part) })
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
	isOther := len(allowed) == 1 && !vocabularyOf(who).has(allowed[0]) && (c.isSubjectElsewhere(who[0]) || areOpposite(who[0], allowed[0]))
	return isSubject && isOther && len(deed) > 0 && deed.count(vocabularyOf(who).has) == len(deed)
}

func (c *checker) isSubjectElsewhere(who term) bool {
	return slices.ContainsFunc(c.sentences(), func(s sentence) bool {
		return slices.ContainsFunc(s.parts(), func(part run) bool { return part[0].Stem == who.Stem })
	})
}
