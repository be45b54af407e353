package master_test

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
)

// memoryPhrasings keeps phrasings as an embedder's own store would, which heeds its context.
type memoryPhrasings struct{ kept sync.Map }

func (s *memoryPhrasings) Phrasing(ctx context.Context, key string) (string, error) {
	kept, _ := s.kept.Load(key)
	text, _ := kept.(string)
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	return text, nil
}

func (s *memoryPhrasings) KeepPhrasing(ctx context.Context, key, text string) error {
	if ctx.Err() == nil {
		s.kept.Store(key, text)
	}
	return ctx.Err()
}

const twoFacts = "- {keys: [log off], fact: Press G to log off.}\n- {keys: [mail], fact: Press M for mail.}"

func boardOf(t *testing.T, knowledge, persona string, config master.Config) *master.Board {
	t.Helper()
	board, err := master.Open(fstest.MapFS{
		"knowledge.yml": {Data: []byte(knowledge)}, "persona.yml": {Data: []byte(cmp.Or(persona, "system: Help."))},
	}, config)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, board.Close()) })
	return board
}

func TestAPhrasingServesEveryWordingUntilItsFactPersonaOrModelChanges(t *testing.T) {
	server, kept := llmtest.New(t, llmtest.Say("Ahoy! [facts]")), &memoryPhrasings{}
	calls := func(question, fact, system, model string) int {
		board := boardOf(t, "- {keys: [log off], fact: "+fact+"}", "system: "+system, master.Config{
			LLM: llm.Settings{URL: server.URL, Model: model}, Phrasings: kept,
		})
		before, route := len(server.Calls()), board.Explain(master.Question{Text: question})
		assert.Equal(t, "Ahoy! "+fact, board.Ask(t.Context(), master.Question{Text: question}).Text)
		asked := len(server.Calls()) - before
		assert.Equal(t, []master.Route{master.ByKept, master.ByModel}[asked], route.Route)
		assert.Equal(t, asked == 1, route.Prompt != nil)
		return asked
	}
	assert.Equal(t, []int{1, 0, 1, 1, 1}, []int{
		calls("log off", "Press G.", "A", "m"),
		calls("how do I log off?", "Press G.", "A", "m"),
		calls(
			"log off", "Press G now.", "A", "m",
		),
		calls("log off", "Press G.", "B", "m"),
		calls("log off", "Press G.", "A", "n"),
	})
	for key, text := range kept.kept.Range {
		kept.kept.Store(key, strings.ReplaceAll(fmt.Sprint(text), "Ahoy!", "It is free!"))
	}
	assert.Equal(t, 1, calls("log off", "Press G.", "A", "m"), "what is kept is checked again")
}

func TestAReplyThatIsBoundToItsQuestionIsNotKept(t *testing.T) {
	for question, reply := range map[string]string{"can I log off?": "Yes! [facts]",
		"I am ill. how do I log off?":          "Get well, poor invalid! [facts]",
		"I am Lucky Knight. how do I log off?": "Hello, lucky knight! [facts]",
	} {
		board := boardOf(t, twoFacts, "", master.Config{Model: llmtest.Saying(reply), Phrasings: &memoryPhrasings{}})
		require.Equal(t, master.Phrased, board.Ask(t.Context(), master.Question{Text: question}).Kind, reply)
		assert.Empty(t, board.Prepared(t.Context())[0].Phrasings, reply)
	}
}

func TestAFreePhrasingServesOnlyQuestionsThatItAnswers(t *testing.T) {
	board, err := master.Open(fstest.MapFS{
		"knowledge.yml": {
			Data: []byte(
				"- {keys: [chat room], fact: Press T to join the chat room. The chat room closes at midnight sharp.}",
			),
		},
		"board.yml": {Data: []byte("model: {phrasing: free}")},
	}, master.Config{Model: llmtest.Saying("Hit T and you join."), Phrasings: &memoryPhrasings{}})
	require.NoError(t, err)
	defer board.Close()
	require.Equal(t, master.Phrased, board.Ask(t.Context(), master.Question{Text: "chat room"}).Kind)
	assert.Equal(t, master.ByModel, board.Explain(master.Question{Text: "when does the chat room close?"}).Route)
}

func TestPreparingTriesAgainWhatGotNoPhrasing(t *testing.T) {
	kept := &memoryPhrasings{}
	for _, reply := range []string{"It is free! [facts]", "Ahoy! [facts]"} {
		require.NoError(
			t,
			boardOf(t, twoFacts, "", master.Config{
				Phrasings: kept, Model: llmtest.Saying(reply),
			}).Prepare(t.Context(), nil),
		)
	}
	assert.Equal(
		t, []string{"Ahoy! Press G to log off."},
		boardOf(t, twoFacts, "", master.Config{
			Phrasings: kept, Model: llmtest.Saying(""),
		}).Prepared(t.Context())[0].Phrasings,
	)
}

func TestNoCallerWaitsForAModelThatOnlyChoosesStockVoices(t *testing.T) {
	const five = "- {keys: [mail], fact: Press M.}\n- {keys: [chat], fact: Press C.}\n" +
		"- {keys: [polls], fact: Press P.}\n- {keys: [wall], fact: Press W.}\n- {keys: [rules], fact: Press R.}"
	for reply, wantCalls := range map[string]int{"Glad to help. [facts]": 3, "Ahoy! [facts]": 5} {
		calls := 0
		board := boardOf(t, five, "", master.Config{
			Phrasings: &memoryPhrasings{},
			Model: llmtest.Func(func(context.Context, llm.Request) (string, error) {
				calls++
				return reply, nil
			}),
		})
		for _, question := range []string{"mail", "chat", "polls", "wall", "rules"} {
			answer := board.Ask(t.Context(), master.Question{Text: question})
			assert.Equal(t, master.Phrased, answer.Kind)
			assert.Contains(t, answer.Text, " "+answer.Facts[0].Text)
		}
		assert.Equal(t, wantCalls, calls, reply)
	}
}

// varied is a model with another opener each time.
func varied(calls *atomic.Int32) llmtest.Func {
	return func(context.Context, llm.Request) (string, error) {
		return []string{"Ahoy!", "It is free!", "Greetings!", "Well met!"}[calls.Add(1)%4] + " [facts]", nil
	}
}

func TestPreparingRetriesAndGoesOnWhereItStopped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var calls atomic.Int32
		faults := map[int32]error{
			1: &llm.StatusError{Code: http.StatusServiceUnavailable},
			6: &llm.StatusError{Code: http.StatusUnauthorized},
		}
		var tries int32
		board := boardOf(t, twoFacts, "", master.Config{
			Phrasings: &memoryPhrasings{},
			Model: llmtest.Func(func(ctx context.Context, request llm.Request) (string, error) {
				tries++
				if faults[tries] != nil {
					return "", faults[tries]
				}
				return varied(&calls)(ctx, request)
			}),
		})
		require.ErrorContains(t, board.Prepare(t.Context(), nil), "401")
		require.NoError(t, board.Prepare(t.Context(), nil))
		require.NoError(t, board.Prepare(t.Context(), nil))
		assert.ElementsMatch(
			t, []string{"Ahoy! Press M for mail.", "Greetings! Press M for mail.", "Well met! Press M for mail."},
			board.Prepared(t.Context())[1].Phrasings,
		)
		assert.Equal(t, master.Phrased, board.Ask(t.Context(), master.Question{Text: "where is my mail?"}).Kind)
		assert.EqualValues(t, 8, calls.Load())
	})
}

func TestWorkInIdleTimeGivesWayToACaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var calls atomic.Int32
		slow := llmtest.Func(func(ctx context.Context, request llm.Request) (string, error) {
			select {
			case <-time.After(time.Minute):
				return varied(&calls)(ctx, request)
			case <-ctx.Done():
				return "", context.Cause(ctx)
			}
		})
		board := boardOf(t, twoFacts, "", master.Config{
			Phrasings: &memoryPhrasings{}, Model: llm.Gate(slow, llm.NewSlots(1), time.Second),
		})
		board.PrepareWhenIdle(nil)
		time.Sleep(10 * time.Second)
		calls.Store(1)
		assert.Equal(t, "Greetings! Press M for mail.", board.Ask(t.Context(), master.Question{Text: "mail"}).Text)
		time.Sleep(time.Hour)
		for _, prepared := range board.Prepared(t.Context()) {
			assert.Len(t, prepared.Phrasings, 3)
		}
	})
}

func TestAPaidServiceIsNotAskedInIdleTime(t *testing.T) {
	server := llmtest.New(t, llmtest.Say("Ahoy! [facts]"))
	paid := boardOf(t, twoFacts, "", master.Config{
		Phrasings: &memoryPhrasings{}, LLM: llm.Settings{URL: server.URL, Provider: llm.OpenAI, Model: "paid"},
	})
	own := boardOf(t, twoFacts, "", master.Config{
		Phrasings: &memoryPhrasings{}, LLM: llm.Settings{URL: server.URL, Model: "own"},
	})
	for _, board := range []*master.Board{paid, own} {
		board.Warm()
		board.PrepareWhenIdle(nil)
	}
	require.Eventually(
		t, func() bool { return len(own.Prepared(t.Context())[1].Phrasings) > 0 }, time.Minute, 10*time.Millisecond,
	)
	for _, call := range server.Calls() {
		assert.JSONEq(t, `"own"`, string(call.Body["model"]))
	}
}
