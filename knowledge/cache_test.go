package knowledge

import (
	"encoding/binary"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// localZone is seven hours behind UTC in 1970, and follows a rule since.
func localZone(t *testing.T, rule string) *time.Location {
	t.Helper()
	head := func(changes uint32) []byte {
		data := append([]byte("TZif2"), make([]byte, 15)...)
		for _, count := range []uint32{0, 0, 0, changes, 1, 4} {
			data = binary.BigEndian.AppendUint32(data, count)
		}
		return data
	}
	const mountain = "\xff\xff\x9d\x90\x00\x00MST\x00"
	data := append(append(head(0), mountain...), head(1)...)
	data = append(binary.BigEndian.AppendUint64(data, 1), "\x00"+mountain+"\n"+rule+"\n"...)
	zone, err := time.LoadLocationFromTZData("Local", data)
	require.NoError(t, err)
	return zone
}

func TestKeptFactsFollowAChangeOfTheLocalZone(t *testing.T) {
	files := fstest.MapFS{"k.yml": {Data: []byte("- {fact: The fair is on., until: 2030-07-01}")}}
	kept := filepath.Join(t.TempDir(), "facts.read")
	until := func(rule string) time.Time {
		all, err := LoadCached(kept, files, localZone(t, rule), "k.yml")
		require.NoError(t, err)
		return all[0].Until
	}
	assert.Equal(t, time.Hour, until("MST7").Sub(until("MST7MDT,M3.2.0,M11.1.0")))
}
