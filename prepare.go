package master

import (
	"context"
	"errors"
	"slices"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
	"bbs.example/master/retrieve"
	"bbs.example/master/validate"
)

// Prepared is a fact with its kept phrasings.
type Prepared struct {
	Topic
	Phrasings []string `json:"phrasings"`
}

// Prepared lists the facts that a model may phrase, of every level, each with what is kept of it.
func (b *Board) Prepared(ctx context.Context) []Prepared {
	s, all := b.snapshot(), []Prepared{}
	for _, fact := range s.phrasable() {
		prepared := Prepared{topicOf(fact), []string{}}
		for _, kept := range b.phrasingsOf(ctx, s, fact.Text).Phrasings {
			prepared.Phrasings = append(prepared.Phrasings, kept.Text)
		}
		all = append(all, prepared)
	}
	return all
}

// Prepare has the model phrase each fact for its own questions, and keeps what passes, so that callers need not wait.
// It goes on where an earlier run stopped, and calls done, if set, after each fact.
// It needs a model and Config.Phrasings.
func (b *Board) Prepare(ctx context.Context, done func()) error {
	if b.model == nil || b.config.Phrasings == nil {
		return errors.New("phrasings need a model, and a place to be kept")
	}
	s := b.snapshot()
	for _, fact := range s.phrasable() {
		if err := b.prepareFact(ctx, s, fact, effort{
			wanted: variety, insists: true, generate: b.generateWithRetries,
		}); err != nil {
			return err
		}
		if done != nil {
			done()
		}
	}
	return nil
}

func (s *snapshot) phrasable() (all []*facts.Fact) {
	for fact := range s.all {
		if !fact.Item && !fact.Verbatim && !fact.Unknown && fact.Holds(fact.Level, time.Now()) {
			all = append(all, fact)
		}
	}
	return all
}

// effort says how phrasings are prepared.
type effort struct {
	wanted   int
	insists  bool // sentences that got no phrasing before are tried again
	generate func(context.Context, phrasing) (validate.Judgement, error)
}

// prepareFact makes phrasings for each set of sentences that the fact's own questions need.
func (b *Board) prepareFact(ctx context.Context, s *snapshot, fact *facts.Fact, how effort) error {
	record := b.phrasingsOf(ctx, s, fact.Text)
	b.renew(ctx, s, fact.Text, record)
	found, asking := retrieve.Result{Facts: []retrieve.Hit{{Fact: fact}}}, map[string][]string{}
	var sets []string
	for _, question := range questionsFor(fact) {
		needed := validate.Needed(validate.Input{Question: question, Facts: []facts.Fact{*fact}})
		if asking[needed] == nil {
			sets = append(sets, needed)
		}
		asking[needed] = append(asking[needed], question)
	}
	for _, needed := range sets {
		isFinished := slices.Contains(record.Finished, needed)
		if count := record.count(needed); count >= how.wanted || isFinished && (count > 0 || !how.insists) {
			continue
		}
		// The model first tries words of its own. The last tries are held to the persona's stock, which always passes.
		const inOwnWords, inStockWords = variety + 1, 2
		for try := 0; try < inOwnWords+inStockWords && record.count(needed) < how.wanted; try++ {
			p := s.newPhrasing(asking[needed][try%len(asking[needed])], found, try >= inOwnWords)
			judged, err := how.generate(ctx, p)
			if err == nil {
				record.add(p, judged)
			} else if !errors.Is(err, persona.ErrRejected) && !errors.Is(err, llm.ErrEmpty) {
				return errors.Join(err, b.save(ctx, s, fact.Text, record))
			}
		}
		if record.count(needed) < how.wanted && !isFinished {
			record.Finished = append(record.Finished, needed)
		}
		if err := b.save(ctx, s, fact.Text, record); err != nil {
			return err
		}
	}
	return nil
}

func questionsFor(fact *facts.Fact) []string {
	const most = 12
	questions := slices.Clone(fact.Questions[:min(most, len(fact.Questions))])
	return append(questions, "tell me about "+fact.Title)
}

// generateWithRetries outlasts a server that is busy, loading or briefly away.
func (b *Board) generateWithRetries(ctx context.Context, p phrasing) (validate.Judgement, error) {
	const tries, longestPause = 5, time.Minute
	for try, wait := 1, time.Second/2; ; try, wait = try+1, 2*wait {
		judged, _, err := b.generate(ctx, p)
		after, passing := llm.MayPass(err)
		if !passing || try == tries || after > longestPause {
			return judged, err
		}
		if !pause(ctx, max(wait, after)) {
			return judged, context.Cause(ctx)
		}
	}
}
