package packs

import (
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/menus"
)

// stockBoard is a board program as it comes. In its facts, {M P = target} stands for the way from the main menu:
// the stock keys, and what the menu files call the place that they lead to.
type stockBoard struct {
	Name, Version string
	NeedsEnter    bool              `yaml:"needs_enter"` // after each command
	Lacks         []string          // the subjects that its menus have no command for
	Facts         map[string]string // by subject
}

var wayMark = text.Pattern(`\{(\S[^=]*?) = ([^{}]+)\}`)

func (s stockBoard) describe(tree *menus.Tree) string {
	switch {
	case s.Name == "":
		return "this board"
	case tree == nil:
		return "the stock menus of " + s.Name + " " + s.Version
	}
	return s.Name + " " + s.Version + ", with the keys of your own menus"
}

// render gives a fact with its ways told, by real menus if there are any.
// A sentence whose way those lack is left out, and if it is the first, so is the fact.
func (s stockBoard) render(template string, tree *menus.Tree) string {
	if template == "" {
		return ""
	}
	var told []string
	for n, sentence := range sentencesOf(template) {
		isMissing := false
		sentence = wayMark().ReplaceAllStringFunc(sentence, func(mark string) string {
			steps := stepsOf(mark, tree)
			isMissing = isMissing || steps == nil
			return s.directions(steps, tree == nil)
		})
		if isMissing && n == 0 {
			return ""
		} else if !isMissing {
			told = append(told, sentence)
		}
	}
	said := strings.Join(told, " ")
	if !strings.Contains(said, "stock") && hasOtherKeys(template) {
		said += " The other keys are as on a stock board."
	}
	return said
}

// sentencesOf does not end one at a key such as "." within a way.
func sentencesOf(template string) []string {
	hidden := wayMark().ReplaceAllStringFunc(
		template,
		func(mark string) string { return strings.Repeat("x", len(mark)) },
	)
	var all []string
	done := 0
	for _, sentence := range text.Sentences(hidden) {
		start := done + strings.Index(hidden[done:], sentence)
		done = start + len(sentence)
		all = append(all, template[start:done])
	}
	return all
}

// stepsOf is nil if the real menus do not lead to a mark's target.
func stepsOf(mark string, tree *menus.Tree) (steps []menus.Step) {
	parts := wayMark().FindStringSubmatch(mark)
	for key := range strings.FieldsSeq(parts[1]) {
		steps = append(steps, menus.Step{Key: key})
	}
	if tree == nil {
		return steps
	}
	return tree.WayTo(parts[2], steps)
}

func (s stockBoard) directions(steps []menus.Step, isStock bool) string {
	said, last := "", ""
	for n, step := range steps {
		verb, name := "press ", step.Key
		if step.Key == "" {
			verb, name = "choose ", step.Label
		} else if s.NeedsEnter || len(step.Key) > 1 {
			verb = "type "
		}
		switch {
		case n == 0 && isStock:
			said = verb + name + " on the stock main menu"
		case n == 0:
			said = verb + name + " on the main menu"
		case verb == last:
			said += ", then " + name
		default:
			said += ", then " + verb + name
		}
		last = verb
	}
	switch {
	case !s.NeedsEnter || last != "type ":
		return said
	case len(steps) == 1:
		return said + " (with Enter)"
	}
	return said + " (each with Enter)"
}

// hasOtherKeys reports whether a fact names keys that no menu file shows.
func hasOtherKeys(template string) bool {
	rest := strings.ReplaceAll(wayMark().ReplaceAllString(template, "go there"), "Enter", "on")
	return slices.ContainsFunc(facts.Read(rest), func(anchor facts.Anchor) bool {
		return anchor.Kind.Direction() && anchor.Kind != facts.Address
	})
}
