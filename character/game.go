package character

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"bbs.example/master"
	"bbs.example/master/internal/words"
)

const (
	toWin       = 3
	mostGuesses = 4
)

// game is a caller's riddles. While one is open every line is taken here, so the model sees no guess.
type game struct {
	book   riddleBook
	asker  string
	deck   []int // not yet asked
	open   *riddle
	wrong  int
	solved map[*riddle]bool
	won    bool
}

// play returns no text for a line that is not part of the game.
func (g *game) play(line string) (string, master.Kind) {
	line = g.unaddressed(line)
	said := " " + strings.Join(words.Bits(line), " ") + " "
	says := func(phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(said, " "+phrase+" ") })
	}
	refuses := says("no", "not", "don t", "dont", "stop", "enough", "hate")
	switch {
	case g.open == nil:
		again := len(g.solved) > 0 && slices.Contains([]string{" another ", " another one ", " next ", " one more ", " again "}, said)
		if len(g.book.riddles) == 0 || refuses || !says("riddle", "riddles") && !again {
			return "", ""
		}
		return g.ask(), Riddle
	case !says("not", "isn t", "isnt") && g.isRight(stems(line)):
		return g.solve()
	case says("hint", "clue", "help"):
		return cmp.Or(g.open.hint, "For this one I give no hint."), Riddle
	case says("give up", "stop", "enough", "no more", "never mind", "nevermind"):
		g.open = nil
		return "Then it stays unanswered. Ask for a riddle when you are ready.", Riddle
	case says("skip", "pass", "another", "next"):
		return g.ask(), Riddle
	case says("riddle", "repeat", "again") || said == "  ":
		return g.open.text, Riddle
	}
	return g.miss(), Riddle
}

// unaddressed drops the asker's name where it only addresses them, as the name may be an answer too.
func (g *game) unaddressed(line string) string {
	parts := strings.Split(line, ",")
	rest := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return slices.Equal(stems(part), stems(g.asker)) })
	return cmp.Or(strings.Join(rest, ","), line)
}

// isRight refuses a guess that lists the answers of other riddles as well, unless the riddle itself names them.
func (g *game) isRight(guess []string) bool {
	rest, found := g.open.without(guess)
	own, others := stems(g.open.text+" "+g.open.hint), 0
	rest = slices.DeleteFunc(rest, func(word string) bool { return slices.Contains(own, word) })
	for _, other := range g.book.riddles {
		if _, named := other.without(rest); named {
			others++
		}
	}
	return found && (others == 0 || others == 1 && !slices.Contains(rest, "or"))
}

func (g *game) ask() string {
	if len(g.deck) == 0 {
		g.deck = rand.Perm(len(g.book.riddles)) //nolint:gosec // the order is no secret
		if len(g.solved) < len(g.deck) {
			g.deck = slices.DeleteFunc(g.deck, func(i int) bool { return g.solved[&g.book.riddles[i]] })
		}
	}
	g.open, g.deck, g.wrong = &g.book.riddles[g.deck[0]], g.deck[1:], 0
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
	switch g.wrong++; {
	case g.wrong == mostGuesses:
		g.open = nil
		return "That is not it, and this riddle keeps its secret. Ask for another riddle when you are ready."
	case g.wrong == 2 && g.open.hint != "":
		return "That is not it. A hint: " + g.open.hint
	}
	return "That is not it. Guess again, ask for a hint, or give up."
}
