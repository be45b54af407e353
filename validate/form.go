package validate

import (
	"slices"
	"strings"

	"bbs.example/master/internal/text/words"
)

var (
	// referrers can stand for something in the facts, and so can say something of it in no words of the facts'.
	referrers = words.NewSet(
		"it its that this these those they them their he him his she her there here we our yours ours mine some",
	)
	connectors = words.NewSet(
		"on in at for with from to by during after before within under over via when while as since per like than",
	)
	wishes     = words.NewSet("happy enjoy welcome")
	unfinished = words.NewSet("to the a an")
	copulas    = words.NewSet("is are be")
	callers    = words.NewSet("you your")
)

// hasHarmlessForm reports whether a remark with no loaded word has a form that cannot make a claim.
func (c *checker) hasHarmlessForm(r *remark) bool {
	switch {
	case len(r.rest) == 0:
		return true
	case r.asks:
		return c.onlyWonders(r)
	case r.reportsDeed(), unfinished[r.clause[len(r.clause)-1].Text]:
		return false
	case r.wishesWell():
		return true
	case len(r.content) == 0:
		return r.isIdleGrammar()
	case r.attached:
		return r.isVocative()
	case len(r.topical) > 0 && !c.isNoise(r):
		return c.namesTheQuestion(r)
	case r.refers():
		return false
	case r.clause.has(firstPerson):
		return true
	case commands(r.clause):
		return r.isIdleCommand()
	case r.states():
		return r.setsTheScene()
	}
	return !connectors[r.clause[0].Text] &&
		(r.opens || slices.ContainsFunc(r.content, isNoun) && !r.clause.has(callers))
}

// onlyWonders allows a question that asks nothing about the board, or one that opens by repeating the caller's.
func (c *checker) onlyWonders(r *remark) bool {
	if len(r.topical) == 0 {
		return true
	}
	return r.opens && !r.clause[1:].has(copulas) && (len(r.topical) == 1 || c.wereAsked(r.topical))
}

func (c *checker) wereAsked(r run) bool {
	return r.count(vocabularyOf(c.question.terms).covers) == len(r)
}

// wishesWell finds "happy uploading", "enjoy the files" and "thanks for calling".
func (r *remark) wishesWell() bool {
	const mostWords = 2
	thanksFor := strings.HasPrefix(r.clause[0].Text, "thank") && r.clause.has(words.Set{"for": true})
	luckWith := len(r.clause) > 1 && r.clause[1].Text == "luck"
	return (wishes[r.clause[0].Text] || thanksFor || luckWith) && !r.states() && len(r.content) <= mostWords
}

// reportsDeed finds "I have set yours": the character can do nothing for the caller.
func (r *remark) reportsDeed() bool {
	isPerfect := len(r.clause) > 2 && r.clause[0].Text == "i" && r.clause[1].Text == "have"
	return isPerfect && r.clause[2].Class != words.Function && (r.refers() || r.clause.has(callers))
}

// isIdleGrammar allows "that is a good one", but not "that works" or a bare "you do".
func (r *remark) isIdleGrammar() bool {
	saysOfIt := len(meaningful(r.rest)) > 0 && len(r.clause) > 1 && r.refers()
	isBare := len(r.rest) == len(r.clause) && hasFiniteVerb(r.clause) && !r.clause.has(firstPerson) &&
		len(meaningful(r.rest)) == 0
	qualifies := r.attached && connectors[r.rest[0].Text]
	return !saysOfIt && !isBare && !qualifies
}

// isVocative allows, in a statement's own sentence, only a name for the caller after it: before it,
// "veterans" would narrow it.
func (r *remark) isVocative() bool {
	const longest = 3
	last := r.clause[len(r.clause)-1]
	isName := len(r.clause) <= longest && (isNoun(last) || last.Text == "one") && !connectors[r.clause[0].Text] &&
		!hasFiniteVerb(r.clause[:len(r.clause)-1])
	isInterjection := r.content.count(func(t term) bool { return words.Lookup(t.Text).Real() }) == 0
	return len(r.topical) == 0 && !r.refers() && (isName && !r.opens || isInterjection || r.clause.has(firstPerson))
}

// isNoise finds an exclamation whose word boards merely happen to use: "Beep boop".
func (c *checker) isNoise(r *remark) bool {
	return len(r.clause) <= 2 && !r.states() &&
		!slices.ContainsFunc(r.topical, func(t term) bool { return c.known.has(t) || isInflected(t) })
}

// namesTheQuestion allows an opener that only names what was asked about: "Ah, uploads!".
func (c *checker) namesTheQuestion(r *remark) bool {
	return r.opens && c.wereAsked(r.topical) && !r.states() && !commands(r.clause) &&
		r.content.count(isNoun) == len(r.content)
}

// isIdleCommand allows "pull up a chair" and "mind the cobwebs", but nothing that could be a step to take.
func (r *remark) isIdleCommand() bool {
	const mostWords = 3
	return r.opens || len(r.content) <= mostWords && !r.clause.has(questionWords) && !r.clause.has(callers)
}

func (c *checker) bids(a aside) bool {
	r := c.remarkOf(a)
	return len(r.clause) > 1 && len(r.rest) > 0 && !c.isStock(r) && !r.wishesWell() && commands(r.clause)
}

// setsTheScene allows "the mists part", but nothing about the caller,
// nor a closing "the captain is lenient" or "leftovers roll over".
func (r *remark) setsTheScene() bool {
	return r.clause[0].Text != "you" &&
		(r.opens || r.clause[0].Text == "the" && !r.clause.has(copulas) && !r.clause.has(callers))
}

// states tells "the bell rings" from "fair winds".
func (r *remark) states() bool {
	for i := 1; i < len(r.clause); i++ {
		before := r.clause[i-1]
		isSubject := subjectPronouns[before.Text] || referrers[before.Text] ||
			before.Class != words.Function && words.Lookup(before.Text).Part != words.Adjective
		followsPlural := isNoun(before) && isInflected(before) && before.Class == words.Content &&
			commands(r.clause[i:i+1])
		if finiteVerbs[r.clause[i].Text] || isSubject && hasFiniteVerb(r.clause[i:i+1]) || followsPlural {
			return true
		}
	}
	return r.clause[0].Text == "you" && len(r.clause) > 1
}

// refers reports whether a remark has an "it" or the like. The "this" of "in this fog" points at nothing in the facts.
func (r *remark) refers() bool {
	for i, t := range r.clause {
		isDeterminer := t.Text == "this" && i > 0 && i+1 < len(r.clause) && r.clause[i+1].Class == words.Content
		isPlace := t.Text == "here" && i > 0
		if referrers[t.Text] && !isDeterminer && !isPlace &&
			(r.tones[i] == words.Toneless || t.Text == "here" && r.tones[i] == words.Pleasant) {
			return true
		}
	}
	return false
}

func isNoun(t term) bool {
	entry := words.Lookup(t.Text)
	return !entry.Real() || entry.Part.NamesThing() || strings.HasSuffix(t.Text, "ing")
}
