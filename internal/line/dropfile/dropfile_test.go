package dropfile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var now = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)

// file has the given lines, and a secret on every other.
func file(length int, set map[int]string) string {
	var content strings.Builder
	for n := 1; n <= length; n++ {
		line, ok := set[n]
		if !ok {
			line = "SECRET"
		}
		content.WriteString(line + "\n")
	}
	return content.String()
}

func door32(handle, level string) string {
	return file(11, map[int]string{1: "2", 2: "-1", 5: "7", 7: handle, 8: level, 9: "45", 10: "1"})
}

func TestFormats(t *testing.T) {
	for _, c := range []struct {
		name, content string
		want          Caller
	}{
		{
			"door32.sys", door32("Jos\x82 \x1b[2J", "30"),
			Caller{ID: "7", Handle: "José", Level: 30, TimeLeft: 45 * time.Minute},
		},
		{"DOOR32.SYS", door32("Ann", "high"), Caller{ID: "7", Handle: "Ann", TimeLeft: 45 * time.Minute}},
		{"Door32.Sys", "2\n5\n", Caller{Socket: 5}},
		{
			"door32.sys", "0\n9\n0\nWWIV 5.8\n1\nA\nB\n10\n3600\n0\n1\n",
			Caller{ID: "1", Handle: "B", Level: 10, TimeLeft: time.Hour, Plain: true},
		},
		{
			"door32.sys", "0\n0\n0\nX\n1\nA\nB\n10\n2000000000\n",
			Caller{ID: "1", Handle: "B", Level: 10},
		},
		{
			"DOOR.SYS",
			file(52, map[int]string{
				1: "COM1:", 15: "50", 18: "600", 19: "10", 20: "NG", 21: "25", 26: "3", 36: "Star",
				39: "Y",
			}),
			Caller{ID: "3", Handle: "Star", Level: 50, TimeLeft: 10 * time.Minute, Rows: 25},
		},
		{
			"door.sys",
			file(31, map[int]string{1: "COM0", 10: "Alias", 15: "5", 18: "30", 19: "0", 20: "NG", 26: "3"}),
			Caller{ID: "3", Handle: "Alias", Level: 5, TimeLeft: 30 * time.Second, Plain: true},
		},
		{
			"DORINFOA.DEF",
			file(13, map[int]string{4: "COM1", 7: "Zed", 8: "Zed", 10: "2", 11: "30", 12: "9"}),
			Caller{Handle: "Zed", Level: 30, TimeLeft: 9 * time.Minute},
		},
		{
			"dorinfo1.def", file(12, map[int]string{4: "COM0", 7: "ZED", 8: "FAKE", 10: "0", 11: "-1"}),
			Caller{Handle: "ZED FAKE", Plain: true},
		},
		{
			"chain.txt",
			file(32, map[int]string{1: "4", 2: "OWL", 9: "40", 10: "25", 11: "20", 14: "1", 16: "   1800.00"}),
			Caller{ID: "4", Handle: "OWL", Level: 20, TimeLeft: 30 * time.Minute, Columns: 40, Rows: 25},
		},
		{
			"BBSDEV.DRP",
			file(19, map[int]string{
				1: "1.0", 2: "socket", 3: "6", 4: "Zoë", 5: "u9", 6: "132", 7: "50", 8: "Y",
				11: "2027-01-02T12:20:00Z", 12: "UTF-8", 17: "sysop",
			}),
			Caller{
				ID: "u9", Handle: "Zoë", Level: 255, TimeLeft: 20 * time.Minute, Columns: 132, Rows: 50,
				Charset: "UTF-8", Socket: 6,
			},
		},
	} {
		for _, ending := range []string{"\n", "\r\n", " \r", "\r\r\n"} {
			got, err := Parse(c.name, []byte(strings.ReplaceAll(c.content, "\n", ending)), now)
			require.NoError(t, err, c.name)
			assert.Equal(t, c.want, got, c.name)
			assert.NotContains(t, fmt.Sprint(got), "SECRET")
		}
	}
}

func TestAGarbledFileIsNotQuoted(t *testing.T) {
	for _, name := range []string{"door32.sys", "door.sys", "dorinfo1.def", "chain.txt", "bbsdev.drp", "notes.txt"} {
		for _, content := range []string{"", file(60, nil)} {
			got, err := Parse(name, []byte(content), now)
			require.ErrorContains(t, err, name)
			assert.NotContains(t, err.Error(), "SECRET")
			assert.Zero(t, got)
		}
	}
}

func TestAnEarlierCallersFileInTheFolderIsIgnored(t *testing.T) {
	dir := t.TempDir()
	stale := filepath.Join(dir, "DOOR32.SYS")
	require.NoError(t, os.WriteFile(stale, []byte(door32("Sysop", "255")), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "chain.txt"), []byte("4\nOWL\n"), 0o600))
	for _, path := range []string{dir, filepath.Join(dir, "door32.sys")} {
		got, err := Read(path, now)
		require.NoError(t, err)
		assert.Equal(t, "Sysop", got.Handle)
	}
	require.NoError(t, os.Chtimes(stale, time.Time{}, time.Now().Add(-time.Minute)))
	got, err := Read(dir, now)
	require.NoError(t, err)
	assert.Equal(t, Caller{ID: "4", Handle: "OWL"}, got)
}

func FuzzParse(f *testing.F) {
	f.Add(uint8(1), []byte(door32("A", "1")))
	f.Fuzz(func(t *testing.T, which uint8, content []byte) {
		got, _ := Parse(formats[int(which)%len(formats)].pattern, content, now)
		require.GreaterOrEqual(t, got.Level, 0)
		require.True(t, got.TimeLeft >= 0 && got.TimeLeft <= maxTime)
		require.NotRegexp(t, `[\x00-\x1f\x7f-\x9f]`, got.Handle)
	})
}
