package bench

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/cases"
	"bbs.example/master/knowledge"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
	"bbs.example/master/retrieve"
	"bbs.example/master/validate"
)

var (
	personaFile = flag.String("persona", "", "a persona file, for TestRealModel")
	phrasing    = flag.String("phrasing", "close", "close or free")
	replyCount  = flag.Int("n", 100, "how many replies to get")
	compared    = flag.Int("compare", 0, "how many of them to time the plain way too: two facts, the whole reply, then the check")
	transcript  = flag.String("transcript", os.DevNull, "where to write the replies, to be read and labelled")
)

// TestRealModel runs questions through the model at MASTER_TEST_LLM_URL, and reports the outcomes and the waits.
func TestRealModel(t *testing.T) {
	if *personaFile == "" {
		t.Skip("give -knowledge, -persona and -questions")
	}
	model, err := llm.New(llm.Settings{URL: os.Getenv("MASTER_TEST_LLM_URL"), ReadTimeout: 2 * time.Minute}, nil)
	require.NoError(t, err)
	folder := fstest.MapFS{"board.yml": {Data: []byte("model: {phrasing: " + *phrasing + "}")}}
	for name, path := range map[string]string{"knowledge.yml": *knowledgeFile, "persona.yml": *personaFile} {
		content, err := os.ReadFile(filepath.Clean(path))
		require.NoError(t, err)
		folder[name] = &fstest.MapFile{Data: content}
	}
	board, err := master.Open(folder, master.Config{Model: model})
	require.NoError(t, err)
	defer board.Close()
	plainWay := newPlainWay(t, folder, model)
	out, err := os.Create(*transcript)
	require.NoError(t, err)
	defer out.Close()

	questions := slices.DeleteFunc(cases.Read[cases.Question](t, *questionFile), func(q cases.Question) bool { return len(q.Want) == 0 })
	rand.New(rand.NewPCG(7, 7)).Shuffle(len(questions), func(i, j int) { questions[i], questions[j] = questions[j], questions[i] })
	outcomes, replies := map[string]int{}, 0
	var ours, theirs []time.Duration
	for _, question := range questions {
		start := time.Now()
		answer := board.Ask(t.Context(), master.Question{Text: question.Text})
		if answer.Draft == "" {
			continue
		}
		if len(ours) < *compared {
			ours = append(ours, time.Since(start))
		}
		outcome := string(answer.Kind)
		if len(answer.Problems) > 0 {
			outcome = "rejected: " + string(answer.Problems[0].Rule)
		}
		outcomes[outcome]++
		require.NoError(t, json.NewEncoder(out).Encode(struct {
			master.Answer
			Draft string `json:"draft"`
		}{answer, answer.Draft}))
		if replies++; replies == *replyCount {
			break
		}
	}
	t.Logf("%d replies: %v", replies, outcomes)
	// The plain way runs afterwards, so that neither finds the other's facts in the server's cache.
	for _, question := range questions {
		if len(theirs) < len(ours) {
			if wait, asked := plainWay(question.Text); asked {
				theirs = append(theirs, wait)
			}
		}
	}
	if len(theirs) > 0 {
		t.Logf("median wait of %d: %s, against %s the plain way", len(ours), median(ours).Round(time.Millisecond), median(theirs).Round(time.Millisecond))
	}
}

func median(waits []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(waits))[len(waits)/2]
}

// newPlainWay answers as the system that this one descends from does: the two nearest facts, the whole reply, then the check.
func newPlainWay(t *testing.T, folder fstest.MapFS, model llm.Model) func(question string) (wait time.Duration, asked bool) {
	t.Helper()
	all, err := knowledge.Load(folder, time.UTC, "knowledge.yml")
	require.NoError(t, err)
	character, err := persona.Load(folder, "persona.yml")
	require.NoError(t, err)
	index := retrieve.New(all, nil)
	return func(question string) (time.Duration, bool) {
		query := retrieve.Query{Text: question}
		if deflected, _ := character.Deflect(question); deflected != "" || len(index.Search(query).Facts) == 0 {
			return 0, false
		}
		start, turn := time.Now(), persona.Turn{Text: question}
		var given []facts.Fact
		nearest := index.Explain(query).Candidates
		for _, candidate := range nearest[:min(2, len(nearest))] {
			given, turn.Facts = append(given, *candidate.Fact), append(turn.Facts, candidate.Fact.Text)
		}
		reply, err := persona.Chat{Persona: character, Model: model}.Generate(t.Context(), turn)
		require.NoError(t, err)
		validate.Check(validate.Input{Question: question, Facts: given, Reply: reply.Text})
		return time.Since(start), true
	}
}
