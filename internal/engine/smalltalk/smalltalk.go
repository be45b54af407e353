// Package smalltalk recognises what callers say that asks for no fact: greetings, thanks, goodbyes and the like.
package smalltalk

import (
	"cmp"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	"bbs.example/master/data"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// Kind is a kind of small talk, by its name in a persona file. It is empty for none.
type Kind string

// The kinds that the engine acts on. data/words/smalltalk.txt has them all.
const (
	Goodbye Kind = "goodbye"
	Human   Kind = "human"
	Wrong   Kind = "wrong"
	Bot     Kind = "bot"
	OK      Kind = "ok"
	filler  Kind = "filler"
)

// longest is the most words that are read as small talk.
const longest = 18

// pattern is one line of the list. It is compiled only once a phrase has nothing but its words.
type pattern struct {
	rank    int // of its kind
	letters letters
	phrase  func() *regexp.Regexp
}

type grammar struct {
	kinds    []Kind    // the weightiest first
	patterns []pattern // in that order
	letters            // of them all
}

var builtIn = sync.OnceValue(func() grammar {
	g, choices := grammar{letters: letters(data.SmallTalk())}, map[string]string{}
	for line := range words.ListLines(data.SmallTalk()) {
		if name, choice, isChoice := strings.Cut(line, " = "); isChoice {
			choices[name[1:]] = expand(choice, choices)
		} else if line[0] == '[' {
			g.kinds = append(g.kinds, Kind(strings.Trim(line, "[]")))
		} else {
			line = expand(line, choices)
			phrase := text.Pattern(`^(?:` + line + `)$`)
			g.patterns = append(g.patterns, pattern{len(g.kinds) - 1, letters(line), phrase})
		}
	}
	return g
})

func expand(line string, choices map[string]string) string {
	return os.Expand(line, func(name string) string { return choices[name] })
}

var shorthand = map[string]string{
	"u": "you", "r": "are", "ur": "your", "ru": "are you", "n": "and", "w": "with", "2": "to",
	"youve": "you have",
}

// plainWords spells out shorthand, cuts a drawn-out "heyyy", and drops the names by which the character is addressed.
func plainWords(line string, names []string) (plain []string) {
	own := words.Bits(strings.Join(names, " "))
	for _, word := range words.Of(line) {
		said := word.Text
		for !words.Lookup(said).Real() && len(said) > 2 && said[len(said)-1] == said[len(said)-2] {
			said = said[:len(said)-1]
		}
		if word.Class != words.Content || !slices.Contains(own, said) {
			plain = append(plain, strings.Fields(cmp.Or(shorthand[said], said))...)
		}
	}
	return plain
}

// letters is the text of some patterns, for a quick look that spares most questions the patterns themselves.
type letters string

// mayHave leaves a word's last letters off, as a pattern may make them optional.
func (l letters) mayHave(word string) bool {
	return strings.Contains(string(l), word[:max(min(len(word), 4), len(word)-4)])
}

func (l letters) mayHaveAll(said []string) bool {
	return !slices.ContainsFunc(said, func(word string) bool { return !l.mayHave(word) })
}

// rankOf is the place of a phrase's kind among the kinds, or -1.
func (g grammar) rankOf(phrase []string) int {
	for _, p := range g.patterns {
		if p.letters.mayHaveAll(phrase) && p.phrase().MatchString(strings.Join(phrase, " ")) {
			return p.rank
		}
	}
	return -1
}

// hasPhraseRound reports whether any phrase of a line takes in its rarest word, which few patterns need be tried for.
func (g grammar) hasPhraseRound(said []string) bool {
	uses := make([]int, len(said))
	for i, word := range said {
		uses[i] = strings.Count(string(g.letters), word)
	}
	rarest := slices.Index(uses, slices.Min(uses))
	for start := range rarest + 1 {
		for end := rarest + 1; end <= len(said); end++ {
			if g.rankOf(said[start:end]) >= 0 {
				return true
			}
		}
	}
	return false
}

// reading is the best way to read the first words of a line.
type reading struct {
	rank    int // of its weightiest phrase
	phrases int
	skipped []string
}

// isBetterThan prefers few and long phrases: "you are a bot" is not "you are", and then a word of address.
func (r reading) isBetterThan(other reading) bool {
	return cmp.Or(len(r.skipped)-len(other.skipped), r.phrases-other.phrases, r.rank-other.rank) < 0
}

// read covers a line with phrases, and lists the words that no phrase has.
func (g grammar) read(said []string) (kind Kind, skipped []string) {
	best := make([]reading, len(said)+1)
	best[0].rank = len(g.kinds) - 1
	for end := 1; end <= len(said); end++ {
		best[end] = best[end-1]
		best[end].skipped = append(slices.Clip(best[end].skipped), said[end-1])
		for start := end - 1; start >= 0 && g.mayHave(said[start]); start-- {
			rank, before := g.rankOf(said[start:end]), best[start]
			if next := (reading{min(rank, before.rank), before.phrases + 1, before.skipped}); rank >= 0 &&
				next.isBetterThan(best[end]) {
				best[end] = next
			}
		}
	}
	whole := best[len(said)]
	kind = g.kinds[whole.rank]
	if kind == filler {
		kind = ""
	}
	return kind, whole.skipped
}

// Whole gives the kind of a line that is small talk and nothing else. names are the character's own.
func Whole(line string, names ...string) Kind {
	g, said := builtIn(), plainWords(line, names)
	if len(said) == 0 || len(said) > longest || !g.mayHaveAll(said) || !g.hasPhraseRound(said) {
		return ""
	}
	if kind, skipped := g.read(said); skipped == nil && (kind != Goodbye || !strings.HasSuffix(line, "?")) {
		return kind
	}
	return ""
}

var asking = words.NewSet(
	"what which who where when why how can could may do does is are will would should any need want",
)

// Mostly is Whole for a line that no fact fits. It allows a few more words, as long as they ask for nothing.
func Mostly(line string, names ...string) Kind {
	said := plainWords(line, names)
	if len(said) > longest || isTooMuch(slices.DeleteFunc(slices.Clone(said), builtIn().mayHave), said, line) {
		return "" // without running a pattern, as for most questions
	}
	kind, skipped := builtIn().read(said)
	asks := slices.ContainsFunc(skipped, func(word string) bool { return asking[word] })
	telling := countTelling(skipped)
	switch {
	case asks && (kind != Human && kind != Bot || telling > 0), isTooMuch(skipped, said, line):
		return ""
	case telling > 0 && (kind == OK || kind == Goodbye):
		return ""
	// Ending a call by mistake costs the most.
	case kind == Goodbye && (len(skipped) > 1 || len(said) < 3 || strings.HasSuffix(line, "?")):
		return ""
	}
	return kind
}

// isTooMuch reports whether the words that no phrase has make more of a line than small talk.
func isTooMuch(skipped, said []string, line string) bool {
	const mostSkipped, mostTelling = 4, 2
	telling := countTelling(skipped)
	asksOfThem := telling > 0 && strings.HasSuffix(line, "?")
	return len(skipped) > mostSkipped+len(said)/4 || telling > mostTelling || asksOfThem
}

func countTelling(said []string) (count int) {
	for _, word := range said {
		if words.New(word).Class.Telling() {
			count++
		}
	}
	return count
}
