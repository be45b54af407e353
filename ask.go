package master

import (
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/internal/engine/smalltalk"
	"bbs.example/master/internal/text/secret"
	"bbs.example/master/internal/text/words"
	"bbs.example/master/knowledge"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
	"bbs.example/master/retrieve"
	"bbs.example/master/validate"
)

// Ask answers a question. It cannot fail: if the context ends while the model works, the answer is the fact itself.
func (b *Board) Ask(ctx context.Context, question Question) Answer {
	s := b.snapshot()
	answer := s.emptyAnswer(question)
	question.Text = answer.Question
	if picked := s.fact(question.Topic, question.Level); picked != nil {
		s.tell(question, &answer, retrieve.Hit{Fact: picked, Confidence: 1})
	} else if found := b.find(s, question, &answer); len(found.Facts) > 0 {
		s.tell(question, &answer, found.Facts...)
		b.phrase(ctx, s, found, &answer)
	}
	question.Conversation.remember(&answer)
	return answer
}

// emptyAnswer has only the question as cleaned, with any warning of that.
func (s *snapshot) emptyAnswer(question Question) Answer {
	answer := Answer{Facts: []Fact{}, Suggestions: []Topic{}, Problems: []validate.Problem{}}
	answer.Question, answer.Warning = s.cleaned(question)
	return answer
}

// find returns the facts that answer a question. If there are none, it fills in what is said instead.
func (b *Board) find(s *snapshot, question Question, answer *Answer) retrieve.Result {
	talk := smalltalk.Whole(question.Text, s.persona.Name)
	if reply := b.byRule(s.persona.Deflect, question.Text); reply != "" {
		answer.Kind, answer.Text = Deflected, reply
		s.chat(talk, question, answer)
		return retrieve.Result{}
	}
	return b.findFacts(s, question, talk, answer)
}

// findFacts is find for a line that no rule takes.
func (b *Board) findFacts(s *snapshot, question Question, talk smalltalk.Kind, answer *Answer) retrieve.Result {
	alone := b.search(s, question.Text, question.Level)
	found, refusal := withoutUnknown(alone)
	if talk != "" && yieldsToFact(talk, question, found) {
		answer.SmallTalk = SmallTalk(talk)
		return found
	} else if talk != "" {
		s.chat(talk, question, answer)
		if talk == smalltalk.Human { // "can I chat with someone?" may mean other callers
			answer.suggestAll(found.Facts)
		}
		return retrieve.Result{}
	}
	if len(found.Facts) == 0 && !found.Likely && refusal == "" {
		if kind := smalltalk.Mostly(question.Text, s.persona.Name); kind != "" {
			s.chat(kind, question, answer)
			return retrieve.Result{}
		}
	}
	return b.inConversation(s, question, alone, answer)
}

// inConversation settles between a line as a follow-up, and what it finds alone.
func (b *Board) inConversation(s *snapshot, question Question, alone retrieve.Result, answer *Answer) retrieve.Result {
	found, refusal := withoutUnknown(alone)
	reading := b.followUp(s, question, alone)
	answer.ReadAs = reading.Question
	isAnswered := reading.Fact != nil && !reading.Fact.Unknown && (refusal == "" || alone.Facts[0].Confidence < 1)
	switch {
	case isAnswered && reading.IsUnsure:
		found = retrieve.Result{Close: []retrieve.Hit{reading.Hit}, Likely: true}
		b.notKnown(s, question, found, answer)
	case isAnswered:
		if reading.Fact.ID == question.Conversation.recall().fact {
			answer.Preface = s.persona.SmallTalkReply("again", question.Text)
		}
		return retrieve.Result{Facts: []retrieve.Hit{reading.Hit}}
	case refusal != "":
		answer.Kind, answer.Text = Unknown, refusal
		answer.ReadAs = ""
		answer.suggestAll(found.Close)
	case reading.IsFollowUp:
		answer.Kind, answer.Text = Unknown, s.persona.SmallTalkReply("no_more", question.Text)
		if !reading.PointsBack { // it may be a new question after all
			answer.suggestAll(leading(found))
		}
		return retrieve.Result{}
	case len(found.Facts) == 0:
		b.notKnown(s, question, found, answer)
	}
	return found
}

// leading is the facts that are sure, or else the one that is likely.
func leading(found retrieve.Result) []retrieve.Hit {
	if found.Likely {
		return found.Close[:1]
	}
	return found.Facts
}

// withoutUnknown takes the subjects that have no answer out of a result. If one came first, its words are the refusal.
func withoutUnknown(found retrieve.Result) (told retrieve.Result, refusal string) {
	isUnknown := func(hit retrieve.Hit) bool { return hit.Fact.Unknown }
	if len(found.Facts) > 0 && isUnknown(found.Facts[0]) {
		return retrieve.Result{Close: found.Close}, found.Facts[0].Fact.Text
	}
	found.Likely = found.Likely && !isUnknown(found.Close[0])
	found.Facts = slices.DeleteFunc(slices.Clone(found.Facts), isUnknown)
	found.Close = slices.DeleteFunc(slices.Clone(found.Close), isUnknown)
	return found, ""
}

// PasswordWarning is an Answer's Warning.
const PasswordWarning = "That looked like a password, so I have blanked it out. Never give yours to anyone, " +
	"not even to me."

// Clean is a caller's line as it may be stored, logged or sent to a model: plain, and with no password in it.
// If one was taken out, there is a warning for the caller.
func (b *Board) Clean(question Question) (cleaned, warning string) {
	return b.snapshot().cleaned(question)
}

func (s *snapshot) cleaned(question Question) (cleaned, warning string) {
	isKnown := func(word string) bool {
		return slices.ContainsFunc(s.nearest(word, question.Level, 3), func(fact *facts.Fact) bool {
			return strings.Contains(words.Fold(fact.Text), words.Fold(word))
		})
	}
	setting := secret.Setting{IsOnPasswords: question.Conversation.isOnPasswords(), IsKnown: isKnown}
	cleaned, hadPassword := secret.MaskPasswords(persona.Clean(question.Text), setting)
	if hadPassword {
		warning = PasswordWarning
	}
	return cleaned, warning
}

// Tell answers a question of the lowest level if a fact fits it. It makes a Board an npc.Knowledge.
func (b *Board) Tell(ctx context.Context, question string) (answer string, usage llm.Usage, known bool) {
	told := b.Ask(ctx, Question{Text: question})
	return told.Text, told.Usage, len(told.Facts) > 0
}

func (b *Board) search(s *snapshot, question string, level int) retrieve.Result {
	b.searching <- struct{}{}
	defer func() { <-b.searching }()
	return s.search(question, level)
}

// fact is nil unless there is one of that id that a caller of the level may be told.
func (s *snapshot) fact(id string, level int) *facts.Fact {
	if id == "" {
		return nil
	}
	for fact := range s.all {
		if fact.ID == id && !fact.Unknown && fact.Holds(level, time.Now()) {
			return fact
		}
	}
	return nil
}

func (b *Board) byRule(rules func(string) (string, error), input string) string {
	reply, err := rules(input)
	if err != nil {
		b.log.Warn("a persona rule was skipped", "cause", err)
	}
	return reply
}

// tell makes the answer the first fact, word for word.
func (s *snapshot) tell(question Question, a *Answer, hits ...retrieve.Hit) {
	a.Kind, a.Text = Verbatim, hits[0].Fact.Text
	if next := s.tierOf(hits[0].Fact).after(hits[0].Fact, question.Level); next != nil {
		a.More = next.ID
	}
	for _, hit := range hits {
		a.Facts = append(a.Facts, Fact{
			hit.Fact.ID, knowledge.Heading(hit.Fact), hit.Fact.Text, math.Round(hit.Confidence*1000) / 1000,
		})
	}
}

func (a *Answer) suggest(fact *facts.Fact) {
	topic := topicOf(fact)
	if !slices.ContainsFunc(a.Suggestions, func(other Topic) bool { return other.Title == topic.Title }) {
		a.Suggestions = append(a.Suggestions, topic)
	}
}

func (a *Answer) suggestAll(hits []retrieve.Hit) {
	for _, hit := range hits {
		a.suggest(hit.Fact)
	}
}
