package settings

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/live"
)

func load(content string) (Board, error) {
	return Load(fstest.MapFS{"board.yml": {Data: []byte(content)}}, ".")
}

const sample = `timezone:
Retention Days: 7
callers: {idle-timeout: 2 mins, ansi: no, charset: CP437}
synonyms: [a; b]
model: {options: {top_k: '3'}}
live: [{kind: events, url: 'webcal://example.org/a', stale_after: 2 days}]
`

func TestSettingsAsPeopleTypeThem(t *testing.T) {
	board, err := load(sample)
	require.NoError(t, err)
	assert.Equal(t, time.Local, board.Zone)
	assert.Equal(t, 7, board.RetentionDays)
	assert.Equal(t, 2*time.Minute, board.Callers.Idle)
	assert.Equal(t, [][]string{{"a", "b"}}, board.Synonyms)
	assert.Equal(t, 48*time.Hour, board.Live[0].StaleAfter)
}

func FuzzLoad(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, content string) {
		board, err := load(content)
		if err != nil {
			require.True(t, strings.HasPrefix(err.Error(), "board.yml:"), err)
		}
		require.Positive(t, board.Callers.Idle)
		require.Len(t, board.Feeds(live.Site{}), len(board.Live))
	})
}
