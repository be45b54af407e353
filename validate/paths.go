package validate

import (
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

func (c *checker) hasPath(a facts.Anchor) bool {
	for _, word := range words.Of(a.Parts[0]) {
		if word.Class == words.Content && !c.known[word.Stem] {
			return false
		}
	}
	if slices.ContainsFunc(c.anchors(facts.Path), func(known facts.Anchor) bool { return agrees(a, known) }) {
		return true
	}
	return c.hasStepsInProse(a.Parts)
}

// hasStepsInProse allows arrows for a way that one sentence of a fact, with no arrows,
// gives by the same names in the same order.
func (c *checker) hasStepsInProse(steps []string) bool {
	for _, source := range c.sources {
		for _, sentence := range source.sentences {
			rest := steps
			for _, anchor := range source.anchorsIn(sentence) {
				if len(rest) > 0 && anchor.Kind == facts.Name && facts.SameLabel(rest[0], anchor.Text) {
					rest = rest[1:]
				}
			}
			if len(rest) == 0 && sentence.has(placeNouns) {
				return true
			}
		}
	}
	return false
}

// followsPath reports whether steps are consecutive steps of a known path.
func followsPath(steps, known []string) bool {
	for from := 0; from+len(steps) <= len(known); from++ {
		if lastWord(steps[0]) == lastWord(known[from]) &&
			slices.EqualFunc(steps[1:], known[from+1:from+len(steps)], facts.SameLabel) {
			return true
		}
	}
	return false
}

// lastWord stands for a path's first label, whose start nothing marks.
func lastWord(label string) string {
	all := strings.Fields(words.Fold(label))
	if len(all) > 1 && all[len(all)-1] == "menu" {
		return all[len(all)-2]
	}
	return all[len(all)-1]
}
