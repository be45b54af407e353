package enrich

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/facts"
	"bbs.example/master/internal/testkit/llmtest"
)

func TestOnlyNewQuestionsAreKeptAndReadBack(t *testing.T) {
	fact := facts.Fact{ID: "wall", Text: "Press W for the wall.", Questions: []string{"where is the wall"}}
	model := llmtest.Saying(
		"Here you are:\n1. \"What's the wall?\"\n- **any #graffiti: here?**\nWhere is the wall?\nwhat's the wall?\n" +
			"is there a notepad?\n3270 terminals too?\n",
	)
	questions, err := Questions(t.Context(), model, fact)
	require.NoError(t, err)
	assert.Equal(t, []string{"What's the wall?", "any #graffiti: here?", "3270 terminals too?"}, questions)

	drafts, err := Load(
		fstest.MapFS{"d.yml": {Data: []byte(heading + Entry(fact, questions) + Entry(fact, nil))}}, "d.yml",
	)
	require.NoError(t, err)
	require.Len(t, drafts, 2)
	assert.Equal(t, questions, drafts[0].Questions)
}
