package validate

import (
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

// retelling is a sentence of a free reply beside the sentence of the facts that it keeps closest to.
type retelling struct {
	said   run
	source *sentence
	index  int
	// common pairs the places of the words that both have in the same order.
	common [][2]int
}

// findRetellings leaves out the reply's sentences that are mostly in words of their own:
// nothing can be said of their order.
func (c *checker) findRetellings() (all []retelling) {
	for _, said := range c.reply.sentences {
		best, most := retelling{said: said}, 0
		for i := range c.sentences() {
			source := &c.sentences()[i]
			if shared := meaningful(said).count(vocabularyOf(source.terms).has); shared > most {
				best.source = source
				best.index = i
				most = shared
			}
		}
		own := slices.DeleteFunc(meaningful(said), func(t term) bool { return colour[t.Text] && !c.known.has(t) })
		if most > 0 && 3*most >= 2*len(own) && (most > 1 || len(own) == 1) {
			best.common = commonOrder(best.source.terms, said)
			all = append(all, best)
		}
	}
	return all
}

// commonOrder is the longest common subsequence of two runs, by stem.
func commonOrder(a, b run) (pairs [][2]int) {
	const longest = 200 // words; the cost is the product
	a, b = a[:min(len(a), longest)], b[:min(len(b), longest)]
	width := len(b) + 1
	lengths := make([]int, (len(a)+1)*width)
	for i := len(a) - 1; i >= 0; i-- {
		for j := len(b) - 1; j >= 0; j-- {
			lengths[i*width+j] = max(lengths[(i+1)*width+j], lengths[i*width+j+1])
			if a[i].Stem == b[j].Stem {
				lengths[i*width+j] = lengths[(i+1)*width+j+1] + 1
			}
		}
	}
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case a[i].Stem == b[j].Stem:
			pairs = append(pairs, [2]int{i, j})
			i, j = i+1, j+1
		case lengths[(i+1)*width+j] >= lengths[i*width+j+1]:
			i++
		default:
			j++
		}
	}
	return pairs
}

// change is one place where a retelling differs: what the fact has there, and what the reply has.
type change struct {
	lost, put run
	next      run // the rest of the fact's sentence
}

func (r retelling) changes() (all []change) {
	from := [2]int{0, 0}
	for _, pair := range append(slices.Clip(r.common), [2]int{len(r.source.terms), len(r.said)}) {
		if pair != from {
			all = append(all, change{
				r.source.terms[from[0]:pair[0]], r.said[from[1]:pair[1]], r.source.terms[pair[0]:],
			})
		}
		from = [2]int{pair[0] + 1, pair[1] + 1}
	}
	return all
}

var (
	directions = words.NewSet("from to before after then than into")
	passives   = words.NewSet("by")
)

// roles fails a retelling in which two things have changed places: who does what to whom, or what comes first.
func (c *checker) roles() {
	for _, r := range c.retellings() {
		if r.said.has(passives) != r.source.terms.has(passives) {
			continue
		}
		if r.exchanges() || r.reverses() {
			rule := Swap
			if r.source.terms.has(sequenceWords) {
				rule = Order
			}
			c.fail(rule, c.reply.quote(r.said))
		}
	}
}

// exchanges reports whether a word of the sentence stands where another did, and that one is elsewhere in the reply.
func (r retelling) exchanges() bool {
	inFact, inReply := vocabularyOf(r.source.terms), vocabularyOf(r.said)
	for _, v := range []vocabulary{inFact, inReply} {
		v["you"], v["your"] = v["you"] || v["your"], v["you"] || v["your"]
	}
	const longest = 3
	moved := 0
	for _, ch := range r.changes() {
		lost, put := weighed(ch.lost), weighed(ch.put)
		if len(lost) > 0 && len(put) > 0 && len(lost) <= longest && lost.count(inReply.has) == len(lost) &&
			put.count(inFact.has) == len(put) {
			moved++
		}
	}
	return moved > 1 || moved == 1 && len(r.said) == len(r.source.terms)
}

// reverses reports whether the words on the two sides of a verb or a "before" have changed sides,
// and nothing was added.
func (r retelling) reverses() bool {
	kept := slices.DeleteFunc(slices.Clone(r.said), func(t term) bool {
		return !t.Class.Telling() && !directions[t.Text] && t.Text != "you"
	})
	isOwn := telling(r.said).count(vocabularyOf(r.source.terms).has) == len(telling(r.said))
	return isOwn && len(r.source.clauses) < 3 && !hasDirection(r.source.passage) &&
		reversesThree(placesIn(r.source.terms, kept))
}

// weighed keeps the words whose place matters: telling ones, keys and the persons.
func weighed(r run) run {
	return slices.DeleteFunc(slices.Clone(r), func(t term) bool {
		return !t.Class.Telling() && t.anchor == "" && t.Text != "you" && t.Text != "your"
	})
}

// substitutions fails a sentence that is quoted but for a "not", or for one word that the facts use of something else.
func (c *checker) substitutions() {
	for _, r := range c.retellings() {
		if 3*len(r.common) < 2*len(r.source.terms) {
			continue
		}
		for _, ch := range r.changes() {
			lost, put := weighed(ch.lost), weighed(ch.put)
			switch {
			case len(lost)+len(put) == 0 && ch.lost.has(negators) != ch.put.has(negators) && len(ch.next) > 0:
				c.fail(Negation, c.reply.quote(r.said))
			case len(ch.lost) == 1 && len(ch.put) == 1 && areOpposite(ch.lost[0], ch.put[0]):
				c.fail(Negation, c.reply.quote(r.said))
			case len(lost) == 1 && len(put) == 1 && put[0].Class == words.Content && c.known.has(put[0]) &&
				lost[0].Stem != put[0].Stem && !colour[put[0].Text]:
				c.fail(Swap, c.reply.quote(r.said))
			}
		}
	}
}

// steps fails steps that are told in another order than the facts'.
func (c *checker) steps() {
	all := c.retellings()
	for i, r := range all {
		for _, later := range all[i+1:] {
			if later.index < r.index && r.source.follows && later.source.isStep && later.source.fact == r.source.fact {
				c.fail(Order, c.reply.quote(r.said))
			}
		}
	}
}

var (
	conditionWords = words.NewSet(
		"if unless except after before until once when while provided only first but within during without",
	)
	timeWords = words.NewSet(
		"weekend weekends weekday weekdays night nights morning evening monday tuesday wednesday thursday friday " +
			"saturday sunday mondays tuesdays wednesdays thursdays fridays saturdays sundays permission approval " +
			"consent request",
	)
)

// conditions fails a retelling that keeps a statement and loses what it depends on.
func (c *checker) conditions() {
	inReply := vocabularyOf(c.reply.terms)
	for _, r := range c.retellings() {
		if strings.ContainsAny(r.source.text, ";") ||
			strings.Contains(r.source.text, ": ") { // a list, whose items may be left out
			continue
		}
		for _, ch := range r.changes() {
			lost := lostCondition(ch)
			if len(lost) > 0 && 2*meaningful(lost).count(inReply.covers) <= len(meaningful(lost)) &&
				!isRestated(lost, ch, r) {
				c.fail(Condition, c.reply.quote(r.said))
			}
		}
	}
}

// lostCondition finds a condition among the words that a change drops, in the same statement as words that it keeps.
func lostCondition(ch change) run {
	for i, t := range ch.lost {
		if t.clause > ch.lost[0].clause+1 || t.Text == "and" {
			break
		}
		isTime := timeWords[t.Text] && (i+1 == len(ch.lost) || !ch.lost[i+1].Class.Telling())
		isThreshold := (t.Text == "with" || quantityWords[t.Text] > 0) && len(ch.lost) < 6 &&
			slices.ContainsFunc(ch.lost[i:], func(t term) bool { return t.anchor == facts.Number })
		if (conditionWords[t.Text] && t.anchor == "" || isTime || isThreshold) && len(telling(ch.lost[:i])) < 2 {
			return ch.lost[i:]
		}
	}
	// A word that narrows who may: "validated members can".
	n := len(ch.lost)
	if n > 0 && len(telling(ch.put)) == 0 && len(ch.next) > 1 && ch.lost[n-1].Class == words.Content &&
		ch.lost[n-1].anchor == "" &&
		ch.lost[n-1].clause == ch.next[0].clause {
		if ch.next[0].Class.Telling() && finiteVerbs[ch.next[1].Text] {
			return ch.lost[n-1:]
		}
	}
	return nil
}

// isRestated reports whether the reply has put a condition in words of its own in place of the lost one.
func isRestated(lost run, ch change, r retelling) bool {
	return len(telling(ch.put)) > 1 || len(meaningful(lost)) == 0 && r.said.has(words.Set{lost[0].Text: true})
}

// quantityWords sorts words of quantity, need and order. Those of one class may stand for each other.
var quantityWords = classesOf(
	"all every each any everyone anyone everybody anybody always",
	"some several sometimes",
	"most mostly usually often",
	"only",
	"few rarely seldom",
	"least minimum over more above",
	"up maximum under less fewer below within",
	"may might can could",
	"must need needs required have",
	"should",
	"will",
	"before until",
	"after once",
	"if when",
	"unless except",
	"twice",
)

func classesOf(lists ...string) map[string]int {
	classes := map[string]int{}
	for class, list := range lists {
		for word := range strings.FieldsSeq(list) {
			classes[word] = class + 1
		}
	}
	return classes
}

// vital are the words of quantity that cannot be dropped either.
var vital = words.NewSet("some most only least few sometimes usually rarely might")

// quantities fails a retelling that puts one word of quantity, need or order for another, or drops one.
func (c *checker) quantities() {
	classIn := func(r run, class int) bool {
		return slices.ContainsFunc(r, func(t term) bool { return quantityWords[t.Text] == class })
	}
	for _, r := range c.retellings() {
		for _, ch := range r.changes() {
			isSmall := len(telling(ch.lost)) <= 1 && len(telling(ch.put)) <= 1
			replaced := slices.ContainsFunc(ch.put, func(t term) bool {
				return quantityWords[t.Text] > 0 && !classIn(ch.lost, quantityWords[t.Text])
			})
			for _, t := range ch.lost {
				class := quantityWords[t.Text]
				if isSmall && class > 0 && !classIn(ch.put, class) &&
					(replaced || vital[t.Text] && len(ch.next) > 0 && !classIn(r.said, class)) {
					c.fail(Quantity, c.reply.quote(r.said))
				}
			}
		}
	}
}

// warnings names each step or warning that comes straight after a retold sentence,
// and that the reply has next to nothing of.
func (c *checker) warnings() {
	inReply := vocabularyOf(c.reply.terms)
	all := c.sentences()
	for _, r := range c.retellings() {
		for _, i := range []int{r.index - 1, r.index + 1} {
			if i < 0 || i == len(all) || all[i].fact != r.source.fact {
				continue
			}
			s := &all[i]
			warns := i > r.index &&
				slices.ContainsFunc(s.terms, func(t term) bool { return harms[t.Stem] || t.Text == "warning" }) &&
				(r.source.isStep || s.leans)
			isStep := all[max(i, r.index)].follows
			own := slices.DeleteFunc(meaningful(s.terms), vocabularyOf(r.source.terms).has)
			if (warns || isStep) && 3*own.count(inReply.covers) <= len(own) && len(own) > 0 {
				c.fail(Omission, s.text)
			}
		}
	}
}
