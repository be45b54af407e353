package validate

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"bbs.example/master/data"
	"bbs.example/master/facts"
	"bbs.example/master/knowledge"
)

func everyFact(tb testing.TB) []facts.Fact {
	tb.Helper()
	all, err := knowledge.Load(data.Starter(), time.UTC, "knowledge.yml")
	require.NoError(tb, err)
	more, err := knowledge.Load(
		os.DirFS("../testdata/boards"), time.UTC, "lantern/knowledge.yml", "orchard/knowledge.yml",
	)
	require.NoError(tb, err)
	return append(all, more...)
}

func TestAFactPassesAsItsOwnRewording(t *testing.T) {
	for _, fact := range everyFact(t) {
		assert.Empty(t, checkFree("where?", fact.Text+" Enjoy, caller.", fact.Text), fact.Text)
	}
}

func TestChangingAnyValueFails(t *testing.T) {
	all := everyFact(t)
	require.NoError(t, flag.Set("rapid.seed", "1"))
	require.NoError(t, flag.Set("rapid.checks", "1000"))
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SampledFrom(all).Draw(t, "fact").Text
		anchors := facts.Read(text)
		if len(anchors) == 0 {
			t.Skip()
		}
		anchor := rapid.SampledFrom(anchors).Draw(t, "anchor")
		changed := map[facts.Kind]string{
			facts.Path: anchor.Text + " > Extra", facts.Keys: anchor.Text + ", then J",
			facts.Hotkey: "Alt-9", facts.Command: "/OTHER",
			facts.Address: "other.example.com", facts.Version: "9.9.9", facts.Date: "1999-09-09",
			facts.Time: "09:09", facts.Number: "9909", facts.Name: "Zorblax",
		}[anchor.Kind]
		assert.NotEmpty(t, checkFree("where?", text[:anchor.Start]+changed+text[anchor.End:], text))
	})
}

func FuzzCheck(f *testing.F) {
	f.Add("can I?", mail, polls, "Yes, no. Main > Mail, then [x]y or 5 days: not F4 but")
	f.Fuzz(func(t *testing.T, question, first, second, reply string) {
		for _, problem := range checkFree(question, reply, first, second) {
			require.NotEmpty(t, problem.Rule)
			require.True(t, problem.Rule == Length || strings.Contains(reply, problem.Text))
		}
	})
}

// values draws the three kinds of value that a sysop's facts most depend on, each within a sentence.
var values = map[string]*rapid.Generator[string]{
	"You get %s minutes a day.":         rapid.StringMatching(`[1-9][0-9]{0,3}`),
	"Call %s for the other node.":       rapid.StringMatching(`[a-z]{2,8}\.example\.(org|net):[1-9][0-9]{1,4}`),
	"%s has the list of what is there.": rapid.StringMatching(`Main( > (Mail|Files|Doors|Settings|Wall|News)){2}`),
}

func TestAMadeUpFactPassesUntilOneValueChanges(t *testing.T) {
	require.NoError(t, flag.Set("rapid.seed", "1"))
	require.NoError(t, flag.Set("rapid.checks", "1000"))
	rapid.Check(t, func(t *rapid.T) {
		forms := rapid.Permutation(
			slices.Sorted(maps.Keys(values)),
		).Draw(t, "order")[:rapid.IntRange(1, len(values)).Draw(t, "count")]
		var sentences []string
		for _, form := range forms {
			sentences = append(sentences, fmt.Sprintf(form, values[form].Draw(t, "value")))
		}
		fact := strings.Join(sentences, " ")
		require.Empty(t, checkFree("where?", fact+" Enjoy, caller.", fact))

		n := rapid.IntRange(0, len(forms)-1).Draw(t, "changed")
		sentences[n] = fmt.Sprintf(forms[n], values[forms[n]].Draw(t, "other value"))
		if !strings.Contains(fact, sentences[n]) {
			require.NotEmpty(t, checkFree("where?", strings.Join(sentences, " "), fact))
		}
	})
}
