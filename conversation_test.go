package master_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/data"
	"bbs.example/master/facts"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
)

// second asks two lines in one call on the demo board, and gives the last answer.
func second(t *testing.T, board *master.Board, first, next string) master.Answer {
	t.Helper()
	call := &master.Conversation{}
	require.NotEmpty(t, board.Ask(t.Context(), master.Question{Text: first, Conversation: call}).Facts, first)
	return board.Ask(t.Context(), master.Question{Text: next, Conversation: call})
}

func TestAFollowUpIsReadAgainstTheLastAnswer(t *testing.T) {
	board := starter(t, master.Config{})
	for _, c := range []struct{ first, next, want string }{
		{"how do I chat?", "and how do I leave it?", "/Q"},
		{"how do I upload?", "is there a limit?", "20 MB"},
		{"how do I upload?", "where is that?", "Files > Upload"},
		{"how do I download?", "what about uploading?", "Files > Upload"},
		{"how do I vote?", "more", "do not know any more"},
		{"how do I vote?", "how big is it?", "do not know any more"},
		{"how do I chat?", "how do I upload a file?", "Files > Upload"},
	} {
		assert.Contains(t, second(t, board, c.first, c.next).Text, c.want, c)
	}
}

func TestItIsNeverTakenForTheAccount(t *testing.T) {
	board := starter(t, master.Config{})
	for _, first := range []string{"how do I edit my signature?", "how do I change my password?", "how do I chat?"} {
		for _, next := range []string{"how do I remove it", "how do I delete it?", "can I undo that?"} {
			assert.NotContains(t, second(t, board, first, next).Text, "Close Account", first+" "+next)
		}
	}
}

func TestAConversationShowsNothingAboveTheCallersLevel(t *testing.T) {
	hidden := facts.Fact{Keys: []string{"vault"}, Text: "Main > Vault has the codes.", Level: 50}
	board, err := master.New(master.Contents{Facts: []facts.Fact{hidden}}, master.Config{})
	require.NoError(t, err)
	call := &master.Conversation{}
	for _, line := range []string{"where is that?", "more", "that's wrong"} {
		require.NotEmpty(t, board.Ask(t.Context(), master.Question{Text: "vault", Level: 50, Conversation: call}).Facts)
		answer := board.Ask(t.Context(), master.Question{Text: line, Conversation: call})
		assert.Empty(t, answer.Facts, line)
		assert.Empty(t, answer.Suggestions, line)
	}
}

func TestAModelIsShownNoEarlierTurnAndNoPassword(t *testing.T) {
	var prompts string
	model := llmtest.Func(func(_ context.Context, request llm.Request) (string, error) {
		prompts += request.Messages[len(request.Messages)-1].Text
		return "", llm.ErrEmpty
	})
	board, call := starter(t, master.Config{Model: model}), &master.Conversation{}
	board.Ask(t.Context(), master.Question{Text: "how do I upload, kind sir?", Conversation: call})
	prompts = ""
	board.Ask(t.Context(), master.Question{Text: "what about downloading?", Conversation: call})
	board.Ask(t.Context(), master.Question{Text: "how do I change my password? it is hunter2", Conversation: call})
	assert.Contains(t, prompts, "downloading")
	assert.NotRegexp(t, "kind sir|hunter2", prompts)
}

func FuzzALineAfterAnAnswer(f *testing.F) {
	board, err := master.Open(data.Starter(), master.Config{})
	require.NoError(f, err)
	for _, line := range []string{"and that?", "ok so what about it's", "thanks, bye", "¿y eso?", "that", ""} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		assert.NotEmpty(t, second(t, board, "how do I upload?", line).Text)
	})
}

func TestAFactThatIsToldAgainIsNotPassedOffAsTheAnswer(t *testing.T) {
	board := starter(t, master.Config{})
	again := second(t, board, "how do I upload?", "is there a limit?")
	assert.Equal(t, "All I have on that is this: "+again.Text, again.Line())
	assert.Empty(t, second(t, board, "how do I download?", "what about uploading?").Preface)
}

func withFacts(t *testing.T, all ...facts.Fact) *master.Board {
	t.Helper()
	board, err := master.New(master.Contents{Facts: all}, master.Config{})
	require.NoError(t, err)
	t.Cleanup(func() { _ = board.Close() })
	return board
}

func TestAFollowUpOnOneGameGetsNoOthersFact(t *testing.T) {
	board := withFacts(
		t, facts.Fact{Keys: []string{"starlanes"}, Text: "StarLanes is door 2 on the Doors Menu."},
		facts.Fact{Keys: []string{"crypt", "games"}, Text: "Old Crypt is door 1. It resets at midnight."},
	)
	for _, line := range []string{"when does that reset", "what time does it reset?"} {
		assert.NotContains(t, second(t, board, "starlanes", line).Text, "midnight", line)
	}
}

func TestANewQuestionThatIsTakenForAFollowUpIsNotLost(t *testing.T) {
	board := withFacts(
		t, facts.Fact{Keys: []string{"block"}, Text: "Press B to block a caller."},
		facts.Fact{Keys: []string{"limit", "minutes"}, Text: "The limit is 90 minutes a day."},
	)
	call := &master.Conversation{}
	ask := func(line string) master.Answer {
		return board.Ask(t.Context(), master.Question{Text: line, Conversation: call})
	}
	ask("how do I block someone?")
	refused := ask("is there a limit?")
	require.Empty(t, refused.Facts)
	require.NotEmpty(t, refused.Suggestions)
	assert.Equal(t, refused.Suggestions[0].ID, ask("is there a limit?").Facts[0].ID, "asked again, it stands alone")
}

func TestAComplaintIsOfTheLatestQuestion(t *testing.T) {
	board, call := starter(t, master.Config{}), &master.Conversation{}
	var answer master.Answer
	for _, line := range []string{"how do I upload?", "is there a limit?", "this thing sucks"} {
		answer = board.Ask(t.Context(), master.Question{Text: line, Conversation: call})
	}
	require.NotNil(t, answer.Rejected)
	assert.Contains(t, answer.Rejected.Question, "is there a limit")
}
