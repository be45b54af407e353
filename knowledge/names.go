package knowledge

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files"
	"bbs.example/master/internal/text/words"
)

// nameAll gives a title and an id to each fact that lacks one. The sysop's own ids must differ.
// The lower levels are named first, so that no id, such as mail-2, shows a caller that a hidden fact exists.
func nameAll(all []facts.Fact) error {
	byLevel := map[int][]*facts.Fact{}
	for i := range all {
		fact := &all[i]
		if fact.Title == "" {
			fact.Title = TitleOf(fact)
		}
		byLevel[fact.Level] = append(byLevel[fact.Level], fact)
	}
	err := checkIDs(all)
	ids := idSet{taken: make(map[string]bool, len(all)), repeats: map[string]int{}}
	for _, level := range slices.Sorted(maps.Keys(byLevel)) {
		ids.name(byLevel[level])
	}
	return err
}

func checkIDs(all []facts.Fact) error {
	var problems []error
	sources := make(map[string]*facts.Source, len(all))
	for i := range all {
		fact := &all[i]
		if first, taken := sources[fact.ID]; taken {
			err := fmt.Errorf("%s: the id %q is already used at %s", fact.Source, fact.ID, first)
			problems = append(problems, files.Blame(first.File, files.Blame(fact.Source.File, err)))
		} else if fact.ID != "" {
			sources[fact.ID] = &fact.Source
		}
	}
	return errors.Join(problems...)
}

type idSet struct {
	taken   map[string]bool
	repeats map[string]int
}

// name names the facts of one level. An id of the sysop's that a lower level has taken gets its level added.
func (s idSet) name(level []*facts.Fact) {
	for _, fact := range level {
		if s.taken[fact.ID] {
			fact.ID = s.take(fact.ID + "@" + strconv.Itoa(fact.Level))
		} else if fact.ID != "" {
			s.take(fact.ID)
		}
	}
	for _, fact := range level {
		if fact.ID == "" && fact.Pack { // so that adding a fact of one's own renames none
			fact.ID = s.take("pack:" + slug(fact.Title))
		} else if fact.ID == "" {
			fact.ID = s.take(slug(fact.Title))
		}
	}
}

func (s idSet) take(wanted string) string {
	id := wanted
	for s.taken[id] {
		s.repeats[wanted]++
		id = wanted + "-" + strconv.Itoa(s.repeats[wanted]+1)
	}
	s.taken[id] = true
	return id
}

// TitleOf makes up a title for a fact.
func TitleOf(fact *facts.Fact) string {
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
