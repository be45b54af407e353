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

type pattern struct {
	kind   Kind
	phrase func() *regexp.Regexp
}

type grammar struct {
	patterns   []pattern // the weightiest first
	vocabulary string    // every pattern's letters, for a quick look
}

var builtIn = sync.OnceValue(func() grammar {
	choices, phrases := map[string]string{}, map[Kind][]string{}
	var kinds []Kind
	for line := range words.ListLines(data.SmallTalk()) {
		if name, choice, isChoice := strings.Cut(line, " = "); isChoice {
			choices[name[1:]] = expand(choice, choices)
		} else if line[0] == '[' {
			kinds = append(kinds, Kind(strings.Trim(line, "[]")))
		} else {
			kind := kinds[len(kinds)-1]
			phrases[kind] = append(phrases[kind], expand(line, choices))
		}
	}
	g := grammar{vocabulary: data.SmallTalk()}
	for _, kind := range kinds {
		g.patterns = append(g.patterns, pattern{kind, text.Pattern(`^(?:` + strings.Join(phrases[kind], "|") + `)$`)})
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

// mayBeIn spares most questions the patterns. The last letters are left off, as a pattern may make them optional.
func (g grammar) mayBeIn(word string) bool {
	return strings.Contains(g.vocabulary, word[:max(min(len(word), 4), len(word)-4)])
}

// rankOf is the place of a phrase's kind among the patterns, or -1.
func (g grammar) rankOf(phrase []string) int {
	joined := strings.Join(phrase, " ")
	return slices.IndexFunc(g.patterns, func(p pattern) bool { return p.phrase().MatchString(joined) })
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
	best[0].rank = len(g.patterns) - 1
	for end := 1; end <= len(said); end++ {
		best[end] = best[end-1]
		best[end].skipped = append(slices.Clip(best[end].skipped), said[end-1])
		for start := end - 1; start >= 0 && g.mayBeIn(said[start]); start-- {
			rank, before := g.rankOf(said[start:end]), best[start]
			if next := (reading{min(rank, before.rank), before.phrases + 1, before.skipped}); rank >= 0 &&
				next.isBetterThan(best[end]) {
				best[end] = next
			}
		}
	}
	whole := best[len(said)]
	kind = g.patterns[whole.rank].kind
	if kind == filler {
		kind = ""
	}
	return kind, whole.skipped
}

// Whole gives the kind of a line that is small talk and nothing else. names are the character's own.
func Whole(line string, names ...string) Kind {
	g, said := builtIn(), plainWords(line, names)
	if len(said) == 0 || len(said) > longest ||
		slices.ContainsFunc(said, func(word string) bool { return !g.mayBeIn(word) }) {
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
	const mostSkipped = 4
	said := plainWords(line, names)
	if len(said) > longest {
		return ""
	}
	kind, skipped := builtIn().read(said)
	asks := slices.ContainsFunc(skipped, func(word string) bool { return asking[word] })
	telling := slices.DeleteFunc(slices.Clone(skipped), func(word string) bool {
		return !words.New(word).Class.Telling()
	})
	switch {
	case asks && (kind != Human && kind != Bot || len(telling) > 0), len(skipped) > mostSkipped+len(said)/4:
		return ""
	case len(telling) > 2, len(telling) > 0 && (kind == OK || kind == Goodbye || strings.HasSuffix(line, "?")):
		return ""
	// Ending a call by mistake costs the most.
	case kind == Goodbye && (len(skipped) > 1 || len(said) < 3 || strings.HasSuffix(line, "?")):
		return ""
	}
	return kind
}
