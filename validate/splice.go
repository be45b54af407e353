package validate

import (
	"slices"

	"bbs.example/master/internal/text/words"
)

// splices fails a clause that is made of the facts' own words, but joins words that no sentence of theirs has together.
// That is how a small model mostly goes wrong: "Alt-X ends the call. An idle call is dropped after 10 minutes"
// comes back as "Alt-X drops the call after 10 minutes".
func (c *checker) splices() {
	var sentences []vocabulary
	for _, source := range c.sources {
		subject := source.subject()
		for i, sentence := range source.sentences {
			said := vocabularyOf(sentence)
			said.add(subject)
			if backwards[sentence[0].Text] { // "It" may be anything in the sentence before
				said.add(source.sentences[max(0, i-1)])
			}
			sentences = append(sentences, said)
		}
	}
	asked := vocabularyOf(c.question.terms)
	for _, clause := range c.reply.clauses {
		for _, statement := range statements(clause) {
			borrowed := slices.DeleteFunc(slices.Clone(statement), func(t term) bool {
				return t.Class != words.Content || !c.known.has(t) || colour[t.Text] ||
					asked.covers(t) && t.anchor == ""
			})
			if len(borrowed) > 1 &&
				!slices.ContainsFunc(sentences, func(said vocabulary) bool {
					return borrowed.count(said.covers) == len(borrowed)
				}) {
				c.fail(Splice, c.reply.quote(statement))
			}
		}
	}
}

// subject is what a fact is about, and what the "it" of its later sentences may mean: its first directions and names.
func (p *passage) subject() run {
	if len(p.clauses) == 0 {
		return nil
	}
	var subject run
	for i, t := range p.sentences[0] {
		isTopic := t.clause == p.terms[0].clause && !hasFiniteVerb(p.sentences[0][1:i+1])
		if isTopic || t.anchor != "" {
			subject = append(subject, t)
		}
	}
	return subject
}

// statements cuts a clause at each "and" or "or" that does not merely add one more thing to a list.
func statements(clause run) []run {
	var parts []run
	from := 0
	for i := 1; i+1 < len(clause); i++ {
		addsThing := determiners[clause[i+1].Text] && !hasFiniteVerb(clause[i+1:len(clause)-1])
		if separators[clause[i].Text] && clause[i].anchor == "" && !addsThing {
			parts, from = append(parts, clause[from:i]), i
		}
	}
	return append(parts, clause[from:])
}

var backwards = words.NewSet("it its they their")

var determiners = words.NewSet("your the its their all")
