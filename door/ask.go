package door

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"bbs.example/master"
	"bbs.example/master/llm"
)

// Ask answers and records one question, at the caller's level. The model has until the board's patience runs out.
func (d *Door) Ask(ctx context.Context, caller Caller, question master.Question) master.Answer {
	if patience := d.Settings().Callers.Patience; patience > 0 {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeoutCause(ctx, patience, tooSlow(patience))
		defer stop()
	}
	start := time.Now()
	question.Level = caller.Level
	answer := d.board.Ask(ctx, question)
	caller = caller.completed()
	d.observe(caller, answer, start)
	if d.keepsRecords() && answer.Question+question.Topic != "" {
		d.config.Records.KeepQuestion(recordOf(caller, question, answer, start))
	}
	return answer
}

func (d *Door) observe(caller Caller, answer master.Answer, start time.Time) {
	if d.OnAnswer != nil {
		d.OnAnswer(caller.Via, answer, time.Since(start))
	}
}

func tooSlow(patience time.Duration) error {
	return fmt.Errorf("%w: no reply within %s", llm.ErrTimeout, patience)
}

func recordOf(caller Caller, question master.Question, answer master.Answer, start time.Time) Question {
	r := Question{
		At: start, Via: caller.Via, Caller: caller.identity(), Level: caller.Level,
		Text: cmp.Or(answer.ReadAs, answer.Question), Kind: answer.Kind, Facts: []string{}, Problems: answer.Problems,
		Picked: len(answer.Facts) > 0 && answer.Facts[0].ID == question.Topic,
		Wait:   time.Since(start), Usage: answer.Usage,
	}
	for _, fact := range answer.Facts {
		r.Facts = append(r.Facts, fact.ID)
	}
	if answer.Rejected != nil {
		r.Kind = Rejected
		r.Text, r.Facts = answer.Rejected.Question, []string{answer.Rejected.Fact}
	}
	if answer.Cause != nil {
		r.Cause = answer.Cause.Error()
	}
	return r
}
