package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"bbs.example/master"
	"bbs.example/master/internal/desk"
	"bbs.example/master/llm"
)

func (d *doctor) meaning(board *desk.Desk) {
	model, _, err := d.flags.findMeaning(board.Settings.Meaning)
	switch {
	case !d.report("meaning", err, "master model pull"):
	case model == nil:
		d.say("-", "meaning", "not in use; after master model pull, about ten more questions in a hundred are answered right")
	default:
		d.say("ok", "meaning", "in use")
	}
}

func (d *doctor) model(ctx context.Context, board *desk.Desk) {
	if board.Board.Model() == nil {
		d.say("-", "model", "none, so facts are shown as written; BBS_LLM_URL sets one")
		return
	}
	_, err := board.Board.Model().Complete(ctx, llm.Request{
		Messages: []llm.Message{{Role: llm.User, Text: "Say hello."}}, Options: llm.Options{"max_tokens": []byte("16")},
	})
	remedy := "check that the server is running, and BBS_LLM_URL"
	if refused := (*llm.StatusError)(nil); errors.As(err, &refused) {
		remedy = map[int]string{
			http.StatusUnauthorized: "check BBS_LLM_API_KEY", http.StatusForbidden: "check BBS_LLM_API_KEY",
			http.StatusInternalServerError: "see the model server's own log",
			http.StatusServiceUnavailable:  "wait until the model has loaded", http.StatusTooManyRequests: "wait, or raise your quota",
		}[refused.Code]
		remedy = cmp.Or(remedy, "check BBS_LLM_MODEL and the path of BBS_LLM_URL")
	}
	if d.report("model", err, remedy) {
		d.wait(ctx, board)
	}
}

// wait times a real answer. It is the second, as the first also has the server read the persona.
func (d *doctor) wait(ctx context.Context, board *desk.Desk) {
	const mostTries = 50
	var waits []time.Duration
	all, patience := board.Board.Facts(), board.Settings.Callers.Patience
	for _, fact := range all[:min(len(all), mostTries)] {
		start := time.Now()
		if answer := board.Board.Ask(ctx, master.Question{Text: fact.Title, Level: fact.Level}); answer.Draft != "" || answer.Cause != nil {
			waits = append(waits, time.Since(start).Round(time.Millisecond))
		}
		if len(waits) == 2 {
			break
		}
	}
	if len(waits) == 0 {
		d.say("ok", "model", "it replies; no answer was timed, as the facts tried are shown as written")
		return
	}
	wait := waits[len(waits)-1]
	if wait > patience {
		d.say("-", "model", fmt.Sprintf("an answer took %s, and callers get the plain fact after %s; raise patience under callers in board.yml, or use a quicker model", wait, patience))
		return
	}
	d.say("ok", "model", fmt.Sprintf("an answer took %s; callers wait up to %s", wait, patience))
}
