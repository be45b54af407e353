package validate

import (
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// asked lists the words of the question, with those that its typos stand for, that can pick a sentence.
func (c *checker) asked() run {
	return telling(slices.Concat(c.question.terms, read(strings.Join(c.in.Meant, " ")).terms))
}

// wanted is the needs of the question that a text can be seen to meet.
func (c *checker) wanted() words.Needs {
	return words.NeedsOf(c.question.terms.plain()) & (words.Way | words.Place | words.Time | words.Amount | words.Price)
}

// owed marks the sentences that must be told along with some that are: the part that was asked for,
// and what belongs to either.
func (c *checker) owed(told []bool) []bool {
	all, owed := c.sentences(), slices.Clone(told)
	c.addAsked(owed)
	for changed := true; changed; {
		changed = false
		for i := range all {
			if !owed[i] && c.belongs(i, owed) {
				owed[i], changed = true, true
			}
		}
	}
	return owed
}

// belongs reports whether a sentence goes with the marked ones: as their step, their warning, or what their "it" means.
func (c *checker) belongs(i int, marked []bool) bool {
	all := c.sentences()
	s := &all[i]
	if i > 0 && marked[i-1] && all[i-1].fact == s.fact &&
		(s.follows || s.leans || s.isStep && !all[i-1].isStep && !c.asksForFigure()) {
		return true
	}
	if i+1 < len(all) && marked[i+1] && (all[i+1].follows || all[i+1].leans) {
		return true
	}
	for j := range all {
		if marked[j] && all[j].fact == s.fact && c.qualifies(s, &all[j]) {
			return true
		}
	}
	return false
}

// qualifies reports whether a sentence warns of what another has the caller do, or makes an exception to it.
func (c *checker) qualifies(s, told *sentence) bool {
	said := vocabularyOf(s.terms)
	shared := telling(told.terms).count(said.has)
	instructs := told.isStep || hasDirection(told.passage)
	if s.warns {
		return instructs && (shared > 0 || !c.asksForFigure()) || !s.isStep && shared > 1
	}
	return s.restricts && (shared > 1 || told.isStep)
}

// addAsked marks each sentence that has a word of the question, or a kind of value that it asks for,
// which the marked ones lack.
func (c *checker) addAsked(marked []bool) {
	all, asked := c.sentences(), c.asked()
	wanted := c.wanted()
	shared, order := make([]int, len(all)), make([]int, len(all))
	var told coverage
	for i := range all {
		said := vocabularyOf(all[i].terms)
		shared[i], order[i] = asked.count(said.covers)+asked.count(said.has), i
		if marked[i] {
			told.add(&all[i], shared[i])
		}
	}
	main := 0 // the fact that is being told
	if first := slices.Index(marked, true); first >= 0 {
		main = all[first].fact
	}
	slices.SortStableFunc(order, func(a, b int) int { return shared[b] - shared[a] })
	for _, i := range order {
		s, said := &all[i], vocabularyOf(all[i].terms)
		supplies := wanted & facts.Supplies(s.text)
		adds := slices.ContainsFunc(asked, func(t term) bool {
			return t.Class == words.Content && said.has(t) && !told.words.has(t)
		})
		// A fact's first sentence names its subject, which need not be said again to a question about a detail.
		isAboutDetail := wanted&told.supplies != 0 && supplies == 0 ||
			wanted == 0 && slices.ContainsFunc(asked, func(t term) bool { return told.words.has(t) && !said.covers(t) })
		isRival := shared[i] > 0 &&
			(shared[i] >= told.shared && (!c.in.Free || supplies != 0) || s.restricts && !c.in.Free)
		isUntoldHalf := c.asksTwoThings() && shared[i] > 0 && !told.facts[s.fact]
		switch {
		case s.fact != main && !isUntoldHalf && (!adds || shared[i] <= told.shared && !c.asksTwoThings()):
		case (i == 0 || all[i-1].fact != s.fact) && isAboutDetail && !isRival && !s.restricts && !c.asksTwoThings():
		case adds, isRival, isUntoldHalf, shared[i] > told.shared, supplies&^told.supplies != 0:
			marked[i] = true
			told.add(s, shared[i])
		}
	}
}

// coverage is what some sentences have of a question.
type coverage struct {
	words    vocabulary
	facts    map[int]bool
	supplies words.Needs
	shared   int // the most that one of them shares with it
}

func (c *coverage) add(s *sentence, shared int) {
	if c.words == nil {
		c.words, c.facts = vocabulary{}, map[int]bool{}
	}
	c.facts[s.fact] = true
	c.words.add(s.terms)
	c.supplies |= facts.Supplies(s.text)
	c.shared = max(c.shared, shared)
}

func (c *checker) asksTwoThings() bool {
	return c.question.terms.count(func(t term) bool { return questionWords[t.Text] }) > 1 ||
		c.question.terms.has(separators)
}

// needed marks what the code tells when the choice is its own. Words can miss what a caller means,
// so that is the whole of the first fact, unless the fact is long and has every word of the question.
func (c *checker) needed() []bool {
	const longest = 4 // sentences
	all, asked := c.sentences(), c.asked()
	inFirst := vocabularyOf(c.sources[0].terms)
	count := slices.IndexFunc(append(slices.Clip(all), sentence{fact: 1}), func(s sentence) bool { return s.fact > 0 })
	picks := count > longest && len(asked) > 1 && asked.count(inFirst.has) == len(asked)
	marked := make([]bool, len(all))
	for i := range count {
		has := asked.count(vocabularyOf(all[i].terms).covers)
		marked[i] = !picks || i == 0 || has > 0
	}
	// A story before the question can bring up the first fact, while the second has what is asked.
	for i := count; i < len(all); i++ {
		said := vocabularyOf(all[i].terms)
		marked[i] = slices.ContainsFunc(c.askedLast(), func(t term) bool {
			return t.Class == words.Content && said.has(t) && !inFirst.covers(t)
		})
	}
	return c.owed(marked)
}

func (c *checker) askedLast() run {
	if len(c.question.clauses) == 0 {
		return nil
	}
	return c.question.clauses[len(c.question.clauses)-1]
}

// tell writes the marked sentences as the sysop did.
func (c *checker) tell(marked []bool) string {
	var texts []string
	for i, s := range c.sentences() {
		if marked[i] {
			texts = append(texts, s.text)
		}
	}
	return joinSentences(texts...)
}

// joinSentences gives each text but the last a stop, if it has none.
func joinSentences(texts ...string) string {
	texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" })
	for i := range len(texts) - 1 {
		if _, closing := atomsOf(texts[i]); closing < halfStop && !text.TrailsOff(texts[i]) {
			texts[i] = strings.TrimRight(texts[i], ",") + "."
		}
	}
	return strings.Join(texts, " ")
}

// told marks the sentences that the reply's statements are.
func (c *checker) told() []bool {
	told := make([]bool, len(c.sentences()))
	for _, s := range c.proof().statements {
		told[s.sentence] = true
	}
	return told
}

// omissions names each sentence, or end of one, that the reply owes.
func (c *checker) omissions() {
	told := c.told()
	if !slices.Contains(told, true) {
		return
	}
	for i, owed := range c.owed(told) {
		if owed && !told[i] {
			c.fail(Omission, c.sentences()[i].text)
		}
	}
	for _, s := range c.proof().statements {
		own := &c.sentences()[s.sentence]
		if s.untold > 0 {
			c.fail(Omission, own.text[own.atoms[len(own.atoms)-s.untold].start:])
		}
	}
}
