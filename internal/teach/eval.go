package teach

import (
	"strconv"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/words"
	"bbs.example/master/internal/yamlfile"
)

func (d *draft) examine(lesson Lesson) {
	for _, question := range lesson.Questions {
		if d.asked[question] {
			continue
		}
		d.asked[question] = true
		fields := []string{"q: " + yamlfile.Quote(question), "expect: " + yamlfile.QuoteAll(expected(lesson.Fact.Text))}
		if lesson.Fact.Level > 0 {
			fields = append(fields, "level: "+strconv.Itoa(lesson.Fact.Level))
		}
		d.Append(fields...)
	}
}

var onMenu = text.Pattern(`^ (?:on|at|from) (?:the |any )?(?:\w+ )?(?:menu|prompt)`)

// expected is what any faithful answer would keep of a fact: a direction, or failing that its opening.
func expected(fact string) []string {
	var directions []string
	for _, anchor := range facts.Read(fact) {
		anchor.Text += onMenu().FindString(fact[anchor.End:])
		isTelling := len(anchor.Text) > 1 && words.Lookup(words.Fold(anchor.Text)).Rarity > 1 // a G or a NEW is in too many other answers
		if anchor.Kind.Direction() && isTelling && len(directions) < 3 {
			directions = append(directions, anchor.Text)
		}
	}
	if directions != nil {
		return directions
	}
	opening := strings.Fields(fact)
	return []string{strings.TrimRight(strings.Join(opening[:min(4, len(opening))], " "), ".,;:")}
}
