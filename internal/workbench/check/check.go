// Package check finds what would make a board answer wrongly, before a caller does.
package check

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
	"bbs.example/master/internal/workbench/eval"
	"bbs.example/master/internal/workbench/menus"
	"bbs.example/master/knowledge"
	"bbs.example/master/retrieve"
	"bbs.example/master/validate"
)

// Finding is one thing to mend.
type Finding struct {
	Source  facts.Source
	Warning bool // otherwise it is an error
	Text    string
}

func (f Finding) String() string {
	if f.Warning {
		return f.Source.String() + ": warning: " + f.Text
	}
	return f.Source.String() + ": error: " + f.Text
}

// loaded checks a board that has loaded. cases and tree may be nil.
func loaded(board *master.Board, cases []eval.Case, tree *menus.Tree) []Finding {
	// A pack's fact is meant to give way to the sysop's, so only its directions are checked.
	written := slices.DeleteFunc(board.Facts(), func(fact facts.Fact) bool { return fact.Pack || fact.Unknown })
	found := slices.Concat(
		warnings(board.Persona().Warnings()), guesses(written), duplicates(written), renamed(written),
		answeredUnknowns(board.Facts()), orphans(written),
		examples(board), swallowed(board.Persona(), written, cases), packsOnMenus(board.Facts(), tree),
	)
	byFact := make([][]Finding, len(written))
	var workers sync.WaitGroup
	for first := range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := first; i < len(written); i += runtime.GOMAXPROCS(0) {
				byFact[i] = slices.Concat(
					findable(board, &written[i]), sayable(&written[i]), onMenus(&written[i], tree),
				)
			}
		})
	}
	workers.Wait()
	return append(found, slices.Concat(byFact...)...)
}

// renamed reports the ids that got their level added, as a fact of a lower level has the same name.
func renamed(all []facts.Fact) (found []Finding) {
	for _, fact := range all {
		if own, isRenamed := strings.CutSuffix(fact.ID, fmt.Sprint("@", fact.Level)); isRenamed {
			said := fmt.Sprintf(
				"a fact of a lower level is named %q too, so this one is %q; give one another id", own, fact.ID,
			)
			found = append(found, Finding{fact.Source, true, said})
		}
	}
	return found
}

var ownsUp = text.Pattern(`(?i)\b(?:know|known|told|ask|sysop|sure|idea|say|note|yet)\b`)

// answeredUnknowns reports an answer that was written in, where the key was not changed.
func answeredUnknowns(all []facts.Fact) (found []Finding) {
	for _, fact := range all {
		if fact.Unknown && !ownsUp().MatchString(fact.Text) {
			found = append(found, Finding{fact.Source, true, `this reads like an answer; change "unknown" to "fact"`})
		}
	}
	return found
}

// orphans reports the later part of a long fact whose first part is gone.
func orphans(all []facts.Fact) (found []Finding) {
	for i := 1; i < len(all); i++ {
		if fact := &all[i]; fact.Continues && fact.Title != all[i-1].Title && fact.Title != knowledge.TitleOf(fact) {
			said := fmt.Sprintf("callers get this as MORE of %q; if that is wrong, delete continues", all[i-1].Title)
			found = append(found, Finding{fact.Source, true, said})
		}
	}
	return found
}

func duplicates(all []facts.Fact) []Finding {
	var found []Finding
	texts, keys := map[string]string{}, map[string]string{}
	for _, fact := range all {
		// Facts for different levels or times may rightly look alike.
		audience := fmt.Sprint(fact.Level, fact.Until.Unix())
		said := audience + words.Fold(fact.Text)
		keyed := audience + words.Fold(strings.Join(slices.Sorted(slices.Values(fact.Keys)), ","))
		if first := texts[said]; first != "" {
			found = append(found, Finding{
				Source: fact.Source, Text: "a duplicate of the fact at " + first + "; merge their keys",
			})
		} else if first := keys[keyed]; first != "" && len(fact.Keys) > 0 {
			found = append(found, Finding{
				fact.Source, true,
				"it has the same keys as the fact at " + first + ", which wins every tie",
			})
		}
		texts[said], keys[keyed] = cmp.Or(texts[said], fact.Source.String()), cmp.Or(keys[keyed], fact.Source.String())
	}
	return found
}

func findable(board *master.Board, fact *facts.Fact) []Finding {
	if !fact.Holds(fact.Level, time.Now()) {
		return []Finding{{fact.Source, true, "this fact has expired"}}
	}
	var instead string
	finds := func(question string) bool {
		hits := board.Search(master.Question{Text: question, Level: fact.Level}).Facts
		instead = "nothing"
		if len(hits) > 0 {
			instead = "the fact at " + cmp.Or(hits[0].Fact.Source.String(), "a live source")
		}
		return slices.ContainsFunc(hits, func(hit retrieve.Hit) bool { return hit.Fact.ID == fact.ID })
	}
	var found []Finding
	if len(fact.Keys) > 0 && !fact.Continues && !slices.ContainsFunc(fact.Keys, finds) {
		found = append(found, Finding{
			Source: fact.Source,
			Text: fmt.Sprintf(
				"none of its keys finds this fact (%q finds %s); give it a key of its own",
				fact.Keys[len(fact.Keys)-1], instead,
			),
		})
	}
	for _, question := range fact.Questions {
		if !finds(question) {
			found = append(found, Finding{fact.Source, true, fmt.Sprintf("its example %q finds %s", question, instead)})
		}
	}
	return found
}

// sayable checks that a model that only repeated the fact would pass.
func sayable(fact *facts.Fact) []Finding {
	problems := validate.Check(validate.Input{Facts: []facts.Fact{*fact}, Reply: fact.Text + " ", Free: true})
	if len(problems) > 0 {
		return []Finding{
			{Source: fact.Source, Text: "this fact fails its own validation: " + validate.Describe(problems)},
		}
	}
	return nil
}
