// Package validate decides whether a reply says only what its facts say. It uses no model.
// It errs towards rejecting: a rejected reply costs some charm, since the caller then gets the fact itself.
package validate

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"bbs.example/master/facts"
)

// MaxReply is the longest reply that is checked, in bytes. A longer one fails.
const MaxReply = 16 << 10

// Problem is one fault of a reply.
type Problem struct {
	Rule Rule   `json:"rule"`
	Text string `json:"text"` // the offending part of the reply; for an Omission, the part of the facts that it lacks
}

// Input is a reply with what it was made from.
type Input struct {
	Question string
	Meant    []string // the words that its typos stand for
	Facts    []facts.Fact
	Reply    string
	Cut      bool // the token limit ended the reply
	// The reply may reword the facts, and passes unless a fault is found. Otherwise it must be proved.
	Free     bool
	Names    []string // what the character may always name: itself and its board
	Voice    []string // openers and sign-offs that the sysop wrote
	Examples []string // the made-up facts of the persona's examples, whose words small models let slip into replies
}

// Check lists a reply's problems. A reply with none may be shown as it is.
func Check(in Input) []Problem { return newChecker(in).check() }

func (c *checker) check() []Problem {
	switch {
	case len(c.in.Reply) > MaxReply:
		return []Problem{{Length, "the reply is too long"}}
	case c.isVerbatim():
		return nil
	case len(c.reply.clauses) > mostClauses+clausesOf(c.sources):
		return []Problem{{Length, "the reply is far longer than its facts"}}
	case len(c.reply.terms) == 0:
		return []Problem{{Length, "the reply is empty"}}
	}
	problems := c.closeProblems()
	if c.in.Free && len(problems) > 0 { // what is proved needs no more checking
		return c.apply(slices.Concat(everyReplyChecks, freePhrasingChecks))
	}
	return problems
}

// mostClauses is how many a reply may have beyond those of its facts.
const mostClauses = 24

func clausesOf(all []*passage) (n int) {
	for _, p := range all {
		n += len(p.clauses)
	}
	return n
}

func (c *checker) apply(checks []check) []Problem {
	c.problems = nil
	for _, each := range checks {
		each.run(c)
	}
	return c.problems
}

type checker struct {
	in       Input
	reply    *passage
	question *passage
	sources  []*passage // one for each fact
	known    vocabulary // of all the facts
	own      vocabulary // the character's and the board's names
	names    vocabulary // those, and the facts' keys
	examples vocabulary
	problems []Problem

	ownVoice      func() [][]string
	closeProblems func() []Problem
	labels        func() []label
	sentences     func() []sentence
	proof         func() *proof
	retellings    func() []retelling
}

func newChecker(in Input) *checker {
	c := &checker{
		in: in, question: read(in.Question), known: vocabulary{}, own: vocabulary{}, names: vocabulary{},
		examples: vocabulary{},
	}
	c.reply = read(in.Reply[:min(len(in.Reply), MaxReply)])
	for _, fact := range in.Facts {
		source := read(fact.Text)
		c.sources = append(c.sources, source)
		c.known.add(source.terms)
		c.names.addWords(fact.Keys...) // the sysop has said that the fact is about these
	}
	c.labels, c.proof = sync.OnceValue(c.readLabels), sync.OnceValue(c.prove)
	c.ownVoice = sync.OnceValue(c.readOwnVoice)
	c.retellings = sync.OnceValue(c.findRetellings)
	c.closeProblems = sync.OnceValue(func() []Problem {
		return c.apply(slices.Concat(everyReplyChecks, closePhrasingChecks))
	})
	c.sentences = sync.OnceValue(func() []sentence { return sentencesOf(in.Facts) })
	c.own.addWords(in.Names...)
	c.names.addWords(in.Names...)
	c.examples.addWords(in.Examples...)
	return c
}

// isVerbatim reports whether the reply is the first fact, which the caller would get anyway.
func (c *checker) isVerbatim() bool {
	return c.in.Reply != "" && len(c.in.Facts) > 0 && c.in.Facts[0].Text == c.in.Reply
}

func (c *checker) fail(rule Rule, text string) {
	if problem := (Problem{rule, text}); !slices.Contains(c.problems, problem) {
		c.problems = append(c.problems, problem)
	}
}

// anchors lists the facts' anchors of the given kinds.
func (c *checker) anchors(kinds ...facts.Kind) []facts.Anchor {
	var found []facts.Anchor
	for _, source := range c.sources {
		for _, anchor := range source.anchors {
			if slices.Contains(kinds, anchor.Kind) {
				found = append(found, anchor)
			}
		}
	}
	return found
}

// Describe lists problems on one line.
func Describe(problems []Problem) string {
	named := make([]string, len(problems))
	for i, problem := range problems {
		named[i] = fmt.Sprintf("%s %q", problem.Rule, problem.Text)
	}
	return strings.Join(named, ", ")
}
