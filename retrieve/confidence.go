package retrieve

import (
	"math"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/words"
)

// A high score says that a fact is the nearest, not that it answers. These signs say whether it does.
const (
	signBias      = iota
	signScore     // the logarithm of the fact's score
	signCover     // the share of the question's telling words that the fact has
	signRareMatch // it matched on a word that is rare in English: "zmodem", not "play"
	signOtherKind // a matched noun has a qualifier that the fact lacks: "garage door"
	signRival     // the next fact's score, as a share of this one's
	signNoFigure  // the question asks how many or when, and the fact has no figure
	signWhere     // the question asks where, as most that a help desk can answer do
	signWhoOrWhy  // it asks who, which or why, as few do
	signYou       // it addresses the board
	signCount
)

type signs [signCount]float64

// signWeights is a logistic regression over the boards in testdata; TestFitKeywords prints it.
var signWeights = signs{-5.36, 1.21, 6.69, 1.64, -0.66, -0.15, -2.12, 1.08, -0.98, 0.46}

func (s *signs) confidence(weights *signs) float64 {
	sum := 0.0
	for i, sign := range s {
		sum += sign * weights[i]
	}
	return 1 / (1 + math.Exp(-sum))
}

// How much a word that a fact lacks counts against it.
const (
	missInOtherQuestion = 0.4  // in a part that asks about something else
	missInStory         = 0.2  // in back story that the fact touches
	missInOtherStory    = 0.02 // in back story that it does not
	missOfQuality       = 0.5  // a verb or adjective, which callers choose more freely than nouns
	missKnownElsewhere  = 0.8
	missOfHead          = 0.5 // the broader noun of a pair whose other half the fact has
)

// partsTouched says which parts of the question a fact has a word of that is worth more than slight.
func (s *search) partsTouched(fact int32, slight float32) map[int]bool {
	touched := map[int]bool{}
	for i := range s.words {
		if credit, _ := s.words[i].credit(fact); credit > slight {
			touched[s.words[i].part] = true
		}
	}
	return touched
}

// signsOf weighs one of the ranked facts against the wanted words.
func (s *search) signsOf(ranked []candidate, which int, wanted func(*word) bool) *signs {
	chosen := ranked[which]
	found := &signs{signBias: 1, signScore: math.Log(float64(chosen.score) + 0.1)}
	if len(ranked) > 1 {
		rival := ranked[max(0, 1-which)]
		found[signRival] = min(1.5, float64(rival.score/chosen.score))
	}
	touched := s.partsTouched(chosen.fact, textWeight*0.6)
	var covered, missed float64
	for i := range s.words {
		w := &s.words[i]
		if !wanted(w) {
			continue
		}
		s.noteForm(found, i, &s.facts[chosen.fact])
		if credit, via := w.credit(chosen.fact); credit > 0 {
			covered += coverWeight(w, via)
			found[signRareMatch] = max(found[signRareMatch], min(1, float64(credit))*s.oddness(w))
		} else if w.Class.Telling() {
			miss := s.missWeight(w, touched[w.part])
			if s.isHead(i) && s.credited(i-1, chosen.fact) {
				miss *= missOfHead
			}
			missed += miss
			if s.qualifiesMatch(i, chosen.fact) {
				found[signOtherKind] = max(found[signOtherKind], miss)
			}
		}
	}
	found[signCover] = covered / max(covered+missed, 0.01)
	return found
}

func coverWeight(w *word, via Via) float64 {
	weight := [...]float64{words.Content: 1, words.Generic: 0.6, words.Light: 0.1, words.Courtesy: 0.1, words.Function: 0.1}[w.Class]
	if via != ViaWord { // plain words that make up a phrase tell as much as it does
		weight = max(weight, 0.6)
	}
	if !w.asking {
		weight *= storyShare
	}
	return weight
}

// oddness runs from 0 for the commonest English words to 1 for those in no dictionary.
func (s *search) oddness(w *word) float64 {
	if !w.Class.Telling() {
		return 0
	}
	const boardWord = 3
	rarity := w.entry.Rarity
	if s.thesaurus.Vocabulary[w.Text] {
		rarity = max(rarity, boardWord)
	}
	return float64(rarity-1) / (words.Unlisted - 1)
}

func (s *search) missWeight(w *word, partTouched bool) float64 {
	weight := float64(classWeight[w.Class])
	switch {
	case w.asking && !partTouched:
		weight *= missInOtherQuestion
	case !w.asking && partTouched:
		weight *= missInStory
	case !w.asking:
		weight *= missInOtherStory
	}
	if !w.entry.Part.NamesThing() && !s.thesaurus.Vocabulary[w.Text] {
		weight *= missOfQuality
	}
	if len(w.cues) > 0 {
		weight *= missKnownElsewhere
	}
	return weight
}

// qualifiesMatch reports whether word i is a noun that stands right before a word that the fact has.
func (s *search) qualifiesMatch(i int, fact int32) bool {
	if i+1 == len(s.words) || s.words[i].Class != words.Content || !s.words[i].entry.Part.NamesThing() {
		return false
	}
	return s.words[i+1].attached && s.words[i+1].Class.Telling() && s.credited(i+1, fact)
}

func (s *search) credited(i int, fact int32) bool {
	credit, _ := s.words[i].credit(fact)
	return credit > 0
}

var whoOrWhy = words.NewSet("who which why")

// noteForm records what word i says about the kind of question.
func (s *search) noteForm(found *signs, i int, fact *facts.Fact) {
	switch w := &s.words[i]; {
	case w.Text == "where":
		found[signWhere] = 1
	case w.Text == "you" || w.Text == "your":
		found[signYou] = 1
	case i == 0 && whoOrWhy[w.Text] && len(w.cues) == 0:
		found[signWhoOrWhy] = 1
	case w.Text == "when" && i == 0, i > 0 && s.words[i-1].Text == "how" && words.IsAmount(w.Text):
		if !hasFigure(fact.Text) {
			found[signNoFigure] = 1
		}
	}
}

func hasFigure(text string) bool {
	return strings.ContainsAny(text, "0123456789") || slices.ContainsFunc(facts.Read(text), func(a facts.Anchor) bool {
		return a.Kind == facts.Number || a.Kind == facts.Date || a.Kind == facts.Time
	})
}
