package validate

import (
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

var (
	placeNouns = words.NewSet("menu submenu tab button option section screen dialog panel link icon prompt")
	// choosing verbs take a menu item as their object.
	choosing = words.NewSet("choose select click pick")
)

// prosePaths checks directions given in words: "open the People menu and choose User Listing".
func (c *checker) prosePaths() {
	terms := c.reply.terms
	for i := 1; i < len(terms); i++ {
		t, before := terms[i], terms[i-1]
		if t.anchor == facts.Path || before.clause != t.clause {
			continue
		}
		if placeNouns[t.Text] && t.anchor == "" && before.anchor != facts.Path && before.Class.Telling() &&
			!c.isPlace(before, t) &&
			!choosing[before.Text] {
			c.fail(Path, c.reply.quote(terms[i-1:i+1]))
		}
		if t.anchor == facts.Name && c.isChosen(i) && !c.isLabel(t) {
			c.fail(Path, c.reply.quote(terms[i-1:i+1]))
		}
	}
	c.pickedFromMenu()
	c.proseSteps()
}

// pickedFromMenu fails "pick add line from the menu", where the item has no capitals to give it away.
func (c *checker) pickedFromMenu() {
	for _, clause := range c.reply.clauses {
		verb, from := clause.index(choosing), clause.index(words.Set{"from": true})
		if verb >= 0 && from > verb && clause[from:].has(placeNouns) && len(c.anchors(facts.Path, facts.Keys)) > 0 &&
			slices.ContainsFunc(telling(clause[verb+1:from]), func(t term) bool {
				return t.anchor == "" && !c.isLabel(t)
			}) {
			c.fail(Path, c.reply.quote(clause[verb:]))
		}
	}
}

// isPlace reports whether the facts have "the X menu", or X as a label.
func (c *checker) isPlace(name, noun term) bool {
	return c.known[name.Text+noun.Text] || c.isLabel(name) ||
		name.Text == "main" && len(c.anchors(facts.Path, facts.Keys)) > 0 ||
		c.known.covers(name) &&
			(noun.Text == "screen" || noun.Text == "section" || noun.Text == "option" || noun.Text == "prompt")
}

// isChosen reports whether term i is the object of "choose" or the like.
func (c *checker) isChosen(i int) bool {
	before := c.reply.terms[i-1]
	if (before.Text == "the" || before.Text == "on") && i > 1 {
		before = c.reply.terms[i-2]
	}
	return choosing[before.Text] || before.Text == "then" && len(c.anchors(facts.Path)) > 0
}

// isLabel reports whether the facts have the word in a path, a name or a key.
func (c *checker) isLabel(t term) bool {
	return slices.ContainsFunc(c.sources, func(source *passage) bool {
		return slices.ContainsFunc(source.terms, func(known term) bool {
			return known.Stem == t.Stem && (known.anchor != "" || source.tokens[known.token].Capitalised())
		})
	})
}

// proseSteps fails a sentence that names a menu and then only items that are not on it.
func (c *checker) proseSteps() {
	paths := c.anchors(facts.Path)
	for _, sentence := range c.reply.sentences {
		named := c.labelsIn(sentence)
		if slices.ContainsFunc(paths, func(path facts.Anchor) bool { return isShuffled(named, path.Parts) }) {
			c.fail(Path, c.reply.quote(sentence))
		}
		for _, menu := range named {
			var own, other bool
			for _, path := range paths {
				at := slices.IndexFunc(path.Parts, func(label string) bool { return facts.SameLabel(label, menu) })
				for _, item := range named {
					if facts.SameLabel(item, path.Parts[len(path.Parts)-1]) {
						own, other = own || at >= 0, other || at < 0
					}
				}
			}
			isMenu := slices.ContainsFunc(paths, func(path facts.Anchor) bool {
				return slices.Contains(path.Parts[:len(path.Parts)-1], menu)
			})
			if isMenu && other && !own {
				c.fail(Path, c.reply.quote(sentence))
			}
		}
	}
}

// isShuffled reports whether three or more steps of a path are named neither first to last nor last to first.
func isShuffled(named, steps []string) bool {
	var order []int
	for _, label := range named {
		if at := slices.Index(steps, label); at >= 0 && !slices.Contains(order, at) {
			order = append(order, at)
		}
	}
	return !slices.IsSorted(order) && !slices.IsSortedFunc(order, func(a, b int) int { return b - a })
}

// labelsIn lists the labels of the facts' paths that a sentence names, capitalised or before "menu", outside any path.
func (c *checker) labelsIn(sentence run) []string {
	var named []string
	for i, first := range sentence {
		if first.anchor == facts.Path {
			continue
		}
		for _, l := range c.labels() {
			after := i + len(l.spelt)
			if after > len(sentence) ||
				!slices.EqualFunc(l.spelt, sentence[i:after], func(w words.Word, t term) bool {
					return w.Stem == t.Stem
				}) {
				continue
			}
			if first.anchor == facts.Name || after < len(sentence) && placeNouns[sentence[after].Text] {
				named = append(named, l.text)
			}
		}
	}
	return named
}

// label is a step of one of the facts' paths.
type label struct {
	text  string
	spelt []words.Word
}

func (c *checker) readLabels() (all []label) {
	for _, path := range c.anchors(facts.Path) {
		for _, text := range path.Parts {
			all = append(all, label{text, words.Of(text)})
		}
	}
	return all
}
