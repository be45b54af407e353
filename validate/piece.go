package validate

import (
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

// piece is a stretch of a sentence round one value, or round several that nothing separates.
type piece struct {
	terms   run
	lead    run // what the sentence says before a colon, which holds for all its pieces
	anchors []facts.Anchor
}

var separators = words.NewSet("and or")

// pieces cuts each sentence between its values of one family, at the last comma or "and" before the next value.
func (p *passage) pieces(kind facts.Kind) []piece {
	var all []piece
	for _, sentence := range p.sentences {
		var lead run
		if opening := p.clauses[slices.IndexFunc(p.clauses, func(clause run) bool {
			return clause[0].start == sentence[0].start
		})]; p.closer(
			opening,
		) == ":" {
			lead = opening
		}
		current, from := piece{}, 0
		for _, anchor := range p.anchorsIn(sentence) {
			if family(anchor) != kind {
				continue
			}
			if n := len(current.anchors); n > 0 {
				if cut := cutBetween(sentence, current.anchors[n-1], anchor); cut > from {
					current.terms = sentence[from:cut]
					all = append(all, current)
					current, from = piece{lead: lead}, cut
				}
			}
			current.anchors = append(current.anchors, anchor)
		}
		current.terms = sentence[from:]
		if current.anchors != nil {
			all = append(all, current)
		}
	}
	return all
}

func cutBetween(sentence run, left, right facts.Anchor) int {
	cut, said := 0, false
	for i := 1; i < len(sentence) && sentence[i].start <= right.Start; i++ {
		if sentence[i].start < left.End {
			continue
		}
		said = said || sentence[i].Class.Telling() && sentence[i].start < right.Start
		if sentence[i].clause != sentence[i-1].clause || separators[sentence[i].Text] {
			cut = i
		}
	}
	if !said { // "Main > Log off, or Alt-X" are two ways to one thing
		return 0
	}
	return cut
}
