package master_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
)

func TestEscape(t *testing.T) {
	const addresses = "me@example.org, you@x11.org, 1:2/3@fidonet or a | b"
	assert.Equal(t, "| 04Red | | UN @HANGUP@", master.Pipe.Escape("|04Red ||UN @HANGUP@"))
	assert.Equal(
		t, "| 04 @ HANGUP@ @ @ INCLUDE:a@ @ X1Fblue",
		master.Synchronet.Escape("|04 @HANGUP@ @@INCLUDE:a@ @X1Fblue"),
	)
	assert.Equal(t, addresses, master.Synchronet.Escape(addresses))
	assert.Equal(t, "|04", master.Plain.Escape("|04"))
}

func FuzzNoCodeSurvives(f *testing.F) {
	f.Add("|||07@@A@@X1F")
	f.Fuzz(func(t *testing.T, said string) {
		escaped := master.Synchronet.Escape(said)
		require.NotRegexp(t, `\|\S|@\S*@`, escaped)
		require.Equal(t, escaped, master.Synchronet.Escape(escaped))
	})
}
