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

// Rule names a way in which a reply can fail.
type Rule string

// The rules. A value that the facts lack is named by its kind.
const (
	Anchor    Rule = "anchor"    // keeps no anchor of the facts, or too few of their words
	Path      Rule = "path"      // a menu path or step beyond the facts
	Key       Rule = "key"       // a key, key sequence or command
	Address   Rule = "address"   // a host, port or URL
	Number    Rule = "number"    // a number, or its unit
	Date      Rule = "date"      // a date, weekday or time
	Version   Rule = "version"   // a version
	Name      Rule = "name"      // a name
	Swap      Rule = "swap"      // a true value attached to the wrong thing
	Splice    Rule = "splice"    // joins words that the facts keep apart
	Negation  Rule = "negation"  // says the opposite
	Claim     Rule = "claim"     // adds something of its own
	Cut       Rule = "cut"       // stops in mid-sentence
	Echo      Rule = "echo"      // repeats the prompt, the question or itself
	Character Rule = "character" // speaks as a model, or in markup
	Length    Rule = "length"    // empty, or far too long
)

// MaxReply is the longest reply that is checked, in bytes. A longer one fails.
const MaxReply = 16 << 10

// Problem is one fault of a reply.
type Problem struct {
	Rule Rule   `json:"rule"`
	Text string `json:"text"` // the offending part of the reply
}

// Input is a reply with what it was made from.
type Input struct {
	Question string
	Meant    []string // the words that its typos stand for
	Facts    []facts.Fact
	Reply    string
	Cut      bool     // the token limit ended the reply
	Names    []string // what the character may always name: itself and its board
	Examples []string // the made-up facts of the persona's examples, whose words small models let slip into replies
}

// Check lists a reply's problems. A reply with none may be shown.
func Check(in Input) []Problem {
	if len(in.Reply) > MaxReply {
		return []Problem{{Length, "the reply is too long"}}
	}
	c := newChecker(in)
	if len(c.reply.terms) == 0 && !c.isVerbatim() {
		return []Problem{{Length, "the reply is empty"}}
	}
	if c.isVerbatim() {
		return nil
	}
	for _, check := range []func(){c.manner, c.values, c.prosePaths, c.swaps, c.crossings, c.splices, c.negations, c.yesOrNo, c.claims, c.keepsAnchor} {
		check()
	}
	return c.problems
}

type checker struct {
	in       Input
	reply    *passage
	question *passage
	sources  []*passage // one for each fact
	known    vocabulary // of all the facts
	names    vocabulary
	examples vocabulary
	labels   func() []label
	problems []Problem
}

func newChecker(in Input) *checker {
	c := &checker{in: in, reply: read(in.Reply), question: read(in.Question), known: vocabulary{}, names: vocabulary{}, examples: vocabulary{}}
	for _, fact := range in.Facts {
		source := read(fact.Text)
		c.sources = append(c.sources, source)
		c.known.add(source.terms)
		c.names.addWords(fact.Keys...) // the sysop has said that the fact is about these
	}
	c.labels = sync.OnceValue(c.readLabels)
	c.names.addWords(in.Names...)
	c.examples.addWords(in.Examples...)
	return c
}

// isVerbatim reports whether the reply is one of the facts, which is always allowed.
func (c *checker) isVerbatim() bool {
	return c.in.Reply != "" && slices.ContainsFunc(c.in.Facts, func(fact facts.Fact) bool { return fact.Text == c.in.Reply })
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
