package validate

import (
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/words"
)

var (
	// referrers can stand for something in the facts, and so can say something of it in no words of the facts'.
	referrers  = words.NewSet("it its that this these those they them their he him his she her there we our yours ours mine one ones some")
	connectors = words.NewSet("on in at for with from to by during after before within under over via when while as since per like than")
	wishes     = words.NewSet("happy enjoy good best have welcome thanks thank")
	senders    = words.NewSet("ask tell contact see visit try write ring go head use")
)

// voices fails each clause outside the statements that may claim something.
func (c *checker) voices() {
	for _, a := range c.proof().asides {
		if rule := c.claimOf(a); rule != "" {
			c.fail(rule, a.text)
		}
	}
}

// afterthoughts holds a free reply that only quotes the facts to what can then be known: its Yes or No, what it leaves out,
// and any sentence of its own that has a loaded word.
func (c *checker) afterthoughts() {
	if !c.onlyQuotes() {
		return
	}
	c.verdicts()
	c.omissions()
	for _, a := range c.proof().asides {
		said := read(a.text).terms
		isVerdict := verdictOf(said) != words.Toneless
		if !a.attached && !isVerdict && (slices.Contains(tonesOf(said), words.Loaded) || said.has(negators)) && c.claimOf(a) != "" {
			c.fail(Claim, a.text)
		}
	}
}

// onlyQuotes reports whether a reply has statements, and says nothing else in the facts' words.
func (c *checker) onlyQuotes() bool {
	return len(c.proof().statements) > 0 && !slices.ContainsFunc(c.proof().asides, func(a aside) bool { return c.claimOf(a) == Reworded })
}

// claimOf names the rule that an aside breaks, if any. An aside passes only if its form and its words both leave no room for a claim.
func (c *checker) claimOf(a aside) Rule {
	if c.isOwnVoice(a.text) {
		return ""
	}
	said := read(a.text)
	clause := plainSpelling(said.terms)
	tones := tonesOf(clause)
	if len(clause) == 0 {
		return Claim
	}
	if isEllipticalVerdict(clause) && !a.asks || isCourtesy(clause) {
		return ""
	}
	if c.extendsCourtesy(clause, tones) && len(said.anchors) == 0 {
		return ""
	}
	if (isBlessing(clause) || offersHelp(clause, tones)) && !slices.ContainsFunc(telling(clause), c.known.has) && len(said.anchors) == 0 {
		return ""
	}
	var rest run // what no listed tone accounts for
	for i, t := range clause {
		switch {
		case tones[i] == words.Loaded, tones[i] == words.No && !standsAlone(clause, tones):
			return c.ruleOfAside(said)
		case tones[i] == words.Toneless:
			rest = append(rest, t)
		}
	}
	if c.hasValue(said, rest) || c.leavesRoom(a, clause, rest) {
		return c.ruleOfAside(said)
	}
	return ""
}

// isCourtesy allows a listed clause an "and" before it, and a form of address after it.
func isCourtesy(clause run) bool {
	if len(clause) > 1 && leadIns[clause[0].Text] && isCourtesy(clause[1:]) {
		return true
	}
	last := len(clause) - 1
	return words.IsCourtesy(clause.plain()) || last > 0 && isAddress(clause[last:].plain()) && words.IsCourtesy(clause[:last].plain())
}

// mild are the loaded words that an offer of more help has.
var mild = words.NewSet("if any anything else more other again need")

// extendsCourtesy finds a listed clause that goes on in words that are of no board: "allow me to shed some light".
func (c *checker) extendsCourtesy(clause run, tones []words.Tone) bool {
	const shortest, mostAdded = 2, 6
	for i := len(clause) - 1; i >= max(shortest, len(clause)-mostAdded); i-- {
		t := clause[i]
		isTopical := t.Class.Telling() && tones[i] == words.Toneless && c.isTopical(t)
		if isTopical || tones[i] == words.Loaded && !mild[t.Text] || tones[i] == words.No || finiteVerbs[t.Text] || t.Text == "and" {
			return false
		}
		if words.IsCourtesy(clause[:i].plain()) {
			return true
		}
	}
	return false
}

var helping = words.NewSet("help assist question pleasure glad happy explain sorry")

// offersHelp finds "I would be glad to help with that": it speaks of helping, in pleasant words and grammar alone.
func offersHelp(clause run, tones []words.Tone) bool {
	for i, t := range clause {
		if t.Class.Telling() && (tones[i] == words.Toneless || tones[i] == words.Loaded) || negators[t.Text] && tones[i] != words.Idiom {
			return false
		}
	}
	return slices.ContainsFunc(clause, func(t term) bool { return helping[t.Stem] || helping[t.Text] }) && (clause.has(firstPerson) || clause[0].Text == "if")
}

// isBlessing finds "may the wind be kind".
func isBlessing(clause run) bool {
	return len(clause) > 2 && clause[0].Text == "may" && determiners[clause[1].Text] && clause[1].Text != "all"
}

func (c *checker) isOwnVoice(text string) bool {
	said := words.Bits(text)
	return slices.ContainsFunc(c.in.Voice, func(line string) bool {
		return slices.ContainsFunc(read(line).clauses, func(clause run) bool {
			return slices.Equal(said, words.Bits(line[clause[0].start:clause[len(clause)-1].end]))
		})
	})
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

// ruleOfAside tells a sentence of the facts that was changed from words of the model's own.
func (c *checker) ruleOfAside(said *passage) Rule {
	content := telling(said.terms)
	if len(content) > 0 && 2*content.count(c.known.has) > len(content) {
		return Reworded
	}
	return Claim
}

// hasValue reports whether an aside has a number, key or the like, or a name that is not the character's own.
func (c *checker) hasValue(said *passage, rest run) bool {
	return slices.ContainsFunc(rest, func(t term) bool {
		if t.anchor != facts.Name {
			return t.anchor != "" || words.Figure(t.Text) != ""
		}
		isStranger := !c.names.has(t) && t.start > 0
		return isStranger && (len(c.in.Names) > 0 || senders[said.terms[0].Text])
	})
}

// leavesRoom reports whether the form of a clause, and its words beyond the listed tones, could make a claim.
func (c *checker) leavesRoom(a aside, clause, rest run) bool {
	content := slices.DeleteFunc(slices.Clone(rest), func(t term) bool { return t.Class >= words.Light || c.own.has(t) })
	states := hasSubjectAndVerb(clause)
	// In a mere exclamation, a word that boards happen to use is no claim: "Beep boop".
	exclaims := !states && len(clause) < 3 && !a.attached
	topical := slices.DeleteFunc(slices.Clone(content), func(t term) bool { return !c.isTopical(t) || exclaims && !c.known.has(t) && !isInflected(t) })
	if len(rest) == 0 {
		return false
	}
	isAsked := topical.count(vocabularyOf(c.question.terms).covers) == len(topical)
	switch {
	case a.asks:
		return !a.opens && len(topical) > 0 || !isAsked && len(topical) > 1
	case wishes[clause[0].Text] && !states:
		return false
	case len(content) == 0:
		return len(meaningful(rest)) > 0 && (states || len(clause) > 1) && rest.has(referrers) || connectors[rest[0].Text] && a.attached || isBare(clause, rest)
	case len(topical) > 0:
		return !a.opens || a.attached || states || !isAsked || commands(clause) || !onlyNames(content)
	case a.attached && clause[0].Text == "you" && len(clause) <= 3 && isNoun(clause[len(clause)-1]) && !hasFiniteVerb(clause[1:2]): // "you old rascal"
		return false
	case a.attached:
		return states && !clause.has(firstPerson) || connectors[clause[0].Text] || !onlyNames(content[len(content)-1:]) && clause[len(clause)-1].Text != "one" || isReferring(clause, rest)
	case isReferring(clause, rest):
		return true
	case clause.has(firstPerson):
		return false
	case commands(clause):
		return !a.opens && (len(content) > 3 || clause.has(questionWords))
	case states:
		return clause[0].Text == "you" || !a.opens && !clause.has(firstPerson) && clause.has(words.Set{"is": true, "are": true, "you": true, "your": true}) && !c.tellsOfItself(clause)
	}
	return !a.opens && (connectors[clause[0].Text] || !slices.ContainsFunc(content, isNoun))
}

// hasSubjectAndVerb tells "the bell rings" from "fair winds".
func hasSubjectAndVerb(clause run) bool {
	for i := 1; i < len(clause); i++ {
		before := clause[i-1]
		describes := words.Lookup(before.Text).Part == words.Adjective || before.Class == words.Function && !subjectPronouns[before.Text] && !referrers[before.Text] && before.Text != "here"
		if finiteVerbs[clause[i].Text] || !describes && hasFiniteVerb(clause[i:i+1]) {
			return true
		}
	}
	return clause[0].Text == "you" && len(clause) > 1
}

// isBare finds "you do" and "it is not so", which say something with no word of their own.
func isBare(clause, rest run) bool {
	return len(rest) == len(clause) && hasFiniteVerb(clause) && !clause.has(firstPerson) && len(meaningful(rest)) == 0
}

// isReferring reports whether a clause has an "it" or the like. The "this" of "in this fog" points at nothing in the facts.
func isReferring(clause, rest run) bool {
	return slices.ContainsFunc(rest, func(t term) bool {
		at := slices.IndexFunc(clause, func(other term) bool { return other.start == t.start })
		isDeterminer := t.Text == "this" && at > 0 && at+1 < len(clause) && clause[at+1].Class == words.Content
		isNoun := t.Text == "one" && at > 0
		return referrers[t.Text] && !isDeterminer && !isNoun
	})
}

// tellsOfItself reports whether a clause is the character's own signature: "so says the keeper".
func (c *checker) tellsOfItself(clause run) bool {
	return slices.ContainsFunc(clause, func(t term) bool { return t.Stem == "say" || c.own.has(t) })
}

// isTopical reports whether a word is of the facts, or of what boards have and do.
func (c *checker) isTopical(t term) bool {
	return t.Class == words.Generic || c.known.has(t) || t.senses != nil
}

func isNoun(t term) bool {
	entry := words.Lookup(t.Text)
	return !entry.Real() || entry.Part.NamesThing() || strings.HasSuffix(t.Text, "ing")
}

func onlyNames(content run) bool { return content.count(isNoun) == len(content) }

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
