package npc

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func templatesOf(content string) (templates, error) {
	return loadTemplates(fstest.MapFS{"t.json": {Data: []byte(content)}}, "t.json")
}

func TestATemplateThatCannotApplyIsNamed(t *testing.T) {
	read, err := templatesOf(
		`[{"name": "O’Neil", "persona": "Gruff."}, {"class": "Baker", "persona": "Warm."}]` + "\r\n\x1a",
	)
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"o'neil": "Gruff."}, read.byName)
	require.Len(t, read.warnings, 1)
	assert.Contains(t, read.warnings[0], "t.json: entry 2 is ignored")
}

func FuzzTemplates(f *testing.F) {
	f.Add(`[/* a */ {"type": "A", "persona": "b",}, {"name": 1}] // c`)
	f.Fuzz(func(t *testing.T, content string) {
		if _, err := templatesOf(content); err != nil {
			require.True(t, strings.HasPrefix(err.Error(), "t.json:"), err)
		}
	})
}
