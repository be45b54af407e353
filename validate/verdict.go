package validate

import (
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

var (
	questionWords = words.NewSet("how where what which who when why whose")
	requests      = words.NewSet("tell show explain help remind know")
	ellipsisWords = words.NewSet("i you it they that there we he she so not indeed sure certainly surely")
	// bounds, in a question, narrow it to more than its telling words say.
	bounds = words.NewSet(
		"all every everyone anyone any always ever only still without before after more than other else twice again " +
			"same own back away",
	)
	doubts = words.NewSet("some most might usually often sometimes rarely except")
	limits = words.NewSet("only except")
	ifs    = words.NewSet("if unless when once after until while provided")
)

// isEllipticalVerdict finds "it does", "that you can" and "they do not".
func isEllipticalVerdict(clause run) bool {
	auxiliaries := clause.count(func(t term) bool { return words.IsAuxiliary(t.Text) })
	listed := slices.Contains(tonesOf(clause), words.Idiom)
	return !listed && auxiliaries == 1 && len(clause) > 1 &&
		clause.count(func(t term) bool { return ellipsisWords[t.Text] }) == len(clause)-1
}

// verdictOf is the Yes or No that a clause says, the Glad or Sorry that hints at one, or Toneless.
func verdictOf(clause run) words.Tone {
	clause = plainSpelling(clause)
	if isEllipticalVerdict(clause) {
		if clause.has(negators) {
			return words.No
		}
		return words.Yes
	}
	tones := tonesOf(clause)
	for _, tone := range []words.Tone{words.No, words.Yes, words.Glad, words.Sorry} {
		if slices.Contains(tones, tone) && (tone != words.No || standsAlone(clause, tones)) {
			return tone
		}
	}
	return words.Toneless
}

// verdicts fails a Yes or No that the statements do not bear out.
func (c *checker) verdicts() {
	for _, a := range c.proof().asides {
		clause := read(a.text).terms
		verdict := verdictOf(clause)
		if verdict == words.Toneless && a.opens && c.mayAssent(a, clause) {
			verdict = words.Glad
		}
		isTag := a.asks && (verdict == words.Glad || isEllipticalVerdict(clause)) // "lost, are you?"
		if !isTag && !c.bearsOut(verdict, a.opens) {
			c.fail(YesOrNo, a.text)
		}
	}
}

// mayAssent reports whether an opener before a denial is none of the stock ones and names nothing,
// so that it could be a yes in other words.
func (c *checker) mayAssent(a aside, clause run) bool {
	tones := tonesOf(clause)
	isStock := c.isOwnVoice(a.text) || isCourtesy(plainSpelling(clause)) || slices.Contains(tones, words.Idiom) ||
		slices.Contains(tones, words.Address)
	isDenied := slices.ContainsFunc(c.proof().statements, func(s statement) bool {
		terms := c.sentences()[s.sentence].terms
		return terms.has(negators) || terms.has(limits)
	})
	return isDenied && !isStock && !slices.ContainsFunc(clause, func(t term) bool {
		entry := words.Lookup(t.Text)
		return t.Class == words.Courtesy || t.Class == words.Content && (!entry.Real() || entry.Part == words.Noun)
	})
}

func (c *checker) bearsOut(verdict words.Tone, opens bool) bool {
	asked := c.yesOrNoQuestion()
	var told []*sentence
	for _, s := range c.proof().statements {
		told = append(told, &c.sentences()[s.sentence])
	}
	affirmed := func() bool { return slices.ContainsFunc(told, func(s *sentence) bool { return c.affirms(s, asked) }) }
	switch {
	case verdict == words.No:
		return asked != nil && opens && slices.ContainsFunc(told, func(s *sentence) bool { return c.denies(s, asked) })
	case verdict == words.Toneless || asked == nil:
		return true
	case verdict == words.Yes && !c.in.Free:
		return affirmed()
	case verdict == words.Yes, verdict == words.Glad:
		return affirmed() || !slices.ContainsFunc(told, func(s *sentence) bool { return s.restricts })
	}
	return !opens || !affirmed()
}

// yesOrNoQuestion is the question's words if it can be answered by a yes or no. "Can you tell me where...?" cannot.
func (c *checker) yesOrNoQuestion() run {
	all := c.question.terms
	if len(all) == 0 {
		return nil
	}
	for _, clause := range c.question.clauses {
		if words.IsAuxiliary(clause[0].Text) && len(clause) > 1 &&
			(!clause.has(requests) || !clause.has(questionWords)) {
			return all
		}
	}
	if all.has(questionWords) || len(all) == 1 {
		return nil
	}
	return all
}

// answering gives the parts of a sentence that have the last telling word of a question, if the
// sentence has all the others and every word that narrows the question. The rest of its fact may have
// what it leans on, and a closing "in X".
func (c *checker) answering(s *sentence, asked run) []run {
	said, inFact := vocabularyOf(s.terms), vocabularyOf(c.sources[s.fact].terms)
	at := asked.index(words.Set{"in": true})
	if at > 2 && telling(asked[at:]).count(inFact.has) == len(telling(asked[at:])) &&
		!slices.ContainsFunc(telling(asked[at:]), said.has) &&
		s.anchors == nil {
		asked = asked[:at]
	}
	content := slices.DeleteFunc(telling(asked), func(t term) bool {
		return t.Class == words.Generic && !inFact.has(t)
	})
	lacks := func(t term) bool {
		return !said.has(t) && (inFact.has(t) && !s.leans || !inFact.covers(t) || !s.leans && !said.covers(t))
	}
	narrowed := slices.ContainsFunc(asked, func(t term) bool {
		return (bounds[t.Text] || t.Text == "off") && !said.has(t)
	})
	if len(content) == 0 || narrowed || asked.has(negators) || slices.ContainsFunc(content, lacks) {
		return nil
	}
	return slices.DeleteFunc(s.parts(), func(part run) bool {
		inPart := vocabularyOf(slices.Concat(part, subjectOf(s.terms)))
		isElsewhere := func(t term) bool { return said.has(t) && !inPart.has(t) && !s.isStep }
		return !vocabularyOf(part).covers(content[len(content)-1]) || slices.ContainsFunc(content, isElsewhere)
	})
}

// affirms reports whether a sentence says plainly what a question asks, of the same people,
// and no fact takes any of it back.
func (c *checker) affirms(s *sentence, asked run) bool {
	askedFor, parts := vocabularyOf(asked), c.answering(s, asked)
	unasked := func(r run, set words.Set) bool {
		return slices.ContainsFunc(r, func(t term) bool { return set[t.Text] && !askedFor.covers(t) })
	}
	denies := func(part run) bool { return part.has(negators) || unasked(part, hinderers) || unasked(part, refusals) }
	isCanI := slices.ContainsFunc(c.question.clauses, func(clause run) bool {
		return len(clause) > 1 && (clause[0].Text == "can" || clause[0].Text == "may") && clause[1].Text == "i"
	})
	isLimited := func(part run) bool {
		isAllAsked := telling(part).count(askedFor.has) == len(telling(part))
		return part.has(limits) && !isAllAsked ||
			part.has(words.Set{"may": true}) && !askedFor["may"] && !askedFor["can"]
	}
	// "Calls are free on weekends" is no yes to "are calls free?". A place or an amount narrows nothing.
	isQualified := func(part run) bool {
		at := part.index(connectors)
		return at > 0 && !s.isStep &&
			slices.ContainsFunc(telling(part[at:]), func(t term) bool { return !askedFor.covers(t) }) &&
			!slices.ContainsFunc(part[at:], isPlaceOrAmount)
	}
	subject := subjectOf(s.terms)
	forCaller := s.isStep || s.terms[0].anchor.Direction() || s.terms[0].Text == "you" || s.terms[0].Text == "your"
	switch {
	case len(parts) == 0,
		slices.ContainsFunc(parts, denies),
		slices.ContainsFunc(parts, isLimited),
		unasked(s.terms, doubts),
		hasTrailingLimit(s),
		unasked(s.terms, otherTimes),
		!sameOrder(asked, s.terms):
		return false
	case isCanI && !forCaller,
		!isCanI && (unasked(s.terms, ifs) || slices.ContainsFunc(parts, isQualified) ||
			!s.isStep && subject.count(askedFor.covers) < len(subject)):
		return false
	}
	return !slices.ContainsFunc(c.sentences(), func(other sentence) bool {
		takesBack := other.terms.has(negators) || other.terms.has(limits)
		return takesBack && other.passage != s.passage &&
			2*telling(asked).count(vocabularyOf(other.terms).covers) > len(telling(asked))
	})
}

// hasTrailingLimit finds the ", but only on Sundays" that has no verb of its own, and so limits the rest.
func hasTrailingLimit(s *sentence) bool {
	return slices.ContainsFunc(s.parts()[1:], func(part run) bool {
		return (part.has(limits) || part.has(negators)) && !part.has(finiteVerbs)
	})
}

func isPlaceOrAmount(t term) bool { return t.anchor.Direction() || t.anchor == facts.Number }

var otherTimes = words.NewSet("was were will used formerly soon")

var refusals = words.NewSet("refused rejected banned barred disabled removed deleted locked unavailable unsupported")

// subjectOf gives the telling words that stand before a verb.
func subjectOf(r run) run {
	verb := 1
	for verb < len(r) && !hasFiniteVerb(r[verb:verb+1]) {
		verb++
	}
	return slices.DeleteFunc(telling(r[:verb]), func(t term) bool { return t.anchor.Direction() })
}

// sameOrder reports whether no two words of a question have changed sides round a third,
// as a subject and an object would.
func sameOrder(asked, said run) bool { return !reversesThree(placesIn(said, telling(asked))) }

// placesIn gives where each word stands in a run, leaving out those that it lacks or has twice.
func placesIn(source, said run) (places []int) {
	for _, t := range said {
		same := func(other term) bool { return other.Stem == t.Stem }
		if source.count(same) == 1 && said.count(same) == 1 {
			places = append(places, slices.IndexFunc(source, same))
		}
	}
	return places
}

// reversesThree reports whether some three places fall. Moving a phrase to the other end of a sentence never does that.
func reversesThree(places []int) bool {
	for i, place := range places {
		if i > 0 && i+1 < len(places) && slices.Max(places[:i]) > place && slices.Min(places[i+1:]) < place {
			return true
		}
	}
	return false
}
