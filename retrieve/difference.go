package retrieve

import (
	"slices"

	"bbs.example/master/internal/text/words"
)

// difference is how a question differs from the ways that the sysop has named a fact.
type difference struct {
	// Of the phrasing that is most like the question:
	likeness  float32 // the words that both have, against all that either has
	said      float32 // the share of it that the question says
	unsaid    float32 // the worth of its most telling word that the question does not
	otherNeed bool    // it wants to know something else
	sameNeed  bool

	whollySaid float32 // the worth of the longest phrasing that the question says in full, in any order
	coreUnsaid float32 // the worth of what most phrasings have and the question does not
	grams      float32

	opposite         bool // its headings take the other side of something that the question says, and only that side
	oppositeInText   bool
	oppositeSide     bool // the same, by what help desks contrast and not by the dictionary
	oppositeOpening  bool // its headings take no side, and its first clause takes the other
	oppositeParticle bool // "zoom in" for "zoom out"
	sameSide         bool
	refusedHeading   bool // the caller set aside a word of its headings

	sameFigure     bool
	otherFigure    bool // the question has a figure that it lacks, and its headings have another
	missingFigure  bool
	replacedFigure bool // it lacks the question's figure, and has another beside the same word
	otherTitle     bool // it is a title, and the question goes on to a number that it lacks: Moon Hop 3
	unmetNeed      bool // the question wants a price, time or amount, and it has none
}

func (s *search) differenceOf(r *request, p *profile, c *cover) difference {
	var d difference
	having := map[string]int{}
	for i := range p.phrasings {
		s.comparePhrasing(&d, r, &p.phrasings[i], c)
		for _, w := range p.phrasings[i].words {
			if w.Class.Telling() && !r.says(&w) {
				having[w.Stem]++
			}
		}
	}
	for stem, count := range having {
		if count > 1 {
			d.coreUnsaid = max(d.coreUnsaid, s.stemRarity(stem)*min(1, float32(count)/float32(len(p.phrasings))))
		}
	}
	s.compareSides(&d, r, p)
	for figure := range r.stated.figures {
		has := p.headings.figures[figure] || p.text.figures[figure]
		d.sameFigure = d.sameFigure || p.headings.figures[figure]
		d.missingFigure = d.missingFigure || !has
	}
	for _, asked := range r.stated.pairs {
		isOther := func(known pair) bool { return known.stem == asked.stem && known.isOtherThan(asked) }
		has := func(g *gist) bool { return slices.Contains(g.pairs, asked) || g.figures[asked.mark] }
		if !has(&p.headings) && !has(&p.text) &&
			(slices.ContainsFunc(p.headings.pairs, isOther) || slices.ContainsFunc(p.text.pairs, isOther)) {
			isParticle := words.IsParticle(asked.mark)
			d.oppositeParticle, d.replacedFigure = d.oppositeParticle || isParticle, d.replacedFigure || !isParticle
		}
	}
	d.otherFigure = len(r.stated.figures) > 0 && len(p.headings.figures) > 0 && !d.sameFigure && d.missingFigure
	d.unmetNeed = r.asks&(words.Price|words.Time|words.Amount)&^(p.supplies|p.headings.needs) != 0
	return d
}

func (s *search) comparePhrasing(d *difference, r *request, phrase *phrasing, c *cover) {
	var said, all, unsaid float32
	for i := range phrase.words {
		w := &phrase.words[i]
		worth := s.worthInPhrasing(w)
		all += worth
		switch {
		case r.says(w):
			said += worth
		case r.refused[w.Stem] && worth > 0:
			d.refusedHeading = true
			fallthrough
		default:
			unsaid = max(unsaid, worth)
		}
	}
	d.grams = max(d.grams, phrase.grams.similarity(r.grams))
	if said == 0 {
		return
	}
	if said == all {
		d.whollySaid = max(d.whollySaid, all)
	}
	likeness := 2 * said / (all + max(said, c.covered+c.missed))
	if likeness > d.likeness {
		d.likeness = likeness
		d.said = said / all
		d.unsaid = unsaid
		d.sameNeed = phrase.needs&r.asks != 0
		d.otherNeed = phrase.needs&^(words.Way|words.Place) != 0 && !d.sameNeed
	}
}

func (s *search) worthInPhrasing(w *phrasingWord) float32 {
	const ofParticle = 0.6
	switch {
	case w.turns:
		return ofParticle
	case w.Class.Telling():
		return classWeight[w.Class] * s.stemRarity(w.Stem)
	}
	return 0
}

func (s *search) stemRarity(stem string) (rarity float32) {
	for _, source := range s.sources {
		rarity = max(rarity, s.rarity(source.stems[stem]))
	}
	return rarity
}

func (s *search) compareSides(d *difference, r *request, p *profile) {
	for _, side := range r.stated.sides {
		if slices.ContainsFunc(r.stated.sides, side.Opposes) {
			continue
		}
		inHeadings := slices.Contains(p.headings.sides, side)
		d.sameSide = d.sameSide || inHeadings
		if !inHeadings {
			d.oppositeSide = d.oppositeSide ||
				slices.ContainsFunc(p.headings.sides, side.Opposes) && !slices.Contains(p.text.sides, side)
			d.oppositeOpening = d.oppositeOpening ||
				slices.ContainsFunc(p.opening, side.Opposes) && !slices.Contains(p.text.sides, side)
			d.opposite = d.opposite || slices.ContainsFunc(p.headings.sides, side.Opposes)
			d.oppositeInText = d.oppositeInText ||
				!slices.Contains(p.text.sides, side) && slices.ContainsFunc(p.text.sides, side.Opposes)
		}
	}
	for _, i := range r.words {
		w := &s.words[i]
		if w.refused || p.headings.stems[w.Stem] {
			continue
		}
		for _, opposite := range w.opposites {
			if !r.stated.stems[opposite] {
				d.opposite = d.opposite || p.headings.stems[opposite]
				d.oppositeInText = d.oppositeInText || p.text.stems[opposite] && !p.text.stems[w.Stem]
			}
		}
	}
}

// goesOnToFigure reports whether a word of a fact's name is followed, in the question, by a figure that the fact lacks.
func (s *search) goesOnToFigure(m *match) bool {
	p := m.profile
	return slices.ContainsFunc(m.request.words, func(i int) bool {
		w := &s.words[i]
		figure := words.Figure(w.Text)
		lacked := figure != "" && !p.headings.figures[figure] && !p.text.figures[figure]
		return lacked && i > 0 && w.attached && !w.refused && s.words[i-1].Class.Telling() &&
			p.headings.stems[s.words[i-1].Stem]
	})
}
