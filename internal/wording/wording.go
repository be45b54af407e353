// Package wording writes the grammar of close phrasing: the ways of telling some facts that cannot make them untrue.
//
// A very small model left free turns one reply in four into something false, often in the facts' own words, where no
// check can see it. Under the grammar it still chooses which sentences answer, where to stop and in what voice,
// but each statement keeps the sysop's words and their order.
package wording

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bbs.example/master/internal/words"
)

var (
	forms = words.NewSet("caller friend traveller traveler stranger partner pal mate chum dear kid sir madam captain citizen pilgrim visitor")
	// verdicts cannot open a reply, as they would answer the question by themselves.
	verdicts = words.NewSet("yes no not nope yep sure sorry never of afraid certainly indeed absolutely")
	// backwards are words that lean on the sentence before.
	backwards = words.NewSet("it its they them their there here this that these those one both each also too then otherwise")
	// details mark a question that directions alone do not answer.
	details = words.NewSet("what why when who many much long big often")
	verbs   = map[string][]string{"Press": {"Press", "Just press", "Hit", "Just hit"}, "Type": {"Type", "Just type"}, "Use": {"Use", "Just use"}}
)

// Grammar is the GBNF for replies to a question from some facts: one or two sentences, among them the one of
// the first fact that has most of the question's words, and one with directions if that fact gives any.
func (v Voice) Grammar(question string, texts []string) string {
	sentences, focus := focused(sentencesOf(texts), words.Of(question))
	needsDirections := !sentences[focus].directed && slices.ContainsFunc(sentences, func(s sentence) bool { return s.fact == 0 && s.directed && !s.leans })
	var rules strings.Builder
	var before, after []string
	for i, s := range sentences {
		name := "s" + strconv.Itoa(i)
		fmt.Fprintf(&rules, "%s ::= %s\n", name, s.rule())
		switch {
		case i == focus || needsDirections && (!s.directed || s.fact > 0):
		case i < focus && !s.leans && needsDirections:
			before = append(before, name)
		case i > focus && (!s.leans || i == focus+1):
			after = append(after, name)
		}
	}
	main := "s" + strconv.Itoa(focus)
	var openings []string
	if !needsDirections {
		openings = append(openings, main+" end")
	}
	if len(before) > 0 {
		openings = append(openings, "("+strings.Join(before, " | ")+`) end " " `+main+` "."`)
	}
	if len(after) > 0 {
		openings = append(openings, main+` end " " (`+strings.Join(after, " | ")+`) "."`)
	}
	ends := []string{"."}
	for _, address := range v.addresses {
		ends = append(ends, ", "+address+".")
	}
	root := "(" + strings.Join(openings, " | ") + ")"
	if len(v.openers) > 0 {
		root = "(" + anyOf(v.openers) + ` " ")? ` + root
	}
	return "root ::= " + root + "\nend ::= " + anyOf(ends) + "\n" + rules.String()
}

// focused finds the sentence that answers best, and makes it whole: with the parts that have the question's words,
// and with the sentences that it leans on.
func focused(all []sentence, asked []words.Word) (_ []sentence, focus int) {
	most := -1
	for i, s := range all {
		if s.fact != 0 {
			continue
		}
		if shared := s.shares(asked); shared > most {
			focus, most = i, shared
		}
	}
	s := all[focus]
	whole := words.Of(strings.Join(s.parts, ""))
	lacking := func(word words.Word) bool {
		return details[word.Text] || word.Class != words.Function && has(whole, word) && !has(words.Of(s.parts[0]), word)
	}
	for len(s.parts) > 1 && slices.ContainsFunc(asked, lacking) {
		s.parts = append([]string{s.parts[0] + s.parts[1]}, s.parts[2:]...)
	}
	last := focus
	for ; s.leans; focus-- {
		earlier := all[focus-1]
		s.parts = append([]string{strings.Join(earlier.parts, "") + ". " + s.parts[0]}, s.parts[1:]...)
		s.leans, s.directed = earlier.leans, s.directed || earlier.directed
	}
	return slices.Replace(all, focus, last+1, s), focus
}

func has(list []words.Word, word words.Word) bool {
	return slices.ContainsFunc(list, func(w words.Word) bool { return w.Stem == word.Stem })
}

func (s sentence) rule() string {
	opening := literal(s.parts[0])
	if verb, rest, _ := strings.Cut(s.parts[0], " "); verbs[verb] != nil {
		opening = anyOf(verbs[verb]) + " " + literal(" "+rest)
	}
	for _, part := range s.parts[1:] {
		opening += " (" + literal(part)
	}
	return opening + strings.Repeat(")?", len(s.parts)-1)
}

func anyOf(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = literal(text)
	}
	return "(" + strings.Join(quoted, " | ") + ")"
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func literal(text string) string { return `"` + escapes.Replace(text) + `"` }
