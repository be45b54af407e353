package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"bbs.example/master"
	"bbs.example/master/internal/local"
	"bbs.example/master/llm"
)

func (d *doctor) meaning(board *local.Board) {
	model, _, err := d.place.FindMeaning(board.Settings())
	switch {
	case !d.report("meaning", err, "master model pull"):
	case model == nil:
		d.say(
			"-", "meaning",
			"not in use; after master model pull, about fifteen more questions in a hundred are answered right",
		)
	default:
		d.say("ok", "meaning", "in use")
	}
}

func (d *doctor) model(ctx context.Context, board *local.Board) {
	if board.Model() == nil {
		d.say("-", "model", "none, so facts are shown as written; BBS_LLM_URL sets one")
		return
	}
	_, err := board.Model().Complete(ctx, llm.Request{
		Messages: []llm.Message{{Role: llm.User, Text: "Say hello."}}, Options: llm.Options{"max_tokens": []byte("16")},
	})
	remedy := "check that the server is running, and BBS_LLM_URL"
	if refused := (*llm.StatusError)(nil); errors.As(err, &refused) {
		remedy = map[int]string{
			http.StatusUnauthorized: "check BBS_LLM_API_KEY", http.StatusForbidden: "check BBS_LLM_API_KEY",
			http.StatusInternalServerError: "see the model server's own log",
			http.StatusServiceUnavailable:  "wait until the model has loaded",
			http.StatusTooManyRequests:     "wait, or raise your quota",
		}[refused.Code]
		remedy = cmp.Or(remedy, "check BBS_LLM_MODEL and the path of BBS_LLM_URL")
	}
	if d.report("model", err, remedy) {
		d.honours(ctx, board)
		d.wait(ctx, board)
	}
}

// honours says what the server really does with what it is asked.
func (d *doctor) honours(ctx context.Context, board *local.Board) {
	found, err := llm.Survey(ctx, board.Model())
	if !d.report("server", err, "see the model server's own log") {
		return
	}
	for _, each := range []struct {
		holds   bool
		yes, no string
	}{
		{found.Constraint != "", "it keeps to a " + found.Constraint, "it keeps to no grammar or schema, " +
			"so more replies fail the check; set BBS_LLM_PROVIDER if it is not llama.cpp"},
		{!found.Thinks, "the model does not think aloud", "the model thinks although told not to, " +
			"which callers wait for; turn that off on the server"},
		{found.LimitsTokens, "it keeps to the token limit", "it ignores the token limit"},
		{found.CountsTokens, "it counts tokens", "it counts no tokens, so the report has none"},
	} {
		if each.holds {
			d.say("ok", "server", each.yes)
		} else {
			d.say("-", "server", each.no)
		}
	}
	if len(found.Refused) > 0 {
		d.say("-", "server", "it refuses these fields, which are left out: "+strings.Join(found.Refused, ", "))
	}
}

// wait times a real answer. It is the second, as the first also has the server read the persona.
func (d *doctor) wait(ctx context.Context, board *local.Board) {
	const mostTries = 50
	var waits []time.Duration
	all, patience := board.Facts(), board.Settings().Callers.Patience
	for _, fact := range all[:min(len(all), mostTries)] {
		start := time.Now()
		answer := board.Ask(ctx, master.Question{Text: fact.Title, Level: fact.Level})
		if answer.Draft != "" || answer.Cause != nil {
			waits = append(waits, time.Since(start).Round(time.Millisecond))
		}
		if len(waits) == 2 {
			break
		}
	}
	if len(waits) == 0 {
		d.say("ok", "model", "it replies; no answer was timed, as the facts tried need no model")
		return
	}
	wait := waits[len(waits)-1]
	if wait > patience {
		d.say(
			"-",
			"model",
			fmt.Sprintf(
				"an answer took %s, and callers get the plain fact after %s; run master phrase, "+
					"or raise patience under callers in board.yml",
				wait, patience,
			),
		)
		return
	}
	d.say("ok", "model", fmt.Sprintf("an answer took %s; callers wait up to %s", wait, patience))
}
