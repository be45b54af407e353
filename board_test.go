package master_test

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/data"
	"bbs.example/master/facts"
	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
	"bbs.example/master/settings"
	"bbs.example/master/validate"
)

const logOff = "Press G on any menu to log off."

func starter(tb testing.TB, config master.Config) *master.Board {
	tb.Helper()
	board, err := master.Open(data.Starter(), config)
	require.NoError(tb, err)
	tb.Cleanup(func() { assert.NoError(tb, board.Close()) })
	return board
}

func TestOnlyACheckedReplyIsShown(t *testing.T) {
	question := master.Question{Text: "how do I log off?"}
	answer := starter(t, master.Config{
		Model: llmtest.Saying("Polly says: just press **G** on any menu to log off, caller!\x07"),
	}).Ask(t.Context(), question)
	assert.Equal(t, master.Phrased, answer.Kind)
	assert.Equal(t, "Polly says: just press G on any menu to log off, caller!", answer.Text)

	answer = starter(t, master.Config{Model: llmtest.Saying("Press G or Alt-X.")}).Ask(t.Context(), question)
	assert.Equal(t, master.Verbatim, answer.Kind)
	assert.Equal(t, logOff, answer.Text)
	assert.Equal(t, validate.Problem{Rule: validate.Key, Text: "Alt-X"}, answer.Problems[0])
	assert.ErrorIs(t, answer.Cause, persona.ErrRejected)
}

func TestAFailingModelGivesTheFirstFact(t *testing.T) {
	good := llmtest.Piece("Press G to log off")
	for name, events := range map[string][]string{
		"a cut stream":    {good},
		"the token limit": {good, `data: {"choices":[{"finish_reason":"length"}]}` + "\n\n", llmtest.Done},
		"only emoji":      {llmtest.Piece("🙂"), llmtest.Done},
	} {
		server := llmtest.New(t, llmtest.Stream(events...))
		answer := starter(
			t, master.Config{LLM: llm.Settings{URL: server.URL}},
		).Ask(t.Context(), master.Question{Text: "log off"})
		assert.Equal(t, logOff, answer.Text, name)
		assert.Error(t, answer.Cause, name)
	}
}

func TestTheModelSeesNoHistoryAndNoQuestionWithoutFacts(t *testing.T) {
	var requests []llm.Request
	board := starter(t, master.Config{Model: llmtest.Func(func(_ context.Context, request llm.Request) (string, error) {
		requests = append(requests, request)
		return logOff, nil
	})})
	var kinds []master.Kind
	for _, question := range []string{"log off", "hello", "how do I bake bread?", "", "log off"} {
		kinds = append(kinds, board.Ask(t.Context(), master.Question{Text: question}).Kind)
	}
	assert.Equal(
		t, []master.Kind{master.Phrased, master.Deflected, master.Unknown, master.Unknown, master.Phrased}, kinds,
	)
	require.Len(t, requests, 2)
	assert.Equal(t, requests[0].Messages, requests[1].Messages)
}

func TestLevelsHideFacts(t *testing.T) {
	const id = "validating-new-accounts"
	board := starter(t, master.Config{})
	for _, question := range []master.Question{{Text: "validation queue"}, {Topic: id}} {
		answer := board.Ask(t.Context(), question)
		assert.NotContains(t, answer.Text, "Queue")
		assert.NotContains(t, answer.Suggestions, master.Topic{ID: id, Title: "Validating new accounts"})
		question.Level = 200
		assert.Contains(t, board.Ask(t.Context(), question).Text, "Main > Sysop > Queue")
	}
	assert.Len(t, board.Topics(200), len(board.Topics(0))+1)
}

func TestAHugeQuestionIsCut(t *testing.T) {
	answer := starter(t, master.Config{}).Ask(t.Context(), master.Question{Text: strings.Repeat("\xff\x1b[2Jé", 1<<18)})
	assert.Equal(t, strings.Repeat("é", persona.MaxInput), answer.Question)
	assert.Equal(t, master.Unknown, answer.Kind)
}

func TestReloadHasNoGapAndSurvivesABrokenEdit(t *testing.T) {
	dir := t.TempDir()
	write := func(fact string) {
		require.NoError(
			t, os.WriteFile(filepath.Join(dir, "knowledge.yml"), []byte("- keys: [mail]\n  fact: "+fact), 0o600),
		)
	}
	write("Press A.")
	board, err := master.Open(os.DirFS(dir), master.Config{})
	require.NoError(t, err)
	defer board.Close()
	ask := func() string { return board.Ask(t.Context(), master.Question{Text: "mail"}).Text }

	ctx, stop := context.WithCancel(t.Context())
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() {
			for ctx.Err() == nil {
				assert.Contains(t, []string{"Press A.", "Press B."}, ask())
			}
		})
	}
	for range 10 {
		write("Press B.")
		assert.NoError(t, board.Reload())
		write("Join #chat")
		assert.ErrorContains(t, board.Reload(), "knowledge.yml:2:")
	}
	stop()
	callers.Wait()
	assert.Equal(t, "Press B.", ask())
}

func TestOpenReportsEveryFile(t *testing.T) {
	_, err := master.Open(fstest.MapFS{
		"b/board.yml":       {Data: []byte("timezone: Mars\nmodel: {api_key: hush}")},
		"b/knowledge/a.yml": {Data: []byte("- keys: [a]")},
		"b/persona.yml":     {Data: []byte("deflect: 5")},
	}, master.Config{Dir: "b"})
	require.Error(t, err)
	assert.Regexp(
		t, `^b/board.yml:1: .*\nb/board.yml:2: .*\nb/knowledge/a.yml:1: .*\nb/persona.yml:1: .*$`, err.Error(),
	)
	assert.NotContains(t, err.Error(), "hush")
}

func TestFilesAreFoundUnderAnySpellingOfTheirNames(t *testing.T) {
	saved := fstest.MapFS{
		"BOARD.YAML":            {Data: []byte("synonyms: [[lord, dragon]]")},
		"board.yml.txt":         {Data: []byte("set aside")},
		"Knowledge/old.yml.txt": {Data: []byte("set aside")},
		"Persona.yml.txt":       {Data: []byte("name: Ada")},
		"KNOWLEDGE.YML":         {Data: []byte("- {keys: [lord], fact: Press L.}")},
		"Knowledge/more.YML":    {Data: []byte("- {keys: [mail], fact: Press M.}")},
		"Knowledge/._a.yml":     {Data: []byte("\x00\x05")},
	}
	board, err := master.Open(saved, master.Config{})
	require.NoError(t, err)
	defer board.Close()
	assert.Equal(t, "Ada", board.Persona().Name)
	assert.Equal(t, "Press L.", board.Ask(t.Context(), master.Question{Text: "dragon"}).Text)
	assert.Equal(t, "Press M.", board.Ask(t.Context(), master.Question{Text: "mail"}).Text)

	saved["board.yml"] = &fstest.MapFile{}
	assert.ErrorContains(t, board.Reload(), "BOARD.YAML and board.yml: only one")
}

func TestABoardNeedsNoFiles(t *testing.T) {
	contents := master.Contents{Facts: []facts.Fact{{Keys: []string{"mail"}, Text: "Press\x1b[2J M."}}}
	var log strings.Builder
	board, err := master.New(contents, master.Config{Logger: slog.New(slog.NewTextHandler(&log, nil))})
	require.NoError(t, err)
	defer board.Close()
	assert.Equal(t, "Press M.", board.Ask(t.Context(), master.Question{Topic: "mail"}).Text)

	contents.Settings = settings.Board{Synonyms: [][]string{{"mail", "pigeon"}}, Meaning: "elsewhere"}
	contents.Settings.Model.URL = "http://127.0.0.1:1"
	require.NoError(t, board.Replace(contents))
	assert.Equal(t, "Press M.", board.Ask(t.Context(), master.Question{Text: "pigeon"}).Text)
	assert.Contains(t, log.String(), `need a restart" settings="model, meaning"`)

	assert.ErrorContains(t, board.Replace(master.Contents{Facts: []facts.Fact{{Title: "No text"}}}), "facts:1")
}

func TestHiddenFactsChangeNothingThatACallerSees(t *testing.T) {
	contents, err := master.Read(data.Starter(), master.Config{})
	require.NoError(t, err)
	var public, all []facts.Fact
	for _, fact := range contents.Facts {
		if fact.Level == 0 {
			fact.ID = ""
			twin := fact
			twin.Level, twin.Text = 9, "Xylophones: "+fact.Text
			public, all = append(public, fact), append(all, twin, fact)
		}
	}
	alone, err := master.New(master.Contents{Facts: public}, master.Config{})
	require.NoError(t, err)
	beside, err := master.New(master.Contents{Facts: all}, master.Config{})
	require.NoError(t, err)
	assert.Equal(t, alone.Topics(0), beside.Topics(0))
	for _, asked := range cases.Read[cases.Question](t, "testdata/boards/starter/questions.jsonl") {
		question := master.Question{Text: asked.Text}
		assert.Equal(t, alone.Ask(t.Context(), question), beside.Ask(t.Context(), question))
	}
}
