package teach

import (
	"maps"
	"strconv"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// withCases is an eval file with a case for each question that it does not have yet.
func withCases(name string, original []byte, lessons []Lesson) ([]byte, error) {
	edit, err := yamlfile.NewEdit(name, original)
	if err != nil {
		return nil, err
	}
	isAsked := map[string]bool{}
	for _, question := range edit.Values("q") {
		isAsked[question] = true
	}
	for _, lesson := range lessons {
		if len(lesson.From) > 0 || lesson.Was != "" { // their cases expect the old fact
			edit.Drop("q", lesson.has)
			maps.DeleteFunc(isAsked, func(question string, _ bool) bool { return lesson.has(question) })
		}
		for _, question := range lesson.Questions {
			if !isAsked[question] {
				isAsked[question] = true
				edit.Append(caseFields(question, lesson.Fact)...)
			}
		}
	}
	return edit.Bytes()
}

func caseFields(question string, fact facts.Fact) []string {
	fields := []string{"q: " + yamlfile.Quote(question), "expect: " + yamlfile.QuoteAll(expected(fact.Text))}
	if fact.Level > 0 {
		fields = append(fields, "level: "+strconv.Itoa(fact.Level))
	}
	return fields
}

var onMenu = text.Pattern(`^ (?:on|at|from) (?:the |any )?(?:\w+ )?(?:menu|prompt)`)

// expected is what any faithful answer would keep of a fact: a direction, or failing that its opening.
func expected(fact string) []string {
	var directions []string
	for _, anchor := range facts.Read(fact) {
		anchor.Text += onMenu().FindString(fact[anchor.End:])
		isTelling := len(anchor.Text) > 1 &&
			words.Lookup(words.Fold(anchor.Text)).Rarity > 1 // a G or a NEW is in too many other answers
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
