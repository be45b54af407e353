// Package persona is a character: who it is, what it answers by rule, and how it talks through a model.
// It knows nothing of where facts come from or of terminals' transports.
package persona

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/rubyre"
	"bbs.example/master/llm"
)

// MaxInput is the most characters of a caller's line that are read.
const MaxInput = 500

// Persona is a character's description. It is safe for concurrent use while nothing changes it.
type Persona struct {
	Name     string
	System   string
	Examples []Example
	Options  llm.Options
	History  int    // how many messages a Conversation remembers
	Greeting string // opens a call
	// Openers and SignOffs are what the help character may say before and after a fact.
	Openers, SignOffs []string
	// SmallTalk is its own wording of the replies to small talk, by kind: "thanks", "goodbye" and so on.
	SmallTalk map[string]string
	// Knows is what another character answers from, beside facts of its own.
	Knows Knowledge

	deflect  []rule
	lookUps  []rule
	replies  []rule
	fallback string
	likely   string
	warnings []facts.Warning
}

// Knowledge is a part of what a board knows.
type Knowledge string

// What a character may know of its board.
const (
	LiveFacts  Knowledge = "live"
	BoardFacts Knowledge = "board" // the sysop's, the packs' and the live ones
)

// Example is one exchange that shows the character's voice.
type Example struct {
	User      string
	Assistant string
	Source    facts.Source
}

type rule struct {
	pattern  *rubyre.Pattern
	straight *rubyre.Pattern // the same with straight quotes, if it has curly ones
	reply    string
	source   facts.Source
}

// match takes curly and straight quotes for the same.
func (r rule) match(input string) (bool, error) {
	matched, err := r.pattern.Match(input)
	if straight := text.Straighten(input); !matched && err == nil && (r.straight != nil || straight != input) {
		return cmp.Or(r.straight, r.pattern).Match(straight)
	}
	return matched, err
}

// Clean makes a caller's line safe to match, echo and send: one line of at most MaxInput printable characters.
func Clean(input string) string { return text.Limit(input, MaxInput) }

// Deflect returns the reply of the first deflect rule that matches, or "". The error names rules that ran out of time.
func (p *Persona) Deflect(input string) (string, error) {
	input = Clean(input)
	matched, err := firstMatch(p.deflect, input)
	return fill(matched.reply, input), err
}

// DeflectedBy finds the deflect rule that takes a line, if one does.
func (p *Persona) DeflectedBy(input string) (rule facts.Source, deflected bool) {
	matched, _ := firstMatch(p.deflect, Clean(input)) // a rule that ran out of time took nothing
	return matched.source, matched.pattern != nil
}

// LookUp gives the question that the board is to be asked in place of a line, or "". The error is as for Deflect.
func (p *Persona) LookUp(input string) (question string, err error) {
	input = Clean(input)
	matched, err := firstMatch(p.lookUps, input)
	return fill(matched.reply, input), err
}

// Fallback returns the canned reply for a line. It is never empty; the error is as for Deflect.
func (p *Persona) Fallback(input string) (string, error) {
	input = Clean(input)
	matched, err := firstMatch(p.replies, input)
	return cmp.Or(fill(matched.reply, input), fill(p.fallback, input), "I do not know that one."), err
}

// DoYouMean asks whether the caller wants the topic with this title.
func (p *Persona) DoYouMean(title string) string {
	return strings.ReplaceAll(cmp.Or(p.likely, "Do you mean: {topic}?"), "{topic}", strings.TrimRight(title, "?. "))
}

// Warnings lists what in the persona's file is ignored or looks like a slip, each with its line.
func (p *Persona) Warnings() []facts.Warning { return p.warnings }

// firstMatch skips a rule that runs out of time, and all that remain once the list has taken a second.
func firstMatch(rules []rule, input string) (rule, error) {
	var slow error
	start := time.Now()
	for _, r := range rules {
		matched, err := r.match(input)
		if matched {
			return r, slow
		}
		if err != nil {
			slow = errors.Join(slow, fmt.Errorf("%s: %w", r.source, err))
			if time.Since(start) > time.Second {
				break
			}
		}
	}
	return rule{}, slow
}

func fill(reply, input string) string {
	return strings.TrimSpace(strings.ReplaceAll(reply, "{input}", input))
}
