package validate

import (
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

// scope is a value of a fact with the words that the fact ties to it.
type scope struct {
	anchor   facts.Anchor
	near     vocabulary // of its own part of the sentence
	source   *passage
	sentence int
}

// family groups the kinds of anchor that can be mistaken for each other.
func family(a facts.Anchor) facts.Kind {
	switch {
	case a.Kind.Direction(), a.Kind == facts.Number && a.Of == "" && len(a.Parts[0]) == 4:
		return facts.Path // a bare figure of four digits is mostly a port
	case a.Kind == facts.Version:
		return facts.Number
	}
	return a.Kind
}

// swaps fails a value whose neighbouring words belong to another value of the facts.
func (c *checker) swaps() {
	for _, kind := range []facts.Kind{facts.Path, facts.Number, facts.Date, facts.Time, facts.Name} {
		var known []scope
		for _, source := range c.sources {
			for _, piece := range source.pieces(kind) {
				near := vocabularyOf(piece.terms)
				near.add(piece.lead)
				for _, anchor := range piece.anchors {
					known = append(known, scope{anchor, near, source, piece.terms[0].sentence})
				}
			}
		}
		for _, piece := range c.reply.pieces(kind) {
			if c.isSwapped(piece, known) {
				c.fail(Swap, c.reply.quote(piece.terms))
			}
		}
	}
	c.swappedNames()
}

// swappedNames fails a clause that is about one fact but for a name from the other.
func (c *checker) swappedNames() {
	if len(c.sources) != 2 {
		return
	}
	for i, source := range c.sources {
		own, other := vocabularyOf(source.terms), vocabularyOf(c.sources[1-i].terms)
		borrowed := func(t term) bool { return other.has(t) && !own.has(t) }
		for _, clause := range c.reply.clauses {
			content := telling(clause)
			names := content.count(func(t term) bool { return t.anchor == facts.Name && borrowed(t) })
			if names > 0 && names == content.count(borrowed) &&
				content.count(func(t term) bool { return own.has(t) && !other.has(t) }) > names {
				c.fail(Swap, c.reply.quote(clause))
			}
		}
	}
}

// crossings fails two clauses that each mix the two sides of a contrast in a fact: "A here, but B there".
func (c *checker) crossings() {
	for _, source := range c.sources {
		for i := 1; i < len(source.clauses); i++ {
			before, after := source.clauses[i-1], source.clauses[i]
			if !clauseOpeners[after[0].Text] && source.closer(before) != ";" {
				continue
			}
			left, right := vocabularyOf(before), vocabularyOf(after)
			mixed := slices.DeleteFunc(slices.Clone(c.reply.clauses), func(clause run) bool {
				content := telling(clause)
				return content.count(func(t term) bool { return left.has(t) && !right.has(t) }) == 0 ||
					content.count(func(t term) bool { return right.has(t) && !left.has(t) }) == 0
			})
			if len(mixed) > 1 {
				c.fail(Swap, c.reply.quote(mixed[0]))
			}
		}
	}
}

func (c *checker) isSwapped(p piece, known []scope) bool {
	named := c.labelsIn(p.terms)
	rivals := slices.DeleteFunc(slices.Clone(known), func(s scope) bool {
		inProse := s.anchor.Kind == facts.Path && slices.Contains(named, s.anchor.Parts[len(s.anchor.Parts)-1])
		isHost := s.anchor.Kind == facts.Address && s.anchor.Parts[1]+s.anchor.Parts[2] == ""
		return inProse ||
			isHost && slices.ContainsFunc(p.anchors, func(a facts.Anchor) bool { return a.Kind == facts.Number }) ||
			slices.ContainsFunc(p.anchors, func(a facts.Anchor) bool { return agrees(a, s.anchor) })
	})
	for _, anchor := range p.anchors {
		own := slices.DeleteFunc(slices.Clone(known), func(s scope) bool { return !agrees(anchor, s.anchor) })
		context := slices.DeleteFunc(slices.Clone(p.terms), func(t term) bool {
			return t.Class != words.Content || t.anchor.Direction() || colour[t.Text] ||
				t.start >= anchor.Start && t.start < anchor.End
		})
		// A bare host goes with every port of it.
		if isHost := anchor.Kind == facts.Address &&
			anchor.Parts[1]+anchor.Parts[2] == ""; isHost &&
			len(p.anchors) > 1 {
			continue
		}
		if len(own) > 0 &&
			slices.ContainsFunc(rivals, func(rival scope) bool { return c.belongsTo(rival, own, context) }) {
			return true
		}
	}
	return false
}

// belongsTo reports whether the words round a value are more the rival's than those of the value's own scopes.
func (c *checker) belongsTo(rival scope, own []scope, context run) bool {
	forRival, forOwn := leaning(rival, own, context)
	sameSentence := rival.source == own[0].source && rival.sentence == own[0].sentence
	switch {
	case sameSentence:
		return forRival > forOwn || c.exchangesNames(rival, own, context)
	case rival.anchor.Kind == facts.Name:
		return false // names recur too freely to be judged across sentences
	case rival.source == own[0].source:
		// Another sentence of the same fact is about the same subject, and shares its words more easily.
		return rival.anchor.Kind == own[0].anchor.Kind && forRival > forOwn+1
	case forRival == 0 && forOwn == 0 && len(c.reply.sentences) == 1:
		// A bare value answers the question, so the question's words are its context.
		whole := func(s scope) scope { s.near = vocabularyOf(s.source.terms); return s }
		forRival, forOwn = leaning(whole(rival), []scope{whole(own[0])}, telling(c.question.terms))
		return forRival > 0 && forOwn == 0 &&
			!slices.ContainsFunc(own, func(s scope) bool { return s.source == rival.source })
	}
	return forRival > forOwn
}

// exchangesNames reports whether a value has a name of the rival's, while one of its own stands elsewhere in the reply.
func (c *checker) exchangesNames(rival scope, own []scope, context run) bool {
	isOwn := func(t term) bool { return slices.ContainsFunc(own, func(s scope) bool { return s.near.has(t) }) }
	here := vocabularyOf(context)
	taken := func(t term) bool { return t.anchor == facts.Name && rival.near.has(t) && !isOwn(t) }
	givenAway := func(t term) bool {
		return t.anchor == facts.Name && t.Class == words.Content && isOwn(t) && !rival.near.has(t) && !here.has(t)
	}
	return rival.anchor.Kind != facts.Name && context.count(taken) > 0 && c.reply.terms.count(givenAway) > 0
}

// leaning counts the words that only one side has. A name counts double.
func leaning(rival scope, own []scope, context run) (forRival, forOwn int) {
	for _, t := range context {
		weight := 1
		if t.anchor == facts.Name {
			weight = 2
		}
		isOwn := slices.ContainsFunc(own, func(s scope) bool { return s.near.has(t) })
		switch isRival := rival.near.has(t); {
		case isOwn && !isRival:
			forOwn += weight
		case isRival && !isOwn:
			forRival += weight
		}
	}
	return forRival, forOwn
}
