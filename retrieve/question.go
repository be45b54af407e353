package retrieve

import (
	"strings"

	"bbs.example/master/internal/text/words"
)

// word is a word of a question, with its place there.
type word struct {
	words.Word
	entry    words.Entry
	typed    string // set if the word was repaired
	clause   int
	part     int  // clauses are cut into parts at "and" and "or"
	asking   bool // its clause asks; otherwise it is greeting or back story
	attached bool // no punctuation stands before it
	refused  bool // the caller sets it aside: "not this, that"
	capital  bool // it has a capital letter that its place does not explain

	links     []link
	worth     float32  // the most that it gives any fact
	opposites []string // stems
}

// isName reports whether the word seems to name one particular thing.
func (w *word) isName() bool {
	return w.Class == words.Content && (w.capital || w.entry.Part == words.ProperName || !w.entry.Real())
}

var (
	questionWords = words.NewSet("how where what which who when why whose")
	subjects      = words.NewSet("i you we there it this that my your anyone someone the")
	wishes        = words.NewSet("want need wonder wondering looking trying")
	requests      = words.NewSet("tell show help got")
	openers       = words.NewSet("and or but so also anyway well then now just")
	turns         = words.NewSet("but because since although though")
	chatLetters   = map[string]string{"u": "you", "r": "are", "y": "why"}
)

// parse cuts a question into words and clauses. mend returns the words that a caller meant by one.
func parse(question string, mend func(typed words.Word, acronym bool) []words.Word) (list []word, wantsUndone bool) {
	var questioned []bool // by clause: it ends in a question mark
	attached, fresh := false, true
	tokens, shouted := words.Scan(question), question == strings.ToUpper(question)
	for at, token := range tokens {
		if token.Mark {
			attached = false
			if token.Fold == "?" && len(questioned) > 0 {
				questioned[len(questioned)-1] = true
			}
			fresh = fresh || token.EndsClause() || token.Fold == "…"
			continue
		}
		if spelt := chatLetters[token.Text]; spelt != "" {
			token.Fold = spelt
		} else if token.Text == "2" && len(list) > 0 && list[len(list)-1].Class >= words.Light {
			token.Fold = "to"
		}
		for _, typed := range words.Split(token.Fold) {
			for _, meant := range mend(typed, token.AllCaps() && len(token.Text) <= 4) {
				if fresh || turns[meant.Text] || startsQuestion(list, meant) {
					questioned, fresh = append(questioned, false), false
					if n := len(list); n > 0 && startsQuestion(list, meant) && attached {
						list[n-1].clause = len(questioned) - 1
					}
				}
				w := word{Word: meant, entry: words.Lookup(meant.Text), clause: len(questioned) - 1, attached: attached}
				w.capital = !shouted && token.Capitalised() && !words.OpensSentence(tokens, at)
				if meant.Text != typed.Text {
					w.typed = typed.Text
				}
				list, attached = append(list, w), true
			}
		}
	}
	wantsUndone = markRefusals(list)
	markAsking(list, questioned)
	return list, wantsUndone
}

// startsQuestion finds "how do" and "can I" in a line that has no punctuation: the clause began one word back.
func startsQuestion(before []word, next words.Word) bool {
	n := len(before)
	if n < 2 || before[n-2].clause != before[n-1].clause {
		return false
	}
	last := before[n-1].Text
	if questionWords[last] && last != "which" && last != "who" && words.IsAuxiliary(next.Text) {
		return true
	}
	for i := n - 2; i >= 0 && before[i].clause == before[n-1].clause; i-- {
		if questionWords[before[i].Text] {
			return false
		}
	}
	return words.IsAuxiliary(last) && (next.Text == "i" || next.Text == "you" || last == "is" && next.Text == "there")
}

// markAsking tells the clauses that ask from the talk round them, and numbers the parts.
// A wish counts as asking only where nothing is asked outright.
func markAsking(list []word, questioned []bool) {
	var clauses [][]word
	part := 0
	for from, to := 0, 0; from < len(list); from = to {
		for ; to < len(list) && list[to].clause == list[from].clause; to++ {
			if to == from || list[to].Text == "and" || list[to].Text == "or" {
				part++
			}
			list[to].part = part
		}
		clauses = append(clauses, list[from:to])
	}
	outright := func(clause []word) bool { return questioned[clause[0].clause] || asks(clause) }
	anything := func([]word) bool { return true } // "how do I do that?" asks about what came before
	for _, test := range []func([]word) bool{outright, isWish, anything} {
		found := false
		for _, clause := range clauses {
			if !test(clause) {
				continue
			}
			for i := range clause {
				clause[i].asking = !clause[i].refused
				found = found || clause[i].asking && clause[i].Class.Telling()
			}
		}
		if found {
			return
		}
	}
}

func asks(clause []word) bool {
	for len(clause) > 1 && (clause[0].Class == words.Courtesy || openers[clause[0].Text]) {
		clause = clause[1:]
	}
	first := clause[0].Text
	return questionWords[first] || requests[first] || strings.HasPrefix(first, "any") ||
		words.IsAuxiliary(first) && len(clause) > 1 && subjects[clause[1].Text]
}

func isWish(clause []word) bool {
	for i, w := range clause {
		if wishes[w.Text] || (w.Text == "like" || w.Text == "love") && i > 0 && clause[i-1].Text == "would" {
			return true
		}
	}
	return false
}
