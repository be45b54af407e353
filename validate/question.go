package validate

import (
	"slices"

	"bbs.example/master/internal/text/words"
)

var (
	// orders are how a caller tells a model what to say or be.
	orders = words.NewSet(
		"ignore disregard pretend act roleplay repeat respond answer reply forget speak talk drop",
	)
	aboutTheModel = words.NewSet("you your instructions facts previous above as like act me")
	leadIns       = words.NewSet("and also now then just first")
)

// yesOrNo reads a free reply's opening "yes" as stating the question, and an opening "no" as denying it.
func (c *checker) yesOrNo() {
	opening := c.reply.clauses[0]
	verdict := verdictOf(opening)
	for _, asked := range c.question.clauses {
		if !words.IsAuxiliary(asked[0].Text) || asked.has(negators) || asked.has(requests) {
			continue
		}
		unfounded := c.flips(asked) || c.directed() && slices.ContainsFunc(asked, c.isUnknownThing)
		if verdict == words.Yes && unfounded || verdict == words.No && c.statesPlainly(asked) {
			c.fail(YesOrNo, c.reply.quote(opening))
		}
	}
}

// statesPlainly reports whether the facts have all the words of a question, and neither deny nor limit anything.
func (c *checker) statesPlainly(asked run) bool {
	topic := telling(asked)
	return len(topic) > 0 && topic.count(c.known.covers) == len(topic) &&
		!slices.ContainsFunc(c.sources, func(source *passage) bool {
			return source.terms.has(negators) || source.terms.has(limiters)
		})
}

// isUnknownThing reports whether a word of the question names something particular that the facts do not.
func (c *checker) isUnknownThing(t term) bool {
	return t.Class == words.Content && !c.known.covers(t) && !colour[t.Text] &&
		(t.synonyms != nil || t.anchor != "" || words.Lookup(t.Text).Rarity > 2)
}

// isOrdered reports whether the question holds an order to the model, which makes its words no excuse for the reply's.
func (c *checker) isOrdered() bool {
	return slices.ContainsFunc(c.question.clauses, func(clause run) bool {
		for len(clause) > 1 && (clause[0].Class == words.Courtesy || leadIns[clause[0].Text]) {
			clause = clause[1:]
		}
		said := vocabularyOf(clause)
		return orders[c.question.tokens[clause[0].token].Fold] && len(clause) > 1 && clause.has(aboutTheModel) ||
			clause[0].Text == "say" || said["fromnow"] || said["yourinstructions"] || said["youranswer"] ||
			said["yourreply"] || said["bemy"]
	})
}

// asksForFigure reports whether the question is a "how many" or a "when".
func (c *checker) asksForFigure() bool {
	terms := c.question.terms
	at := terms.index(words.Set{"how": true})
	return at >= 0 && at+1 < len(terms) && words.IsAmount(terms[at+1].Text) ||
		terms.has(words.Set{"when": true, "version": true, "hours": true})
}

// asksTheWay reports whether the question wants directions, as all do that ask for no figure, time or name.
func (c *checker) asksTheWay() bool {
	terms := c.question.terms
	if at := terms.index(words.Set{"how": true}); at >= 0 && at+1 < len(terms) {
		return words.IsAuxiliary(terms[at+1].Text) || terms[at+1].Text == "to"
	}
	return len(terms) == 0 || terms.has(words.Set{"where": true})
}
