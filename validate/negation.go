package validate

import (
	"slices"

	"bbs.example/master/internal/text/words"
)

var (
	negators = words.NewSet(
		"not no never none nobody nothing neither nor without unable impossible forbidden prohibited",
	)
	// hinderers deny without a negator, so a rewording of their clause may have one or not.
	hinderers = words.NewSet(
		"stop stops block blocks hide hides hidden prevent prevents ignore ignores mute mutes disables off silent " +
			"closed except instead",
	)
	// limiters make a statement conditional, so that a negative rewording of it can be true.
	limiters = words.NewSet(
		"only must need needs needed require requires required unless until first after before once limit",
	)
	necessity  = words.NewSet("must need needs needed require requires required")
	permission = words.NewSet("allowed permitted welcome tolerated supported available possible accepted work works")
	universals = words.NewSet("anyone anybody everyone everybody unlimited forever")
	conditions = words.NewSet("without unless until than")
	insisting  = words.NewSet("only must required")
	inclusive  = words.NewSet("every all any")
)

// negations compares what the reply affirms and denies with what the facts do.
func (c *checker) negations() {
	for _, clause := range c.reply.clauses {
		if c.reply.closer(clause) != "?" &&
			(c.flips(clause) || c.deniesAlone(clause) || c.changesLimit(clause) || c.hasOpposite(clause)) {
			c.fail(Negation, c.reply.quote(clause))
		}
	}
}

// denied returns what a clause denies, or nil. Two negatives cancel.
func denied(clause run) run {
	at := slices.IndexFunc(clause, func(t term) bool { return negators[t.Text] && t.anchor == "" })
	if at < 0 || clause[at+1:].has(conditions) {
		return nil
	}
	after := slices.DeleteFunc(meaningful(clause[at+1:]), func(t term) bool { return permission[t.Text] })
	if len(after) == 0 { // "uploads are not allowed"
		after = meaningful(clause[:at])
	}
	if len(after) == 0 {
		return nil
	}
	return after
}

// meaningful drops grammar and forms of address.
func meaningful(r run) run {
	return slices.DeleteFunc(slices.Clone(r), func(t term) bool { return t.Class > words.Light || t.Text == "caller" })
}

func telling(r run) run {
	return slices.DeleteFunc(meaningful(r), func(t term) bool { return !t.Class.Telling() })
}

// flips reports whether a clause is closer to a clause of the facts that says the opposite than to any that agrees.
func (c *checker) flips(clause run) bool {
	if clause.has(negators) && denied(clause) == nil {
		return false
	}
	denies := denied(clause)
	prose := slices.DeleteFunc(meaningful(clause), func(t term) bool {
		return t.anchor.Direction() || permission[t.Text]
	})
	var agreeing, opposing int
	for _, source := range c.sources {
		for _, known := range source.clauses {
			said := vocabularyOf(known)
			shared := prose.count(said.covers)
			switch knownDenies := denied(known); {
			case (denies == nil) == (knownDenies == nil):
				agreeing = max(agreeing, shared)
			case denies == nil:
				if !clause.has(hinderers) && !clause.has(limiters) &&
					slices.ContainsFunc(knownDenies[:min(2, len(knownDenies))], vocabularyOf(prose).covers) {
					opposing = max(opposing, shared)
				}
			case necessity[denies[0].Text] && known.has(necessity):
				opposing = max(opposing, shared+1)
			case known.has(hinderers) || known.has(limiters) && shared < 3:
				agreeing = max(agreeing, shared)
			case said.covers(denies[0]) && denies[0].Class.Telling() || shared > 1 && shared*2 > len(prose):
				opposing = max(opposing, shared)
			}
		}
	}
	return opposing > agreeing
}

// deniesAlone reports whether a clause says that something cannot be, or is not so, where no fact denies or limits it.
func (c *checker) deniesAlone(clause run) bool {
	at := clause.index(words.Set{"not": true})
	if at < 2 || clause[at].anchor != "" || clause[at:].has(conditions) || !c.directed() || clause.has(firstPerson) {
		return false
	}
	topic := meaningful(clause)
	return !slices.ContainsFunc(c.sources, func(source *passage) bool {
		return slices.ContainsFunc(source.sentences, func(sentence run) bool {
			said := vocabularyOf(sentence)
			qualified := sentence.has(negators) || sentence.has(limiters) ||
				sentence.has(hinderers) && clause[at-1].Text != "can"
			return qualified &&
				(topic.count(said.covers)*2 > len(topic) || slices.ContainsFunc(meaningful(clause[at:]), said.covers))
		})
	})
}

// changesLimit reports whether a clause opens to all what the facts limit, or limits what they do not.
func (c *checker) changesLimit(clause run) bool {
	var limited, universal bool
	for _, source := range c.sources {
		for _, sentence := range source.sentences {
			if slices.ContainsFunc(telling(clause), vocabularyOf(sentence).covers) {
				limited = limited || sentence.has(limiters) || sentence.has(negators)
				universal = universal || sentence.has(universals) || sentence.has(inclusive)
			}
		}
	}
	if clause.has(insisting) {
		return !limited && len(telling(clause)) > 0
	}
	return clause.has(universals) && limited && !universal && !clause.has(negators) && !clause.has(limiters)
}

// areOpposite reports whether one word is the opposite of the other,
// by the dictionary or in what a help desk contrasts.
func areOpposite(a, b term) bool {
	for _, side := range words.Sides([]words.Word{a.Word}) {
		if slices.ContainsFunc(words.Sides([]words.Word{b.Word}), func(other words.Match[words.Side]) bool {
			return side.Value.Opposes(other.Value)
		}) {
			return true
		}
	}
	return slices.Contains(words.Opposites(a.Word), b.Stem)
}

// hasOpposite reports whether a clause has a word that the facts lack,
// where a clause of theirs on the same thing has its opposite.
func (c *checker) hasOpposite(clause run) bool {
	if clause.has(negators) {
		return false
	}
	return slices.ContainsFunc(clause, func(t term) bool {
		isNew := (t.Class == words.Content || directions[t.Text]) && !c.known.covers(t) && !colour[t.Text]
		return isNew &&
			slices.ContainsFunc(words.Opposites(t.Word), func(stem string) bool {
				return c.known[stem] && c.saysNear(stem, clause)
			})
	})
}

// saysNear reports whether a clause of the facts has the stem and shares a telling word with the reply's.
func (c *checker) saysNear(stem string, clause run) bool {
	return slices.ContainsFunc(c.sources, func(source *passage) bool {
		return slices.ContainsFunc(source.clauses, func(known run) bool {
			said := vocabularyOf(known)
			return said[stem] && !known.has(negators) &&
				slices.ContainsFunc(telling(clause), func(t term) bool { return !t.anchor.Direction() && said.has(t) })
		})
	})
}
