package master_test

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/live"
)

type source func(context.Context) (live.Content, error)

func (s source) Fetch(ctx context.Context, _ string) (live.Content, error) { return s(ctx) }

func TestABoardKeepsItselfFreshAndNoCallerWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var fetches atomic.Int32
		jam := time.Now().Add(90 * time.Minute)
		slow := source(func(context.Context) (live.Content, error) {
			time.Sleep(30 * time.Second)
			fetches.Add(1)
			return live.Content{Events: []live.Event{{Name: "Jam", Start: jam}}}, nil
		})
		board, err := master.Open(fstest.MapFS{
			"knowledge.yml": {Data: []byte("- fact: Hello.")},
			"persona.yml":   {Data: []byte("name: P")}, // no patterns, whose clock would outlive the test
		}, master.Config{Feeds: []live.Feed{{Name: "own", Kind: live.Events, Source: slow}}})
		require.NoError(t, err)
		ask := func() string { return board.Ask(t.Context(), master.Question{Text: "any events?"}).Text }
		assert.Contains(t, ask(), "not known yet")
		time.Sleep(time.Until(jam) - 1)
		assert.Contains(t, ask(), "Coming up: Jam")
		require.NoError(t, board.Reload())
		assert.Contains(t, ask(), "Coming up: Jam")
		time.Sleep(time.Nanosecond)
		assert.Equal(t, "No events are coming up.", ask())
		assert.EqualValues(t, 2, fetches.Load())
		require.NoError(t, board.Close())
	})
}

func TestOnlyQuestionsAboutThemSummonLiveFacts(t *testing.T) {
	board := starter(t, master.Config{})
	for _, question := range []string{
		"new user", "when does it disconnect me", "what is the new password?", "any new mail?",
		"can I keep my name?",
	} {
		for _, fact := range board.Ask(t.Context(), master.Question{Text: question}).Facts {
			assert.NotContains(t, fact.ID, "live:", question)
		}
	}
	assert.Equal(
		t, "door-games", board.Ask(t.Context(), master.Question{Text: "where can I play Cinder Keep?"}).Facts[0].ID,
	)
}

func TestLiveFactsAreValidatedLikeAnyOther(t *testing.T) {
	latest := starter(t, master.Config{}).Ask(t.Context(), master.Question{Text: "what's new?"}).Text
	for reply, want := range map[string]master.Kind{
		"Ahoy! " + latest: master.Phrased,
		"Ahoy! " + strings.Replace(latest, "2.1.0", "1.4.2", 1):         master.Verbatim,
		"Ahoy! " + strings.Replace(latest, "Word Well", "Word Hell", 1): master.Verbatim,
	} {
		answer := starter(
			t, master.Config{Model: llmtest.Saying(reply)},
		).Ask(t.Context(), master.Question{Text: "what's new?"})
		assert.Equal(t, want, answer.Kind, "%s %v", reply, answer.Problems)
	}
}

func TestAnEventIsFoundByAWordOfItsName(t *testing.T) {
	board, err := master.Open(fstest.MapFS{
		"knowledge.yml": {Data: []byte("- fact: Hello.")},
		"board.yml":     {Data: []byte("live: [{kind: events, file: e.yml}]")},
		"e.yml": {
			Data: []byte(
				"- {title: Summer Tournament, start: 2099-07-01}\n- {title: Demoscene Night, start: 2099-08-01}\n" +
					"- {title: Retro Chat, start: 2099-09-01}",
			),
		},
	}, master.Config{})
	require.NoError(t, err)
	defer board.Close()
	for question, want := range map[string]string{
		"when is the tournament?": "Summer Tournament is on", "demoscene": "Demoscene Night is on",
		"any events this weekend?": "Coming up", "is it hot in summer?": "I do not know",
		"how do I chat?": "I do not know", "late at night": "I do not know",
		"when is the next chat?": "Retro Chat is on",
	} {
		assert.Contains(t, board.Ask(t.Context(), master.Question{Text: question}).Text, want, question)
	}
}
