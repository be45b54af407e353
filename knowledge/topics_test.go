package knowledge

import (
	"cmp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/facts"
)

func TestABareKeyBecomesAReadableHeading(t *testing.T) {
	for entry, want := range map[string]string{
		"{keys: [page, yell], fact: Messages > Page the Sysop rings the bell.}": "Page the Sysop",
		"{keys: [exit, quit], fact: Board > Log off ends the call.}":            "Log off (exit)",
		"{keys: [star, trek], fact: Star Trek is on the Starbase board.}":       "Star Trek",
		"{keys: [game, file], fact: Our games and files are on another board.}": "Games and files",
		"{keys: [idle, timeout], fact: If idle callers are silent we hang up.}": "Idle, timeout",
		"{title: how to page, keys: [page], fact: Main > Page rings the bell.}": "how to page",
	} {
		all, err := Parse("knowledge.yml", []byte("- "+entry), time.UTC)
		require.NoError(t, err)
		all[0].Title = cmp.Or(all[0].Title, all[0].Keys[0])
		assert.Equal(t, want, Heading(&all[0]))
	}
}

func TestTheSysopsGroupBeatsTheUsualOne(t *testing.T) {
	fact := facts.Fact{Title: "Uploading", Keys: []string{"upload"}, Text: "Press U."}
	assert.Equal(t, "Files", Group(&fact))
	fact.Group = "The attic"
	assert.Equal(t, "The attic", Group(&fact))
	assert.Empty(t, Group(&facts.Fact{Title: "Snails", Text: "Snails are slow."}))
}
