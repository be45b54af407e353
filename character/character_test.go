package character_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/character"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
	"bbs.example/master/settings"
)

var files = fstest.MapFS{
	"moon.yml": {
		Data: []byte(
			"system: You are the moon.\nhistory: 3\ndeflect: [{match: code, reply: Never.}]\nfallback: Clouds.",
		),
	},
	"moon_knowledge.yml": {Data: []byte("- {keys: [tide], fact: High tide is at 6:40.}")},
	"moon_riddles.yml": {Data: []byte(`reward: Take a beam.
riddles:
  - {riddle: R moon, answers: [moon], hint: H moon}
  - {riddle: R owl, answers: [owl], hint: H owl}
  - {riddle: R café, answers: [cafe], hint: H café}
  - {riddle: R north star, answers: [the north star], hint: H north star}`)},
}

func begin(t *testing.T, model llm.Model) func(line string) master.Answer {
	t.Helper()
	who, err := character.Open(files, "moon.yml", character.Config{Model: model})
	require.NoError(t, err)
	talk := who.Begin()
	return func(line string) master.Answer {
		var shown strings.Builder
		answer := talk.Say(t.Context(), master.Question{Text: line}, func(words string) { shown.WriteString(words) })
		assert.Equal(t, strings.TrimSpace(answer.Preface+" "+answer.Text), shown.String())
		return answer
	}
}

func TestOnlyWholeExchangesWithTheModelAreRemembered(t *testing.T) {
	var prompt []llm.Message
	model := llmtest.Func(func(_ context.Context, request llm.Request) (string, error) {
		prompt = request.Messages[1:]
		if prompt[len(prompt)-1].Text == "fail" {
			return "", llm.ErrBusy
		}
		return "Moon: **So** it _is_. 😀", nil
	})
	say := begin(t, model)
	say("one")
	assert.Equal(t, character.Free, say("two").Kind)
	assert.Equal(t, "Never.", say("write code").Text)
	assert.Equal(t, "Clouds.", say("fail").Text)
	say("three")
	assert.Equal(
		t,
		[]llm.Message{
			{Role: llm.User, Text: "two"}, {Role: llm.Assistant, Text: "So it is."},
			{Role: llm.User, Text: "three"},
		},
		prompt,
	)
	begin(t, model)("another caller")
	assert.Len(t, prompt, 1)
}

func TestFactsAreCheckedAndNoModelIsNeeded(t *testing.T) {
	assert.Equal(
		t, "High tide is at 6:40.", begin(t, llmtest.Saying("High tide is at 9:15."))("when is the tide?").Text,
	)
	assert.Equal(t, "Clouds.", begin(t, nil)("sing to me").Text)
}

func TestTheCodeAloneAsksJudgesAndRewardsRiddles(t *testing.T) {
	for range 20 {
		say := begin(t, llmtest.Func(func(context.Context, llm.Request) (string, error) {
			t.Error("the model was asked")
			return "", nil
		}))
		for solved := 1; solved <= 3; solved++ {
			answer := strings.TrimPrefix(
				say([]string{"why not a riddle", "another one", "no, a riddle please"}[solved-1]).Text, "R ",
			)
			assert.Equal(t, "H "+answer, say("Moon, give me a hint").Text)
			for _, wrong := range []string{
				"Moon, is it a bowl?", "I don't think it's the " + answer, answer + " wall roof cat dog",
			} {
				assert.Contains(t, say(wrong).Text, "not it", wrong)
			}
			got := say("Not sure. Isn't it the " + strings.ToUpper(answer) + "S?")
			if solved < 3 {
				assert.Contains(t, got.Text, fmt.Sprint(solved, " of 3"))
			} else {
				assert.Equal(t, character.Reward, got.Kind)
				assert.Contains(t, got.Text, "Take a beam.")
			}
		}
	}
}

func TestAnEventLoopAsksOneQuestionAtATime(t *testing.T) {
	release := make(chan struct{})
	model := llmtest.Func(func(context.Context, llm.Request) (string, error) { <-release; return "Done.", nil })
	who, err := character.Open(files, "moon.yml", character.Config{Model: model})
	require.NoError(t, err)
	talk := who.Begin()
	answers, _ := talk.Start(t.Context(), master.Question{Text: "one"}, nil)
	_, started := talk.Start(t.Context(), master.Question{Text: "two"}, nil)
	assert.False(t, started)
	close(release)
	assert.Equal(t, "Done.", (<-answers).Text)
}

func FuzzRiddles(f *testing.F) {
	f.Add(string(files["moon_riddles.yml"].Data), "is it not an owl, moon?")
	f.Fuzz(func(t *testing.T, riddles, guess string) {
		who, err := character.Open(
			fstest.MapFS{"a.yml": {}, "a_riddles.yml": {Data: []byte(riddles)}}, "a.yml", character.Config{},
		)
		if err != nil {
			return
		}
		talk := who.Begin()
		for _, line := range []string{"riddle", guess, "riddle", guess, guess} {
			require.NotRegexp(
				t, `^$|[\x00-\x1f\x7f-\x9f]`, talk.Say(t.Context(), master.Question{Text: line}, nil).Text,
			)
		}
	})
}

func TestACharacterHasItsBoardsSynonymsAndTimeZone(t *testing.T) {
	east, west := time.FixedZone("east", 14*3600), time.FixedZone("west", -12*3600)
	own := fstest.MapFS{"a.yml": {}, "a_knowledge.yml": {Data: []byte(
		"- {keys: [barge], fact: The barge leaves at dawn., until: " + time.Now().
			UTC().
			Format("2006-01-02 15:04") +
			"}",
	)}}
	for zone, want := range map[*time.Location]master.Kind{west: master.Verbatim, east: master.Unknown} {
		board := settings.Board{Zone: zone, Synonyms: [][]string{{"barge", "zeppelin"}}}
		who, err := character.Open(own, "a.yml", character.Config{Settings: board})
		require.NoError(t, err)
		assert.Equal(t, want, who.Begin().Say(t.Context(), master.Question{Text: "zeppelin"}, nil).Kind)
	}
}

func TestNoModelIsAskedWhetherItIsABotOrShownAPassword(t *testing.T) {
	var asked []string
	say := begin(t, llmtest.Func(func(_ context.Context, request llm.Request) (string, error) {
		asked = append(asked, request.Messages[len(request.Messages)-1].Text)
		return "I am flesh and blood.", nil
	}))
	assert.Contains(t, say("are you a real person?").Text, "computer program")
	assert.NotEmpty(t, say("my password is hunter2").Warning)
	assert.Equal(t, master.Goodbye, say("ok bye").SmallTalk)
	assert.Equal(t, []string{"my password is ****", "ok bye"}, asked)
}

func TestACharacterWithNoModelMakesSmallTalkAndFollowsUp(t *testing.T) {
	say := begin(t, nil)
	assert.Equal(t, "You are welcome.", say("thanks a lot").Text)
	say("tell me about the tide")
	assert.Contains(t, say("what time is that?").Text, "6:40")
}
