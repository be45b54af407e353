package character

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"bbs.example/master"
	"bbs.example/master/internal/text/words"
)

const (
	toWin       = 3
	mostGuesses = 4
	mostAsides  = 2 // other things that a right guess may name, as in "a big dung beetle"
)

// game is a caller's riddles. While one is open every line is taken here, so the model sees no guess.
type game struct {
	book    riddleBook
	asker   string
	deck    []int // not yet asked
	open    *riddle
	wrong   int
	solved  map[*riddle]bool
	won     bool
	playing bool // the last line was part of the game
}

// play returns no text for a line that is not part of the game.
func (g *game) play(line string) (said string, kind master.Kind) {
	defer func() { g.playing = said != "" }()
	line = g.unaddressed(line)
	bits := words.Bits(line)
	says := func(phrases ...string) bool { return holds(bits, phrases...) }
	orders := func(phrases ...string) bool { return len(bits) <= 4 && says(phrases...) }
	stops := says("no more", "no riddle", "no riddles", "don t want", "dont want", "give up") ||
		orders("stop", "enough", "hate", "never mind", "nevermind")
	switch {
	case g.open == nil:
		if len(g.book.riddles) == 0 || stops ||
			!says("riddle", "riddles") && (!g.playing || !orders("another", "next", "one more", "again")) {
			return "", ""
		}
		return g.ask(), Riddle
	case g.isRight(line):
		return g.solve()
	case says("hint", "clue") || orders("help"):
		return cmp.Or(g.open.hint, "For this one I give no hint."), Riddle
	case stops:
		g.open = nil
		return "Then it stays unanswered. Ask for a riddle when you are ready.", Riddle
	case says("another riddle", "next riddle") || orders("skip", "pass", "another", "next"):
		return g.ask(), Riddle
	case says("riddle") || orders("repeat", "again") || len(bits) == 0:
		return g.open.text, Riddle
	}
	return g.miss(), Riddle
}

func holds(bits []string, phrases ...string) bool {
	said := " " + strings.Join(bits, " ") + " "
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(said, " "+phrase+" ") })
}

// unaddressed drops the asker's name where it only addresses them, as the name may be an answer too.
func (g *game) unaddressed(line string) string {
	parts := strings.Split(line, ",")
	rest := slices.DeleteFunc(slices.Clone(parts), func(part string) bool {
		return slices.Equal(stems(part), stems(g.asker))
	})
	return cmp.Or(strings.Join(rest, ","), line)
}

// isRight takes a guess that names an answer without denying it, and is no list of things.
func (g *game) isRight(guess string) bool {
	offered := false
	for clause := range strings.FieldsFuncSeq(guess, func(r rune) bool { return strings.ContainsRune(",.;!?", r) }) {
		bits := words.Bits(clause)
		denies := holds(bits, "not", "t", "isnt", "dont", "cant", "never") &&
			!holds(bits, "why not", "isn t it", "isnt it", "it not", "not sure")
		_, found := g.open.without(stems(clause))
		offered = offered || found && !denies
	}
	rest, _ := g.open.without(stems(guess))
	own, things := stems(g.open.text+" "+g.open.hint), 0
	rest = slices.DeleteFunc(rest, func(word string) bool { return slices.Contains(own, word) })
	for _, word := range words.Of(guess) {
		if word.Class == words.Content && slices.Contains(rest, word.Stem) &&
			words.Lookup(word.Text).Part.NamesThing() {
			things++
		}
	}
	return offered && things <= mostAsides && (things == 0 || !slices.Contains(rest, "or"))
}

func (g *game) ask() string {
	if len(g.deck) == 0 {
		g.deck = rand.Perm(len(g.book.riddles)) //nolint:gosec // the order is no secret
		if len(g.solved) < len(g.deck) {
			g.deck = slices.DeleteFunc(g.deck, func(i int) bool { return g.solved[&g.book.riddles[i]] })
		}
	}
	g.open = &g.book.riddles[g.deck[0]]
	g.deck = g.deck[1:]
	g.wrong = 0
	return g.open.text
}

func (g *game) solve() (string, master.Kind) {
	if g.solved == nil {
		g.solved = map[*riddle]bool{}
	}
	g.solved[g.open], g.open = true, nil
	switch needed := min(toWin, len(g.book.riddles)); {
	case g.won:
		return "That is right. Ask for another riddle if you like.", Riddle
	case len(g.solved) < needed:
		return fmt.Sprintf("That is right: %d of %d. Ask for another riddle.", len(g.solved), needed), Riddle
	}
	g.won = true
	return "That is right. " + g.book.reward, Reward
}

func (g *game) miss() string {
	g.wrong++
	switch {
	case g.wrong == mostGuesses:
		g.open = nil
		return "That is not it, and this riddle keeps its secret. Ask for another riddle when you are ready."
	case g.wrong == 2 && g.open.hint != "":
		return "That is not it. A hint: " + g.open.hint
	}
	return "That is not it. Guess again, ask for a hint, or give up."
}
