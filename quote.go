package master

import (
	"slices"

	"bbs.example/master/internal/engine/smalltalk"
	"bbs.example/master/persona"
	"bbs.example/master/retrieve"
)

// Quote is Ask for another character of the board: it has no rules and no model, and tells a fact word for word.
// isOurs reports whether the line is about one of the facts that the character knows, even if none answers it.
// No model should then be asked, as it would make an answer up.
func (b *Board) Quote(question Question, known persona.Knowledge) (answer Answer, isOurs bool) {
	s := b.snapshot()
	answer = s.emptyAnswer(question)
	question.Text = answer.Question
	found := b.findFacts(s, question, smalltalk.Whole(question.Text, s.persona.Name), &answer)
	isHidden := func(hit retrieve.Hit) bool { return known != persona.BoardFacts && !hit.Fact.Live }
	if len(found.Facts) > 0 && !isHidden(found.Facts[0]) {
		s.tell(question, &answer, slices.DeleteFunc(slices.Clone(found.Facts), isHidden)...)
	} else {
		isLikely := answer.Likely && !isHidden(found.Close[0]) && !found.Close[0].Fact.Pack
		isOurs = isLikely || answer.ReadAs != "" && len(found.Facts) == 0 ||
			answer.SmallTalk == "" && s.own.index().NamesItem(s.own.query(question.Text, question.Level))
		answer.Kind, answer.Text = Unknown, "That I do not know."
		answer.Likely, answer.Suggestions = false, []Topic{}
	}
	question.Conversation.remember(&answer)
	return answer, isOurs || len(answer.Facts) > 0
}
