package packs

import (
	"fmt"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/workbench/menus"
)

// Check finds the facts of a board's packs that give a way which its real menus do not have.
// A fact is known by its id, and is right if it has the real way, as the stock one or not.
func Check(all []facts.Fact, tree *menus.Tree) (wrong []facts.Warning) {
	stock := stockOf(tree.Software)
	for _, fact := range all {
		if !fact.Pack || fact.Unknown {
			continue
		}
		if why := stock.fault(fact, tree); why != "" {
			wrong = append(wrong, facts.Warning{Source: fact.Source, Text: why})
		}
	}
	return wrong
}

func (s stockBoard) fault(fact facts.Fact, tree *menus.Tree) string {
	told := strings.ReplaceAll(fact.Text, "stock main menu", "main menu")
	for n, mark := range wayMark().FindAllString(s.Facts[strings.TrimPrefix(fact.ID, idPrefix)], -1) {
		actual, asStock := s.directions(stepsOf(mark, tree), false), s.directions(stepsOf(mark, nil), false)
		isTold := strings.Contains(told, asStock) || n == 0 && strings.Contains(told, "on the main menu")
		switch {
		case !isTold || actual != "" && strings.Contains(told, actual):
		case actual == "":
			return fmt.Sprintf("your menus have no way to %q", fact.Title)
		default:
			return fmt.Sprintf("for %q, your menus have: %s", fact.Title, actual)
		}
	}
	return ""
}
