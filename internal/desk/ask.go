package desk

import (
	"context"
	"fmt"
	"time"

	"bbs.example/master"
	"bbs.example/master/internal/store"
	"bbs.example/master/llm"
)

// Caller is who asks.
type Caller struct {
	store.Caller // recorded
	Via          string
	Level        int
	Key          string // what the rate limit knows the caller by; not recorded
}

// Turn uses one of the caller's turns, or says how long it is until the next.
func (d *Desk) Turn(caller Caller) (wait time.Duration) { return d.turns.Take(caller.Key) }

// Ask answers and records a question. The model has until the board's patience runs out.
func (d *Desk) Ask(ctx context.Context, caller Caller, question master.Question) master.Answer {
	if patience := d.Settings.Callers.Patience; patience > 0 {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeoutCause(ctx, patience, impatient(patience))
		defer stop()
	}
	start := time.Now()
	question.Level = caller.Level
	answer := d.Board.Ask(ctx, question)
	wait := time.Since(start)
	if d.OnAnswer != nil {
		d.OnAnswer(caller.Via, answer, wait)
	}
	if d.recorder != nil && answer.Question+question.Topic != "" {
		d.recorder.Question(record(caller, question, answer, wait))
	}
	return answer
}

func impatient(patience time.Duration) error {
	return fmt.Errorf("%w: no reply within %s", llm.ErrTimeout, patience)
}

func record(caller Caller, question master.Question, answer master.Answer, wait time.Duration) store.Question {
	r := store.Question{
		Via: caller.Via, Caller: caller.Caller, Level: caller.Level, Text: answer.Question, Kind: string(answer.Kind),
		Picked: len(answer.Facts) > 0 && answer.Facts[0].ID == question.Topic, Facts: []string{}, Problems: answer.Problems, Wait: wait, Usage: answer.Usage,
	}
	for _, fact := range answer.Facts {
		r.Facts = append(r.Facts, fact.ID)
	}
	if answer.Cause != nil {
		r.Cause = answer.Cause.Error()
	}
	return r
}
