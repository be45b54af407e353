package validate

import (
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

// voices fails each clause outside the statements that may claim something.
func (c *checker) voices() {
	for _, a := range c.proof().asides {
		if rule := c.claimOf(a); rule != "" {
			c.fail(rule, a.text)
		}
	}
}

// afterthoughts holds a free reply that only quotes the facts to what can then be known: its Yes or No,
// what it leaves out, and any sentence of its own that has a loaded word.
func (c *checker) afterthoughts() {
	if !c.onlyQuotes() {
		return
	}
	c.verdicts()
	if !c.endsEarly() { // a free reply may stop at a colon
		c.omissions()
	}
	for _, a := range c.proof().asides {
		r := c.remarkOf(a)
		isLoaded := slices.Contains(r.tones, words.Loaded) || r.clause.has(negators)
		if isLoaded && !a.attached && verdictOf(r.clause) == words.Toneless && c.claimOf(a) != "" {
			c.fail(Claim, a.text)
		}
	}
}

// onlyQuotes reports whether a reply has statements, and says nothing else in the facts' words.
func (c *checker) onlyQuotes() bool {
	retells := func(a aside) bool { return c.claimOf(a) == Reworded || c.remarkOf(a).hasAnchor }
	return len(c.proof().statements) > 0 && !slices.ContainsFunc(c.proof().asides, retells)
}

// remark is an aside, read.
type remark struct {
	aside
	clause    run
	tones     []words.Tone // by word
	rest      run          // the words that no listed tone accounts for
	content   run          // those of them that tell something
	topical   run          // those of them that are of the facts, or of what boards have and do
	hasAnchor bool
}

func (c *checker) remarkOf(a aside) *remark {
	said := read(a.text)
	r := &remark{aside: a, clause: plainSpelling(said.terms), hasAnchor: len(said.anchors) > 0}
	r.tones = tonesOf(r.clause)
	for i, t := range r.clause {
		if r.tones[i] != words.Toneless {
			continue
		}
		r.rest = append(r.rest, t)
		if t.Class.Telling() && !c.own.has(t) {
			r.content = append(r.content, t)
		}
	}
	r.topical = slices.DeleteFunc(slices.Clone(r.content), func(t term) bool { return !c.isTopical(t) })
	return r
}

func (c *checker) isTopical(t term) bool {
	return t.Class == words.Generic || c.known.has(t) || t.synonyms != nil
}

// claimOf names the rule that an aside breaks, if any.
// It passes if it is stock, or if both its words and its form leave no room for a claim.
func (c *checker) claimOf(a aside) Rule {
	r := c.remarkOf(a)
	switch {
	case len(r.clause) == 0:
		return Claim
	case c.isStock(r), isEllipticalVerdict(r.clause) && !a.asks:
		return ""
	case !r.hasLoadedWord() && !c.hasValue(r) && !r.isForeign() && c.hasHarmlessForm(r):
		return ""
	}
	// It is a sentence of the facts that was changed, or else words of the model's own.
	if told := telling(r.clause); 2*told.count(c.known.has) > len(told) {
		return Reworded
	}
	return Claim
}

func (r *remark) hasLoadedWord() bool {
	return slices.Contains(r.tones, words.Loaded) ||
		slices.Contains(r.tones, words.No) && !standsAlone(r.clause, r.tones)
}

// standsAlone reports whether a clause has nothing but listed tones and grammar: "no, friend", but not "no limits".
func standsAlone(clause run, tones []words.Tone) bool {
	for i, t := range clause {
		if tones[i] == words.Toneless && t.Class < words.Courtesy {
			return false
		}
	}
	return true
}

var senders = words.NewSet("ask tell contact see visit try write ring go head use")

// hasValue reports whether a remark has a number, key or the like, or a name that is not the character's own.
// Where its names are not known, any will do, unless the caller is sent to it.
func (c *checker) hasValue(r *remark) bool {
	return slices.ContainsFunc(r.rest, func(t term) bool {
		if t.anchor != facts.Name {
			return t.anchor != "" || words.Figure(t.Text) != ""
		}
		isStranger := !c.names.has(t) && t.start > 0
		return isStranger && (len(c.in.Names) > 0 || senders[r.clause[0].Text])
	})
}

// isForeign reports whether a remark has more unknown words than an "arr" or a "beep boop",
// so that nothing can be said of it.
func (r *remark) isForeign() bool {
	isUnknown := func(t term) bool { return !words.Lookup(t.Text).Real() }
	mayBeVerb := len(r.content) > 2 && isUnknown(r.content[1])
	isLatin := !slices.ContainsFunc(r.content, func(t term) bool { return t.Text[0] > 'z' })
	return !isLatin || mayBeVerb || r.content.count(isUnknown) > 1 && len(r.clause) > 2
}

func plainSpelling(clause run) run {
	clause = slices.Clone(clause)
	for i, t := range clause {
		if plain := spellings[t.Text]; plain != "" {
			clause[i].Word = words.New(plain)
		}
	}
	return clause
}

func tonesOf(clause run) []words.Tone { return words.Tones(clause.plain()) }
