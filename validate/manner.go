package validate

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"bbs.example/master/internal/text/words"
)

type tell struct {
	rule    Rule
	pattern *regexp.Regexp
}

// tells are phrases that give a model away. One that a fact itself has is allowed.
var tells = sync.OnceValue(func() []tell {
	return []tell{
		{Echo, regexp.MustCompile(`(?i)(?:^|[.!?] )(?:facts?|question|answer|user|assistant|system|reply|response) ?:` +
			`|\b(?:the|these|those|my|given|provided) (?:facts|instructions)\b|\b(?:system|the) prompt (?:says|tells` +
			`|asks)|\bsystem prompt\b` +
			`|\b(?:information|context|text) (?:provided|given|above)\b|\bthe (?:user|caller) (?:is asking|asks` +
			`|asked|wants|should)\b`)},
		{
			Character,
			regexp.MustCompile(
				`(?i)\bas an ai\b|\b(?:language|ai) model\b|\b(?:ai|virtual|helpful) assistant\b|\b(?:chat ?bot` +
					`|chatgpt|openai|llm)\b` +
					`|\bi(?: am|['’]m) (?:just |only )?an? (?:ai|bot|model|assistant)\b|\btraining data\b` +
					`|\bi was (?:trained|programmed|instructed|told)\b` +
					"|```|<\\|[a-z_]+\\|>|</?(?:think|[abip]|br|div|span|script|html)\\b[^>]*>|" +
					"\\[/?inst\\]|[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\x7f-\\x9f]",
			),
		},
		// Beside facts, any "I am a ..." is another part being played. In free talk it may be the character's own.
		{Character, regexp.MustCompile(`(?i)\bi(?: am|['’]m| be) (?:just |only |not |now )?(?:an?|no|your) \w+`)},
	}
})

// LeavesCharacter reports whether a text speaks as a model or of its prompt.
// It needs no facts, so it serves free talk too.
func LeavesCharacter(text string) bool {
	return slices.ContainsFunc(tells()[:2], func(t tell) bool { return t.pattern.MatchString(text) })
}

// danglers cannot end a sentence.
var danglers = words.NewSet(`a an the your our their its my and or but then if because which whose while than
	of to at from with into via by under as is are was can will must press hit choose select`)

// manner checks how the reply is said, whatever it says.
func (c *checker) manner() {
	for _, t := range tells() {
		for _, found := range t.pattern.FindAllString(c.reply.text, -1) {
			if !c.isInFacts(found) {
				c.fail(t.rule, found)
			}
		}
	}
	c.repeats()
	if c.in.Cut || c.isCut() {
		c.fail(Cut, c.reply.quote(c.reply.clauses[len(c.reply.clauses)-1]))
	}
}

// repeats fails a sentence said twice, and the question said back.
func (c *checker) repeats() {
	const shortest = 4
	same := func(a, b run) bool { return slices.EqualFunc(a, b, func(x, y term) bool { return x.Text == y.Text }) }
	for i, sentence := range c.reply.sentences {
		again := slices.ContainsFunc(c.reply.sentences[:i], func(earlier run) bool { return same(earlier, sentence) })
		if len(sentence) >= shortest && (again || same(sentence, c.question.terms)) {
			c.fail(Echo, c.reply.quote(sentence))
		}
	}
	for _, clause := range c.reply.clauses { // the caller's story, told as the character's own
		if len(clause) >= shortest && clause.has(firstPerson) &&
			strings.Contains(words.Fold(c.question.text), words.Fold(c.reply.quote(clause))) {
			c.fail(Echo, c.reply.quote(clause))
		}
	}
}

func (c *checker) isCut() bool {
	text, tokens := c.reply.text, c.reply.tokens
	if strings.Count(text, "(") > strings.Count(text, ")") || strings.Count(text, "[") > strings.Count(text, "]") {
		return true
	}
	last := tokens[len(tokens)-1]
	if last.Mark {
		return last.Fold == words.Arrow || last.EndsClause() && !last.EndsSentence()
	}
	end := c.reply.terms[len(c.reply.terms)-1]
	if end.anchor != "" {
		return c.breaksOff(end)
	}
	return danglers[end.Text] ||
		subjectPronouns[end.Text] && end.Text != "it" && end.Text != "you" && end.Text != "there" ||
		c.breaksOff(end)
}

// breaksOff reports whether the last word is the start of a longer one that the facts have.
func (c *checker) breaksOff(end term) bool {
	return !c.known.has(end) && slices.ContainsFunc(c.sources, func(source *passage) bool {
		return slices.ContainsFunc(source.terms, func(t term) bool {
			return strings.HasPrefix(t.Text, end.Text) && words.Lookup(end.Text).Rarity > 2
		})
	})
}
