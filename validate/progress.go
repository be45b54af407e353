package validate

import (
	"slices"
	"strings"
	"unicode"

	"bbs.example/master/facts"
	"bbs.example/master/internal/words"
)

// Progress is the state of a reply that is still being written.
type Progress struct {
	// Problems are those that no further words can mend.
	Problems []Problem
	// Complete, if not empty, is an opening of the reply that passes and answers the question.
	Complete string
}

// CheckSoFar judges the finished sentences and clauses of an unfinished reply, so that the model can be stopped early.
func CheckSoFar(in Input) Progress {
	whole := in.Reply
	if len(whole) > MaxReply {
		return Progress{Problems: Check(in)}
	}
	sentenceEnd, clauseEnd := finished(whole)
	if clauseEnd > sentenceEnd {
		in.Reply = whole[:clauseEnd]
		c := newChecker(in)
		if c.values(); len(c.problems) > 0 {
			return Progress{Problems: c.problems}
		}
	}
	if sentenceEnd == 0 {
		return Progress{}
	}
	in.Reply = whole[:sentenceEnd]
	problems := Check(in)
	if len(problems) == 0 && newChecker(in).answers() {
		return Progress{Complete: in.Reply}
	}
	return Progress{Problems: slices.DeleteFunc(problems, func(p Problem) bool { return p.Rule == Anchor || p.Rule == Cut || p.Rule == Length })}
}

// finished finds where the last sentence and the last clause end that have a word after them.
func finished(reply string) (sentenceEnd, clauseEnd int) {
	tokens := words.Scan(reply)
	for i := 1; i < len(tokens); i++ {
		mark, next := tokens[i-1], tokens[i]
		switch {
		case next.Mark || next.Start == mark.End():
		case mark.EndsSentence() && !unicode.IsLower([]rune(next.Text)[0]):
			sentenceEnd = mark.End()
		case mark.EndsClause():
			clauseEnd = mark.Start
		}
	}
	return sentenceEnd, clauseEnd
}

// answers reports whether the reply has all that the question asks of the facts.
func (c *checker) answers() bool {
	said := vocabularyOf(c.reply.terms)
	for _, t := range slices.Concat(c.question.terms, read(strings.Join(c.in.Meant, " ")).terms) {
		if t.Class == words.Content && (c.known.has(t) && !said.has(t) || c.known.covers(t) && !said.covers(t)) {
			return false
		}
	}
	if c.asksForFigure() {
		return slices.ContainsFunc(c.reply.anchors, func(a facts.Anchor) bool { return a.Kind != facts.Name && !a.Kind.Direction() })
	}
	// With no directions to keep, nothing says which of a fact's words are its point.
	return hasDirection(c.sources[0]) && c.keepsDirection(c.sources[0]) && !strings.HasSuffix(c.reply.text, "?")
}

// CanPass reports whether it is worth asking a model: not if the caller is giving it orders,
// nor if the first fact would fail even when only repeated.
func CanPass(in Input) bool {
	in.Reply = in.Facts[0].Text + " "
	return !newChecker(in).isOrdered() && len(Check(in)) == 0
}
