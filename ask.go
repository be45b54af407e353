package master

import (
	"context"
	"math"
	"slices"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
	"bbs.example/master/retrieve"
	"bbs.example/master/validate"
)

// Ask answers a question. It cannot fail: if the context ends while the model works, the answer is the fact itself.
func (b *Board) Ask(ctx context.Context, question Question) Answer {
	s := b.snapshot()
	answer := Answer{Question: persona.Clean(question.Text), Facts: []Fact{}, Suggestions: []Topic{}, Problems: []validate.Problem{}}
	if picked := s.topic(question); picked != nil {
		answer.setFacts(retrieve.Hit{Fact: picked, Confidence: 1})
		return answer
	}
	if reply := b.byRule(s.persona.Deflect, answer.Question); reply != "" {
		answer.Kind, answer.Text = Deflected, reply
		return answer
	}
	found := b.search(s, answer.Question, question.Level)
	if len(found.Facts) == 0 {
		answer.Kind, answer.Text = Unknown, b.byRule(s.persona.Fallback, answer.Question)
		answer.suggest(found.Close)
		if found.Likely {
			answer.Likely, answer.Text = true, s.persona.DoYouMean(found.Close[0].Fact.Title)
		}
		return answer
	}
	answer.setFacts(found.Facts...)
	b.phrase(ctx, s, found, &answer)
	return answer
}

// Tell answers a question of the lowest level if a fact fits it. It makes a Board an npc.Knowledge.
func (b *Board) Tell(ctx context.Context, question string) (answer string, usage llm.Usage, known bool) {
	told := b.Ask(ctx, Question{Text: question})
	return told.Text, told.Usage, len(told.Facts) > 0
}

// Topics lists what a caller of the given level can ask about, in the order of the board's files.
func (b *Board) Topics(level int) []Topic {
	var topics []Topic
	all, now := b.snapshot().facts, time.Now()
	for i := range all {
		if all[i].Holds(level, now) && !all[i].Item {
			topics = append(topics, Topic{all[i].ID, all[i].Title})
		}
	}
	return topics
}

func (b *Board) search(s *snapshot, question string, level int) retrieve.Result {
	b.searching <- struct{}{}
	defer func() { <-b.searching }()
	return s.index.Search(s.query(question, level))
}

func (s *snapshot) query(question string, level int) retrieve.Query {
	query := retrieve.Query{Text: question, Level: level, Now: time.Now()}
	ready := s.meaningJob.result.Load()
	if ready != nil {
		query.Meaning = ready.meaning
	}
	query.Bar = func(withMeaning bool) float64 {
		if withMeaning {
			return ready.bar()
		}
		return s.keywordBar()
	}
	return query
}

func (s *snapshot) topic(question Question) *facts.Fact {
	if question.Topic == "" {
		return nil
	}
	for i := range s.facts {
		if fact := &s.facts[i]; fact.ID == question.Topic && fact.Holds(question.Level, time.Now()) {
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

// setFacts makes the answer the first fact, word for word.
func (a *Answer) setFacts(hits ...retrieve.Hit) {
	a.Kind, a.Text = Verbatim, hits[0].Fact.Text
	for _, hit := range hits {
		a.Facts = append(a.Facts, Fact{hit.Fact.ID, hit.Fact.Title, hit.Fact.Text, math.Round(hit.Confidence*1000) / 1000})
	}
}

func (a *Answer) suggest(hits []retrieve.Hit) {
	for _, hit := range hits {
		if !slices.ContainsFunc(a.Suggestions, func(t Topic) bool { return t.Title == hit.Fact.Title }) {
			a.Suggestions = append(a.Suggestions, Topic{hit.Fact.ID, hit.Fact.Title})
		}
	}
}
