package knowledge

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/words"
)

// nameAll gives a title and an id to each fact that lacks one. The sysop's own ids must differ.
func nameAll(all []facts.Fact) error {
	var problems []error
	sources := make(map[string]string, len(all))
	for _, fact := range all {
		if first, taken := sources[fact.ID]; taken {
			problems = append(problems, fmt.Errorf("%s: the id %q is already used at %s", fact.Source, fact.ID, first))
		} else if fact.ID != "" {
			sources[fact.ID] = fact.Source
		}
	}
	repeats := map[string]int{}
	for i := range all {
		fact := &all[i]
		if fact.Title == "" {
			fact.Title = title(fact)
		}
		if fact.ID != "" {
			continue
		}
		base := slug(fact.Title)
		for fact.ID = base; sources[fact.ID] != ""; {
			repeats[base]++
			fact.ID = base + "-" + strconv.Itoa(repeats[base]+1)
		}
		sources[fact.ID] = fact.Source
	}
	return errors.Join(problems...)
}

func title(fact *facts.Fact) string {
	const openingWords = 6
	if len(fact.Keys) > 0 {
		return fact.Keys[0]
	}
	opening := strings.Fields(fact.Text)
	if len(opening) <= openingWords {
		return fact.Text
	}
	return strings.Join(opening[:openingWords], " ") + "..."
}

func slug(title string) string {
	parts := words.Bits(title)
	if len(parts) == 0 {
		return "fact"
	}
	return strings.Join(parts, "-")
}
