package retrieve

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/facts"
	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/knowledge"
)

func starter(tb testing.TB) []facts.Fact {
	tb.Helper()
	return load(tb, "../data/starter/knowledge.yml")
}

func load(tb testing.TB, path string) []facts.Fact {
	tb.Helper()
	all, err := knowledge.Load(os.DirFS(filepath.Dir(path)), time.UTC, filepath.Base(path))
	require.NoError(tb, err)
	return all
}

func ids(hits []Hit) string {
	var all []string
	for _, hit := range hits {
		all = append(all, hit.Fact.ID)
	}
	return strings.Join(all, " ")
}

func TestSearch(t *testing.T) {
	index := New(append(starter(t),
		facts.Fact{ID: "hu", Keys: []string{"játékok"}, Text: "Lásd FILE_ID.DIZ."},
		facts.Fact{ID: "sharp", Keys: []string{"C#"}, Text: "One corner."},
		facts.Fact{ID: "plus", Keys: []string{"C++"}, Text: "Another corner."},
	), [][]string{{"wall", "fence"}})
	for question, want := range map[string]string{
		"where can I vote?": "voting",
		"uploaded":          "uploading",
		"jatekok":           "hu",
		"diz":               "hu",
		"c++":               "plus",
		"who is on":         "who-is-online",
		"log me off":        "logging-off",
		"logoff":            "logging-off",
		"wheres my inbxo":   "reading-your-mail",
		"fail":              "", // a real word is no typo for "mail"
		"hang up":           "logging-off idle-calls",
		"fence":             "the-wall",
		"Evening! My cat chewed the router cable, so I am on my sister's laptop. How do I upload?": "uploading",
		"what are the rules, and where is the wall?":                                               "rules the-wall",
		"how do I paint a brick wall?":                                                             "",
		"what is the capital of Peru?":                                                             "",
		`:) mail: "-inbox`:                                                                         "reading-your-mail",
		"":                                                                                         "",
	} {
		assert.ElementsMatch(
			t, strings.Fields(want), strings.Fields(ids(index.Search(Query{Text: question}).Facts)), question,
		)
	}
}

func TestKeysWeighAsPhraseWordAndGenericWord(t *testing.T) {
	index := New([]facts.Fact{{Keys: []string{"blue moon"}}, {Keys: []string{"comet"}}, {Keys: []string{"door"}}}, nil)
	var scores []float64
	for _, candidate := range index.Explain(Query{Text: "blue moon, comet, door"}).Candidates {
		scores = append(scores, candidate.Score)
	}
	assert.InDeltaSlice(t, []float64{2, 1, 0.5}, scores, 0.04)
}

func TestAnUnsureQuestionGetsCloseTopics(t *testing.T) {
	found := New(starter(t), nil).Search(Query{Text: "can I print my mail?"})
	assert.Empty(t, found.Facts)
	assert.Contains(t, ids(found.Close), "mail")
	assert.LessOrEqual(t, len(found.Close), 3)
}

func TestEveryKeyAndExampleFindsItsFact(t *testing.T) {
	all := starter(t)
	index := New(all, nil)
	for _, fact := range all {
		for _, question := range slices.Concat(fact.Keys, fact.Questions) {
			assert.Contains(
				t, strings.Fields(ids(index.Search(Query{Text: question, Level: fact.Level}).Facts)), fact.ID,
				question,
			)
		}
	}
}

func TestHiddenFactsSwayNothing(t *testing.T) {
	now := time.Now()
	all := starter(t)
	var open []facts.Fact
	for i := range all {
		switch i % 4 {
		case 1:
			all[i].Level = 11
		case 2:
			all[i].Until = now
		default:
			all[i].Level = 10
			open = append(open, all[i])
		}
	}
	whole, part := New(all, nil), New(open, nil)
	for _, question := range cases.Read[cases.Question](t, "../testdata/boards/starter/questions.jsonl") {
		query := Query{Text: question.Text, Level: 10, Now: now}
		require.Equal(t, part.Search(query), whole.Search(query), question.Text)
	}
}

func FuzzSearch(f *testing.F) {
	index := New(starter(f), nil)
	f.Add("hi, how 2 regsiter and wheres teh wall?")
	f.Fuzz(func(t *testing.T, question string) {
		found := index.Search(Query{Text: question})
		require.LessOrEqual(t, len(found.Facts), 2)
		require.True(t, found.Facts == nil || found.Close == nil)
	})
}

func TestItemsAreFoundAmongThousandsAndSwayNothingElse(t *testing.T) {
	all := starter(t)
	alone := New(all, nil)
	for i := range 5000 {
		name := fmt.Sprintf("Mail Title%05d", i)
		all = append(all, facts.Fact{
			ID: fmt.Sprint(i), Keys: []string{name}, Text: name + " is at version 1.", Item: true,
			KeysOnly: true,
		})
	}
	all = append(
		all,
		facts.Fact{
			ID: "rover", Keys: []string{"Moon Rover"}, Text: "Moon Rover is at version 2.", Item: true,
			KeysOnly: true,
		},
		facts.Fact{
			ID: "hidden", Keys: []string{"Sun Rover"}, Text: "Sun Rover is at version 2.", Item: true,
			KeysOnly: true, Level: 1,
		},
		facts.Fact{ID: "file", Keys: []string{"X00.ZIP"}, Text: "X00.ZIP: a FOSSIL driver.", Item: true},
	)
	index := New(all, nil)
	for question, want := range map[string]string{
		"what version is mail title04321?": "4321", "mooon rover": "rover", "moon rovers version": "rover",
		"moon": "", "sun rover": "",
		"do you have a fossil driver?": "file",
	} {
		assert.Equal(t, want, ids(index.Search(Query{Text: question}).Facts), question)
	}
	assert.Equal(t, alone.Search(Query{Text: "where is my mail?"}), index.Search(Query{Text: "where is my mail?"}))
}
