package validate

import (
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

var (
	// colour is how a character talks and gives directions. It claims nothing about a board.
	colour = words.NewSet(`caller callers friend friends partner stranger traveller traveler pal chum kid old
		ol young lad welcome enjoy happy fun luck glad pleasure worry worries problem trouble afraid alas sadly
		indeed absolutely certainly definitely course bet gladly handy neat easy peasy piece cake simple straight
		direct directly set ready done voila presto bingo head heading hop pop jump swing drop stop step stroll
		wander mosey dial ring call point peek gander glance browse grab snag fire press pressing hit hitting tap
		punch type typing enter click choose choosing pick picking select selecting navigate follow land lands
		bring brings pull pulls turn turns lead leads live lives sit sits wait waits waiting await awaits hold
		holds appear appears display displays listed located called named known port address key hotkey shortcut
		command option back next first last time times moment while day ahead aboard home right left whenever like
		plenty full complete happily spot trick ticket job bit look looks mind note nicely simply friendly heads`)
	// weighty words make a claim even alone: they set a price, a time, a condition or who may.
	weighty = words.NewSet(`free paid fee fees cost costs price prize prizes reward bonus premium daily weekly
		monthly yearly nightly hourly soon tomorrow yesterday weekend weekends automatically automatic permanently
		instantly immediately guaranteed unlimited banned approve approves approved approval moderated encrypted
		secure expire expires expired deleted wiped guest guests members`)
	firstPerson = words.NewSet("i my me mine myself")
	finiteVerbs = words.NewSet("is are was were has have had can could may might must will would does do did get gets")
)

// maxNovelty is how much of its own a clause may say: one ordinary word, to allow for rewording.
const maxNovelty = 1.9

// askedShare scales the weight of a word that the caller used. It is not 0, or a caller could dictate.
const askedShare = 0.75

// claims fails each clause that says too much that the facts do not.
func (c *checker) claims() {
	asked := vocabularyOf(c.question.terms)
	directed := c.directed()
	ordered := c.isOrdered()
	var total float64
	for _, clause := range c.reply.clauses {
		if c.isStock(c.remarkOf(aside{text: c.reply.quote(clause)})) {
			continue
		}
		novelty := 0.0
		for _, t := range clause {
			weight := c.novelty(t)
			if weight > 0 && weight < maxNovelty && asked.has(t) {
				weight *= askedShare
				if ordered && directed {
					c.fail(Character, c.reply.quote(clause))
				}
			}
			novelty += weight
		}
		total += novelty
		if directed && !c.states(clause) {
			novelty *= 0.65 // an aside or a flourish
		}
		// With no directions to keep, the words are all that ties a statement to the facts.
		loose := novelty >= 1 && c.states(clause) && telling(clause).count(c.known.covers) == 0
		if novelty > maxNovelty || !directed && (loose || c.isPersonal(clause) && !c.isInFacts(c.reply.quote(clause))) {
			c.fail(Claim, c.reply.quote(clause))
		}
	}
	if !directed && total > maxNovelty+0.2 &&
		!slices.ContainsFunc(c.problems, func(p Problem) bool { return p.Rule == Claim }) {
		c.fail(Claim, c.reply.text)
	}
}

func (c *checker) isInFacts(said string) bool {
	return slices.ContainsFunc(c.sources, func(source *passage) bool {
		return strings.Contains(strings.ToLower(source.text), strings.ToLower(said))
	})
}

// directed reports whether the facts give a path, key or address.
func (c *checker) directed() bool {
	return slices.ContainsFunc(c.sources, hasDirection)
}

func hasDirection(p *passage) bool {
	return slices.ContainsFunc(p.anchors, func(a facts.Anchor) bool { return a.Kind.Direction() })
}

// novelty weighs one word that the facts may lack.
func (c *checker) novelty(t term) float64 {
	switch {
	case t.anchor != "" || c.known.covers(t) || c.names.has(t):
		return 0
	case weighty[t.Text], t.Class == words.Content && !colour[t.Text] && c.examples.has(t):
		return 2
	case t.Class != words.Content || colour[t.Text]:
		return 0
	case t.synonyms != nil: // a word for something that boards have or do
		return 1.3
	}
	return 1
}

// states reports whether a clause is a statement, with a subject and a verb.
func (c *checker) states(clause run) bool {
	if c.reply.closer(clause) == "?" {
		return false
	}
	for len(clause) > 1 && (clause[0].Text == "and" || clauseOpeners[clause[0].Text] || clause[0].Text == "just" ||
		clause[0].Text == "then") {
		clause = clause[1:]
	}
	first := clause[0]
	part := words.Lookup(first.Text).Part
	commands := first.Text == "do" ||
		first.Text == first.Stem && first.Class != words.Function && (part == words.Verb || part == words.NounOrVerb) &&
			(len(clause) < 2 || !finiteVerbs[clause[1].Text])
	return !commands && (subjectPronouns[first.Text] || hasFiniteVerb(clause[1:])) && !clause.has(firstPerson)
}

func hasFiniteVerb(r run) bool {
	return slices.ContainsFunc(r, func(t term) bool {
		part := words.Lookup(t.Text).Part
		return finiteVerbs[t.Text] ||
			(part == words.Verb || part == words.NounOrVerb) && t.Text != t.Stem && !strings.HasSuffix(t.Text, "ing")
	})
}

// isPersonal reports whether a clause tells of the speaker's own life or tastes, or turns to question the caller.
func (c *checker) isPersonal(clause run) bool {
	if c.reply.closer(clause) == "?" && len(clause) > 3 {
		return true
	}
	at := clause.index(firstPerson)
	return at >= 0 && !c.known.has(clause[at]) && !standsAlone(clause, tonesOf(clause))
}
