package master

import (
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/engine/smalltalk"
	"bbs.example/master/internal/text/words"
	"bbs.example/master/retrieve"
)

// SmallTalk is a kind of line that asks for no fact, such as "greeting" or "thanks".
type SmallTalk string

// The kinds of small talk that a host may want to act on.
const (
	Goodbye     SmallTalk = "goodbye" // the caller is leaving
	WantsHuman  SmallTalk = "human"
	CallsWrong  SmallTalk = "wrong"
	OtherTongue SmallTalk = "language" // the line is not in English
)

// chat answers small talk, unless a rule of the persona has done so.
func (s *snapshot) chat(kind smalltalk.Kind, question Question, answer *Answer) {
	answer.SmallTalk = SmallTalk(kind)
	if answer.Text == "" {
		answer.Kind, answer.Text = Deflected, s.persona.SmallTalkReply(string(kind), question.Text)
	}
	if kind == smalltalk.Wrong {
		s.reject(question, answer)
	}
}

// yieldsToFact reports whether a line of small talk gets a fact all the same. The sysop's own key or example does,
// except for a goodbye within a call; and one who wants a person is told how the board has them reach one.
func yieldsToFact(kind smalltalk.Kind, question Question, found retrieve.Result) bool {
	if len(found.Facts) == 0 {
		return false
	}
	isInCall := question.Conversation != nil
	switch kind {
	case smalltalk.Goodbye, smalltalk.Wrong:
		return !isInCall && (kind == smalltalk.Goodbye || found.Facts[0].Confidence == 1)
	case smalltalk.Human:
		return !isInCall || strings.Contains(strings.ToLower(found.Facts[0].Fact.Text), "sysop")
	}
	return found.Facts[0].Confidence == 1 && (!isInCall || isOwnWording(question.Text, found.Facts[0].Fact))
}

// isOwnWording tells a key or example as the sysop wrote it from one that was reached by a synonym.
func isOwnWording(line string, fact *facts.Fact) bool {
	isSame := func(own string) bool { return slices.Equal(words.Bits(own), words.Bits(line)) }
	return slices.ContainsFunc(fact.Keys, isSame) || slices.ContainsFunc(fact.Questions, isSame)
}

// notKnown answers a line that no fact fits.
func (b *Board) notKnown(s *snapshot, question Question, found retrieve.Result, answer *Answer) {
	answer.Kind = Unknown
	if request, isForeign := smalltalk.Foreign(question.Text); isForeign {
		answer.SmallTalk = OtherTongue
		answer.Text = strings.TrimSpace(s.persona.SmallTalkReply(string(OtherTongue), question.Text) + " " + request)
		return
	}
	answer.Text = b.byRule(s.persona.Fallback, question.Text)
	answer.suggestAll(found.Close)
	if found.Likely {
		answer.Likely, answer.Text = true, s.persona.DoYouMean(answer.Suggestions[0].Title)
	}
}
