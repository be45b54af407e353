package draft

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/document"
	"bbs.example/master/internal/workbench/menus"
)

const longestPurpose, longestText = 360, 3000

func fromMenus(tree *menus.Tree) []document.Entry {
	var entries []document.Entry
	lowest := map[string]int{}
	for _, item := range tree.Items {
		last := item.Steps[len(item.Steps)-1]
		purpose := cmp.Or(item.Help, last.Label)
		same := fmt.Sprint(last, purpose)
		if level, seen := lowest[same]; seen && level <= item.Level { // such as the log-off key of every menu
			continue
		}
		lowest[same] = item.Level
		entry := document.Entry{
			Fact: facts.Fact{
				Title: text.Limit(last.Label, 60),
				Level: item.Level,
				Keys:  document.HeadingKeys(last.Label),
			},
		}
		if last.Key == "" { // a button's label says little
			entry.Title, entry.Keys = text.Limit(purpose, 60), document.HeadingKeys(purpose)
		}
		purpose = strings.Trim(text.Limit(purpose, longestPurpose), ".!:- ")
		if n := len(item.Steps) - 2; n >= 0 && item.Steps[n].Label != "" {
			purpose += " (" + item.Steps[n].Label + ")"
		}
		entry.Place, entry.Text = purpose, text.Limit(purpose+": "+directions(item.Steps)+".", longestText)
		if item.Condition != "" {
			entry.Text += " It needs " + item.Condition + "."
		}
		if item.Rule != "" {
			entry.Remark = "Hidden, as its access rule was not understood: " + item.Rule
		}
		entries = append(entries, entry)
	}
	return entries
}

func directions(steps []menus.Step) string {
	said := make([]string, len(steps))
	if !slices.ContainsFunc(steps, func(step menus.Step) bool { return step.Key != "" }) {
		for i, step := range steps {
			said[i] = step.Label
		}
		return "go to Main > " + strings.Join(said, " > ")
	}
	for i, step := range steps {
		switch len(step.Key) {
		case 0:
			said[i] = "choose " + step.Label
		case 1:
			said[i] = "press " + step.Key
		default:
			said[i] = "type " + step.Key
		}
	}
	said[0] += " on the main menu"
	return strings.Join(said, ", then ")
}
