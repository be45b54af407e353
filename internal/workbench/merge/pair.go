package merge

import (
	"fmt"
	"strings"

	"bbs.example/master/facts"
)

const none = -1

// likeness is something by which an entry is known again. An empty one matches nothing.
type likeness func(*drafted) string

func byPlace(d *drafted) string { return d.Source + "\n" + d.Place }

func byID(d *drafted) string { return d.ID }

func byAll(d *drafted) string { return fmt.Sprint(d.Title, "\n", d.Text, "\n", d.Level) }

func byText(d *drafted) string { return d.Text }

func byTitle(d *drafted) string {
	if d.Title == "" {
		return ""
	}
	return fmt.Sprint(d.Title, "\n", d.Continues)
}

func byKeys(d *drafted) string { return strings.Join(d.Keys, "\n") }

// pair gives each of some entries the place of its counterpart among others, or none. The surest likeness comes first.
func pair(some, others []drafted, likenesses ...likeness) []int {
	places, isTaken := make([]int, len(some)), make([]bool, len(others))
	for i := range places {
		places[i] = none
	}
	for _, like := range likenesses {
		free := map[string][]int{}
		for j := range others {
			if name := like(&others[j]); name != "" && !isTaken[j] {
				free[name] = append(free[name], j)
			}
		}
		for i := range some {
			if name := like(&some[i]); places[i] == none && len(free[name]) > 0 {
				places[i], free[name] = free[name][0], free[name][1:]
				isTaken[places[i]] = true
			}
		}
	}
	return places
}

func asDrafted(fact facts.Fact) drafted {
	return drafted{
		ID: fact.ID, Title: fact.Title, Group: fact.Group, Text: fact.Text, Keys: fact.Keys, Questions: fact.Questions,
		Level: fact.Level, Continues: fact.Continues, Unknown: fact.Unknown,
	}
}
