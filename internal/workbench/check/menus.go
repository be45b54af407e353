package check

import (
	"fmt"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/workbench/menus"
	"bbs.example/master/internal/workbench/packs"
)

func packsOnMenus(all []facts.Fact, tree *menus.Tree) (found []Finding) {
	if tree == nil {
		return nil
	}
	for _, wrong := range packs.Check(all, tree) {
		found = append(found, Finding{Source: wrong.Source, Text: wrong.Text + "; master init with --menus mends this"})
	}
	return found
}

func onMenus(fact *facts.Fact, tree *menus.Tree) []Finding {
	if tree == nil {
		return nil
	}
	var found []Finding
	for _, anchor := range facts.Read(fact.Text) {
		steps := anchor.Parts
		matches := func(n int, step menus.Step) bool { return strings.EqualFold(step.Key, steps[n]) }
		switch {
		case anchor.Kind == facts.Path && tree.HasLabels():
			if first := strings.ToLower(steps[0]); first == "main" || first == "main menu" {
				steps = steps[1:]
			}
			matches = func(n int, step menus.Step) bool { return step.Label != "" && sameLabel(steps[n], step.Label) }
		case anchor.Kind == facts.Command && strings.HasPrefix(fact.Text[anchor.End:], " on the main menu"):
			anchor.Of = "main"
			matches = func(_ int, step menus.Step) bool {
				return strings.EqualFold(strings.TrimPrefix(step.Key, "//"), steps[0])
			}
		case anchor.Kind != facts.Keys || anchor.Of != "main" && len(steps) == 1:
			continue // a lone key may belong to a list or an editor
		}
		if !tree.Follows(len(steps), anchor.Of != "main" && len(steps) == len(anchor.Parts), matches) {
			found = append(found, Finding{
				Source: fact.Source, Text: fmt.Sprintf("%q is not in the menu tree", anchor.Text),
			})
		}
	}
	return found
}

// sameLabel allows that a label such as "Mail - Inbox" is read out of a fact only as far as its punctuation.
func sameLabel(read, label string) bool {
	asRead := facts.Read("Main > " + label)
	return facts.SameLabel(read, label) || len(asRead) > 0 && asRead[0].Kind == facts.Path && asRead[0].Parts[1] == read
}
