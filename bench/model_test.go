package bench

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/knowledge"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
	"bbs.example/master/retrieve"
	"bbs.example/master/store"
	"bbs.example/master/validate"
)

var (
	personaFile = flag.String("persona", "", "a persona file, for TestRealModel")
	phrasing    = flag.String("phrasing", "close", "close or free")
	compared    = flag.Int("compare", 25, "how many questions to time with nothing prepared, our way and the plain way")
	prepares    = flag.Bool("prepare", true, "also prepare phrasings, and then ask every question")
	transcript  = flag.String("transcript", os.DevNull, "where to write the replies, to be read and labelled")
)

// TestRealModel times questions through the model at MASTER_TEST_LLM_URL,
// and then asks them all of a board that has prepared its phrasings.
func TestRealModel(t *testing.T) {
	if *personaFile == "" {
		t.Skip("give -knowledge, -persona and -questions")
	}
	model, err := llm.Open(
		llm.Settings{URL: os.Getenv("MASTER_TEST_LLM_URL"), ReadTimeout: 2 * time.Minute}, llm.Policy{},
	)
	require.NoError(t, err)
	folder := fstest.MapFS{"board.yml": {Data: []byte("model: {phrasing: " + *phrasing + "}")}}
	for name, path := range map[string]string{"knowledge.yml": *knowledgeFile, "persona.yml": *personaFile} {
		content, err := os.ReadFile(filepath.Clean(path))
		require.NoError(t, err)
		folder[name] = &fstest.MapFile{Data: content}
	}
	openWith := func(config master.Config) *master.Board {
		board, err := master.Open(folder, config)
		require.NoError(t, err)
		t.Cleanup(func() { assert.NoError(t, board.Close()) })
		return board
	}
	out, err := os.Create(*transcript)
	require.NoError(t, err)
	defer out.Close()

	unprepared := openWith(master.Config{Model: model})
	var questions []string
	for _, question := range cases.Read[cases.Question](t, *questionFile) {
		if unprepared.Explain(master.Question{Text: question.Text}).Route == master.ByModel {
			questions = append(questions, question.Text)
		}
	}
	rand.New(rand.NewPCG(7, 7)).
		Shuffle(len(questions), func(i, j int) { questions[i], questions[j] = questions[j], questions[i] })
	timed := questions[:min(*compared, len(questions))]
	t.Log("nothing kept:", askAll(t, unprepared, timed, out))
	// The plain way runs afterwards, so that neither finds the other's facts in the server's cache.
	plainWay, waits := newPlainWay(t, folder, model), []time.Duration{}
	for _, question := range timed {
		waits = append(waits, plainWay(question))
	}
	t.Log("the plain way: median wait", median(waits).Round(time.Millisecond))

	openKeeping := func() *master.Board {
		kept := store.New(t.TempDir(), nil)
		t.Cleanup(func() { assert.NoError(t, kept.Close()) })
		return openWith(master.Config{Model: model, Phrasings: kept})
	}
	t.Log("nothing prepared:", askAll(t, openKeeping(), timed, out))
	if !*prepares {
		return
	}
	prepared, start := openKeeping(), time.Now()
	require.NoError(t, prepared.Prepare(t.Context(), nil))
	t.Logf("prepared in %s: %s", time.Since(start).Round(time.Second), askAll(t, prepared, questions, out))
}

func askAll(t *testing.T, board *master.Board, questions []string, transcript io.Writer) string {
	t.Helper()
	var unwaited, voiced tally
	var waits []time.Duration
	for _, question := range questions {
		start := time.Now()
		answer := board.Ask(t.Context(), master.Question{Text: question})
		waits = append(waits, time.Since(start))
		unwaited.add(answer.Draft == "" && answer.Cause == nil)
		voiced.add(answer.Kind == master.Phrased && !strings.Contains(answer.Facts[0].Text, answer.Text))
		require.NoError(t, json.NewEncoder(transcript).Encode(struct {
			master.Answer
			Draft string `json:"draft"`
		}{answer, answer.Draft}))
	}
	return fmt.Sprintf(
		"of %d, %.0f%% needed no model and %.0f%% had a voice; median wait %s", len(questions), unwaited.percent(),
		voiced.percent(), median(waits).Round(10*time.Microsecond),
	)
}

func median(waits []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(waits))[len(waits)/2]
}

// newPlainWay answers as the system that this one descends from does: the two nearest facts,
// the whole reply, then the check.
func newPlainWay(t *testing.T, folder fstest.MapFS, model llm.Model) func(question string) time.Duration {
	t.Helper()
	all, err := knowledge.Load(folder, time.UTC, "knowledge.yml")
	require.NoError(t, err)
	character, err := persona.Load(folder, "persona.yml")
	require.NoError(t, err)
	index := retrieve.New(all, nil)
	return func(question string) time.Duration {
		start, turn := time.Now(), persona.Turn{Text: question}
		var given []facts.Fact
		nearest := index.Explain(retrieve.Query{Text: question}).Candidates
		for _, candidate := range nearest[:min(2, len(nearest))] {
			given, turn.Facts = append(given, *candidate.Fact), append(turn.Facts, candidate.Fact.Text)
		}
		reply, err := persona.Chat{Persona: character, Model: model}.Generate(t.Context(), turn)
		require.NoError(t, err)
		validate.Check(validate.Input{Question: question, Facts: given, Reply: reply.Text, Free: true})
		return time.Since(start)
	}
}
