package retrieve

import (
	"cmp"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

// profile is a fact read closely, which is done only once it comes near a question.
type profile struct {
	phrasings []phrasing // its keys, examples and title
	headings  gist       // of the phrasings together
	text      gist
	opening   []words.Side // those of its first clause
	supplies  words.Needs  // what its text can tell
	undoes    float32      // the share of its phrasings that stop or remove something
	senses    []wordSense  // of its telling words, each once
	sense     *words.Sense // of them all
	canUndo   bool         // it speaks of that anywhere
	isKeyed   bool
	examples  int
}

// phrasing is one way that the sysop has named a fact.
type phrasing struct {
	words []phrasingWord
	needs words.Needs
	grams grams
	sense *words.Sense
}

type phrasingWord struct {
	words.Word
	concepts []int
	turns    bool // it is the "off" of "log off"
}

// gist is what a text has, in no order.
type gist struct {
	stems   words.Set
	figures words.Set
	sides   []words.Side
	pairs   []pair
	needs   words.Needs
}

// pair is a word with the figure or particle that tells one thing from its like: "node 2", "zoom out".
type pair struct{ stem, mark string }

var oppositeParticles = map[string]string{
	"on": "off", "off": "on", "in": "out", "out": "in", "up": "down", "down": "up",
}

func (p pair) isOtherThan(other pair) bool {
	if words.IsParticle(p.mark) || words.IsParticle(other.mark) {
		return oppositeParticles[p.mark] == other.mark
	}
	return p.mark != other.mark
}

func pairsOf(list []words.Word) (pairs []pair) {
	const yearLength = 4
	for i, w := range list {
		figure := words.Figure(w.Text)
		if len(figure) == yearLength && !strings.ContainsAny(figure, ".:") &&
			(figure[:2] == "19" || figure[:2] == "20") {
			pairs = append(pairs, pair{"", figure})
		}
		mark := cmp.Or(figure, w.Text)
		if i > 0 && list[i-1].Class.Telling() && (figure != "" || words.Turns(list, i)) {
			pairs = append(pairs, pair{list[i-1].Stem, mark})
		}
	}
	return pairs
}

func newGist() gist { return gist{stems: words.Set{}, figures: words.Set{}} }

func (g *gist) add(list []words.Word) {
	for _, w := range list {
		g.stems[w.Stem] = true
		if figure := words.Figure(w.Text); figure != "" {
			g.figures[figure] = true
		}
	}
	g.sides = append(g.sides, sidesOf(list)...)
	g.pairs = append(g.pairs, pairsOf(list)...)
	g.needs |= words.NeedsOf(list)
}

func sidesOf(list []words.Word) (sides []words.Side) {
	for _, found := range words.Sides(list) {
		sides = append(sides, found.Value)
	}
	return sides
}

func (index *Index) profile(fact int32) *profile {
	if known := index.profiles[fact].Load(); known != nil {
		return known
	}
	made := index.newProfile(&index.facts[fact])
	if !index.facts[fact].Item { // these are too many to keep
		index.profiles[fact].Store(made)
	}
	return made
}

func (index *Index) newProfile(fact *facts.Fact) *profile {
	p := &profile{headings: newGist(), text: newGist(), isKeyed: len(fact.Keys) > 0, examples: len(fact.Questions)}
	names := namesOf(fact)
	for _, name := range names {
		list := words.Of(name)
		p.headings.add(list)
		p.phrasings = append(p.phrasings, index.newPhrasing(name, list))
		if undoes(list) {
			p.undoes += 1 / float32(len(names))
		}
	}
	body := words.Of(fact.Text)
	p.text.add(body)
	p.canUndo = p.undoes > 0 || undoes(body) ||
		slices.ContainsFunc(body, func(w words.Word) bool { return negators[w.Text] })
	clause, _, _ := strings.Cut(fact.Text, ", ")
	clause, _, _ = strings.Cut(clause, ". ")
	p.opening = sidesOf(words.Of(clause))
	all := append(words.Of(strings.Join(names, " ")), body...)
	p.sense, p.senses = words.SenseOfAll(all), sensesOf(all)
	p.supplies = p.text.needs | facts.Supplies(fact.Text)
	return p
}

// namesOf lists a fact's keys and examples, and its title unless that only repeats one of them or the text.
func namesOf(fact *facts.Fact) []string {
	names := slices.Concat(fact.Keys, fact.Questions)
	opening := strings.TrimRight(fact.Title, ".…")
	repeats := func(text string) bool { return strings.HasPrefix(text, opening) }
	if fact.Item || repeats(fact.Text) || slices.ContainsFunc(names, repeats) {
		return names
	}
	return append(names, fact.Title)
}

func (index *Index) newPhrasing(text string, list []words.Word) phrasing {
	made := phrasing{needs: words.NeedsOf(list), grams: gramsOf(text), sense: words.SenseOfAll(list)}
	for i, w := range list {
		made.words = append(made.words, phrasingWord{Word: w, turns: words.Turns(list, i)})
	}
	for _, found := range index.thesaurus.Find(nil, list) {
		for i := found.From; i < found.To; i++ {
			made.words[i].concepts = append(made.words[i].concepts, found.Value)
		}
	}
	return made
}

var undoing = words.StemSet(
	"off stop disable remove delete cancel leave quit rid erase wipe clear hide mute silence deactivate end close " +
		"without tired sick",
)

// undoes reports whether a text speaks of stopping or removing something.
func undoes(list []words.Word) bool {
	return slices.ContainsFunc(list, func(w words.Word) bool {
		root, isUndone := strings.CutPrefix(w.Text, "un")
		return undoing[w.Stem] || isUndone && w.Class == words.Content && len(root) > 2 && words.Lookup(root).Real()
	})
}
