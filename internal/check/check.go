// Package check finds what would make a board answer wrongly, before a caller does.
package check

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/eval"
	"bbs.example/master/internal/menus"
	"bbs.example/master/internal/words"
	"bbs.example/master/retrieve"
	"bbs.example/master/validate"
)

// Finding is one thing to mend.
type Finding struct {
	Source  string // file:line
	Warning bool   // otherwise it is an error
	Text    string
}

func (f Finding) String() string {
	if f.Warning {
		return f.Source + ": warning: " + f.Text
	}
	return f.Source + ": error: " + f.Text
}

// Board checks a board that has loaded. cases and tree may be nil. Earlier findings are sorted in.
func Board(board *master.Board, cases []eval.Case, tree *menus.Tree, earlier []Finding) []Finding {
	written := board.Facts()
	found := slices.Concat(earlier, Warnings(board.Persona().Warnings()), Guesses(written), duplicates(written), examples(board), swallowed(board.Persona(), written, cases))
	byFact := make([][]Finding, len(written))
	var workers sync.WaitGroup
	for first := range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := first; i < len(written); i += runtime.GOMAXPROCS(0) {
				byFact[i] = slices.Concat(findable(board, &written[i]), sayable(&written[i]), onMenus(&written[i], tree))
			}
		})
	}
	workers.Wait()
	found = append(found, slices.Concat(byFact...)...)
	slices.SortStableFunc(found, func(a, b Finding) int {
		fileA, lineA := place(a.Source)
		fileB, lineB := place(b.Source)
		return cmp.Or(strings.Compare(fileA, fileB), lineA-lineB)
	})
	return found
}

func place(source string) (file string, line int) {
	at := strings.LastIndexByte(source, ':')
	if line, err := strconv.Atoi(source[at+1:]); err == nil && at >= 0 {
		return source[:at], line
	}
	return source, 0
}

func duplicates(all []facts.Fact) []Finding {
	var found []Finding
	texts, keys := map[string]string{}, map[string]string{}
	for _, fact := range all {
		// Facts for different levels or times may rightly look alike.
		audience := fmt.Sprint(fact.Level, fact.Until.Unix())
		said, keyed := audience+words.Fold(fact.Text), audience+words.Fold(strings.Join(slices.Sorted(slices.Values(fact.Keys)), ","))
		if first := texts[said]; first != "" {
			found = append(found, Finding{Source: fact.Source, Text: "a duplicate of the fact at " + first + "; merge their keys"})
		} else if first := keys[keyed]; first != "" && len(fact.Keys) > 0 {
			found = append(found, Finding{fact.Source, true, "it has the same keys as the fact at " + first + ", which wins every tie"})
		}
		texts[said], keys[keyed] = cmp.Or(texts[said], fact.Source), cmp.Or(keys[keyed], fact.Source)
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
		if instead = "nothing"; len(hits) > 0 {
			instead = "the fact at " + hits[0].Fact.Source
		}
		return slices.ContainsFunc(hits, func(hit retrieve.Hit) bool { return hit.Fact.ID == fact.ID })
	}
	var found []Finding
	if len(fact.Keys) > 0 && !slices.ContainsFunc(fact.Keys, finds) {
		found = append(found, Finding{Source: fact.Source, Text: fmt.Sprintf("none of its keys finds this fact (%q finds %s); give it a key of its own", fact.Keys[len(fact.Keys)-1], instead)})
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
	if problems := validate.Check(validate.Input{Facts: []facts.Fact{*fact}, Reply: fact.Text + " ", Free: true}); len(problems) > 0 {
		return []Finding{{Source: fact.Source, Text: "this fact fails its own validation: " + validate.Describe(problems)}}
	}
	return nil
}
