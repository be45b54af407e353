package retrieve

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"bbs.example/master/facts"
	"bbs.example/master/internal/testkit/cases"
)

var lookAlikes = []facts.Fact{
	{ID: "bell-on", Keys: []string{"turn on bell"}, Text: "Type /BELL ON to turn the bell on."},
	{ID: "bell-off", Keys: []string{"turn off bell"}, Text: "Type /BELL OFF to turn the bell off."},
	{ID: "zoom", Keys: []string{"zoom in"}, Text: "Press Z to zoom in on the map."},
	{ID: "wipe", Keys: []string{"erase mailbox"}, Text: "Press E to erase your mailbox."},
	{ID: "rename", Keys: []string{"change handle"}, Text: "Press H to change your handle."},
	{ID: "digest", Keys: []string{"digest"}, Text: "Type DIGEST to get the weekly digest."},
	{ID: "two", Keys: []string{"Star Barge II"}, Text: "Star Barge II is door 4."},
	{ID: "editor", Keys: []string{"Quill 1.1"}, Text: "Quill 1.1 is in file area 3."},
	{ID: "lock", Keys: []string{"lock thread"}, Text: "Press L to lock a thread."},
}

func TestWhatDiffersDecides(t *testing.T) {
	holds := func(t *testing.T, meant *Meaning) {
		index := New(lookAlikes, nil)
		for question, want := range map[string]string{
			"how do I turn the bell off?":                              "bell-off",
			"how do I turn the bell on?":                               "bell-on",
			"I don't want to erase my mailbox":                         "",
			"do not erase my mailbox":                                  "",
			"how do I zoom out?":                                       "",
			"how do I unlock a thread?":                                "",
			"I do not want to erase my mailbox, just change my handle": "rename",
			"I don't want the digest any more":                         "",
			"where is star barge 2?":                                   "two",
			"where is star barge 3?":                                   "",
			"where is quill v1.1?":                                     "editor",
			"where is quill 1.7?":                                      "",
		} {
			assert.Equal(t, want, ids(index.Search(Query{Text: question, Meaning: meant}).Facts), question)
		}
	}
	t.Run("keywords", func(t *testing.T) { holds(t, nil) })
	t.Run("meaning", func(t *testing.T) { holds(t, meaningOf(t, cases.Meaning(t), lookAlikes)) })
}

func TestWhatACallerSetsAside(t *testing.T) {
	for question, want := range map[string][]string{
		"not mail, files": {"mail"}, "files instead of mail": {"mail"}, "I don't need mail I need files": {"mail"},
		"I can't read mail": nil, "upload not working": nil, "I don't want mail any more": nil,
	} {
		var refused []string
		for _, w := range New(nil, nil).Explain(Query{Text: question}).Words {
			if w.Refused && w.Telling {
				refused = append(refused, w.Text)
			}
		}
		assert.Equal(t, want, refused, question)
	}
}

func TestHiddenFactsSwayNoBar(t *testing.T) {
	all := starter(t)
	var open []facts.Fact
	for i := range all {
		all[i].Level = i % 2
		if all[i].Level == 0 {
			open = append(open, all[i])
		}
	}
	assert.Equal(t, New(open, nil).MeasureBar(len(open), nil), New(all, nil).MeasureBar(len(all), nil))
}
