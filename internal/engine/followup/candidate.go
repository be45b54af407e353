package followup

import (
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/engine/network"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
	"bbs.example/master/retrieve"
)

// candidate is a fact that may answer a follow-up.
type candidate struct {
	*reader
	portrait
	fact     *facts.Fact
	rivals   []*candidate
	measured measures
	// How it stands to the line, to the line with the last subject, and to the last question.
	toLine, toBoth, toLast standing
}

type standing struct {
	score      float32 // by keywords, as a share of the best
	confidence float32
	likeness   float32
}

func standingOf(fact *facts.Fact, survey retrieve.Survey) standing {
	top := 0.01
	for _, hit := range survey.Near {
		top = max(top, hit.Score)
	}
	hit := survey.Of(fact)
	return standing{float32(hit.Score / top), float32(hit.Confidence), survey.Likeness(fact)}
}

// candidates are the last fact, and those near the line or the last question.
func (r *reader) candidates() (all []*candidate) {
	both, before := r.query, r.query
	both.Text = r.line.with(r.subject)
	before.Text, before.Meaning = r.last.Question+" "+r.last.Fact.Title, nil
	ofLine := r.index.Survey(r.query)
	ofBoth := r.index.Survey(both)
	ofLast := r.index.Survey(before)
	for _, hit := range slices.Concat([]retrieve.Hit{{Fact: r.last.Fact}}, ofLine.Near, ofBoth.Near, ofLast.Near) {
		fact := hit.Fact
		if !slices.ContainsFunc(all, func(c *candidate) bool { return c.fact.ID == fact.ID }) {
			all = append(all, &candidate{
				reader: r, portrait: portraitOf(r.thesaurus, fact), fact: fact,
				toLine: standingOf(fact, ofLine), toBoth: standingOf(fact, ofBoth), toLast: standingOf(fact, ofLast),
			})
		}
	}
	bothTurns := gistOf(r.thesaurus, r.last.Question, words.Join(r.line.words))
	for i, c := range all {
		c.measured = c.measure(bothTurns)
		c.rivals = slices.Delete(slices.Clone(all), i, i+1)
	}
	return all
}

func (c *candidate) isLast() bool { return c.fact.ID == c.last.Fact.ID }

// measures are those that rivals are compared by, each from 0 to 1.
type measures struct {
	topic     float32 // how well the fact has the line's topic; a line with none is always met
	headed    float32 // how well its headings have the line's words
	related   float32 // how much it has to do with the last fact
	fitness   float32 // 1 for a fact on the last subject that has all that the line asks for
	titleSaid float32 // how much of its title has been said, in either turn
}

func (c *candidate) measure(bothTurns gist) (m measures) {
	m.topic = c.whole.share(c.line.topic, 1)
	m.headed = c.headings.share(c.said.words, 0)
	m.related = max(c.whole.share(c.asked.content(), 0), c.whole.share(c.told.headings.content(), 0))
	isMet := c.line.need.isMetBy(c.fact.Text) && (!c.line.undoes || c.whole.undoes(c.asked))
	m.fitness = network.OneIf(isMet) * m.topic * m.related
	m.titleSaid = bothTurns.share(c.title.content(), 0)
	return m
}

// needMetNearTopic reports whether one sentence has both the kind of thing that is asked for and the topic.
func (c *candidate) needMetNearTopic() bool {
	topic := c.line.topic
	if len(topic) == 0 {
		topic = c.asked.content()
	}
	return c.line.need != nil && slices.ContainsFunc(text.Sentences(c.fact.Text), func(sentence string) bool {
		return c.line.need.isMetBy(sentence) && gistOf(c.thesaurus, sentence).share(topic, 1) >= 0.5
	})
}

// sharesName reports whether the fact has a name or menu path of the last one's.
func (c *candidate) sharesName() bool {
	return slices.ContainsFunc(facts.Read(c.last.Fact.Text), func(anchor facts.Anchor) bool {
		return (anchor.Kind == facts.Name || anchor.Kind == facts.Path) && strings.Contains(c.fact.Text, anchor.Text)
	})
}

var destroying = words.StemSet("delete remove erase wipe close cancel purge")

// destroysAnother reports whether the fact tells how to destroy some other thing than the "it" of the line.
// That mistake costs a caller the most, so it is not left to a network.
func (c *candidate) destroysAnother() bool {
	isDestroying := func(word words.Word) bool { return destroying[word.Stem] }
	if c.isLast() || !c.line.pointsBack && !c.line.undoes || !slices.ContainsFunc(c.headings.words, isDestroying) {
		return false
	}
	subject := words.Of(c.subject)
	return c.whole.most(subject[max(0, len(subject)-1):]) < synonym
}

// namesAnother reports whether the line points back at one named thing, such as a game, and the fact is about another.
func (c *candidate) namesAnother() bool {
	last, own := openingName(c.last.Fact.Text), openingName(c.fact.Text)
	if !c.line.pointsBack || last == "" || own == "" || own == last {
		return false
	}
	isSaid := c.said.most(words.Of(own)) == 1
	return !isSaid && !strings.Contains(c.last.Fact.Text, own+" ") && !strings.Contains(c.fact.Text, last+" ")
}

var introduces = text.Pattern(`^((?:[A-Z][\w']* )+(?:(?:of|the) )*(?:[A-Z][\w']* )*)(?:is|\()`)

// openingName is the "Iron Lords" of "Iron Lords is door 4", or "".
func openingName(said string) string {
	found := introduces().FindStringSubmatch(said)
	if found == nil {
		return ""
	}
	name := strings.TrimSpace(found[1])
	if isPlainWord := name[1:] == strings.ToLower(name[1:]) && words.Lookup(words.Fold(name)).Real(); isPlainWord {
		return ""
	}
	return name
}

// onlyRepeats reports whether the fact is the last one, and has nothing of the new thing that the line names.
func (c *candidate) onlyRepeats() bool {
	return c.isLast() && c.line.need == nil && !c.line.pointsBack && c.measured.topic == 0
}
