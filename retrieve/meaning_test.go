package retrieve

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/facts"
	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/meaning"
)

func meaningOf(t *testing.T, model *meaning.Model, all []facts.Fact) *Meaning {
	t.Helper()
	cache := model.Cache("", Passages(all))
	require.NoError(t, cache.Fill(t.Context(), nil))
	return NewMeaning(model, all, cache.Vector)
}

func TestMeaningFindsWhatKeysCannot(t *testing.T) {
	all := starter(t)
	index, meant := New(all, nil), meaningOf(t, cases.Meaning(t), all)
	for question, want := range map[string]string{
		"the text is all strange squiggles":           "garbled-screens",
		"can I stash spare minutes for later?":        "the-time-bank",
		"who has the most points?":                    "high-scores",
		"how do I open a bank account?":               "",
		"can I forward my mail to a fax machine?":     "",
		"what are the rules, and where can I upload?": "rules uploading",
		"where do I approve the accounts that wait?":  "",
	} {
		found := ids(index.Search(Query{Text: question, Meaning: meant}).Facts)
		if want == "" {
			assert.NotRegexp(t, "mail|bank|validating", found, question)
		} else {
			assert.Subset(t, strings.Fields(found), strings.Fields(want), question)
		}
	}
}

func TestMeaningServesABoardOfOneFact(t *testing.T) {
	all := []facts.Fact{{ID: "off", Keys: []string{"log off"}, Text: "Press G to log off."}}
	index, meant := New(all, nil), meaningOf(t, cases.Meaning(t), all)
	for question, want := range map[string]string{
		"how do I log off?": "off", "how do I end this call?": "off", "where is my mail?": "",
		"what is for dinner?": "",
	} {
		assert.Equal(t, want, ids(index.Search(Query{Text: question, Meaning: meant}).Facts), question)
	}
}

func TestMeaningDoesNotTakeOneDirectionForTheOther(t *testing.T) {
	all := []facts.Fact{
		{
			ID: "up", Keys: []string{"upload", "file"}, Questions: []string{"How do I upload a file?"},
			Text: "Press F for files, then U, and pick ZMODEM.",
		},
	}
	index, meant := New(all, nil), meaningOf(t, cases.Meaning(t), all)
	assert.Empty(t, index.Search(Query{Text: "how do I download a file?", Meaning: meant}).Facts)
	assert.NotEmpty(t, index.Search(Query{Text: "how can I upload my files?", Meaning: meant}).Facts)
}
