package records

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/llm"
	"bbs.example/master/validate"
)

func open(t *testing.T) *master.Board {
	t.Helper()
	board, err := master.Open(fstest.MapFS{"knowledge.yml": {Data: []byte(
		"- {id: wall, title: The wall, keys: [wall], fact: Press W for the wall.}\n" +
			"- {keys: [log off], fact: Press G to log off.}\n",
	)}}, master.Config{})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, board.Close()) })
	return board
}

func unknown(texts ...string) (asked []door.Question) {
	for _, text := range texts {
		asked = append(asked, door.Question{At: time.Now(), Text: text, Kind: master.Unknown})
	}
	return asked
}

func TestGapsGroupLikeQuestionsAndDropWhatIsNowAnswered(t *testing.T) {
	asked := append(
		unknown("any scribbles?", "where is chess?", "Is there chess", "is there chess?", "where is the wall?", "???"),
		door.Question{Text: "any scribbles?", Picked: true, Facts: []string{"wall"}},
		door.Question{Text: "asked before the span", Picked: true, Facts: []string{"wall"}},
	)
	gaps := Gaps(open(t), asked, 10)
	require.Len(t, gaps, 2)
	assert.Equal(
		t, Gap{Asked: 3, Questions: []string{"Is there chess", "where is chess?"}, Nearest: []master.Topic{}},
		gaps[0],
	)
	assert.Equal(t, &master.Topic{ID: "wall", Title: "The wall"}, gaps[1].Picked)
	assert.Len(t, Gaps(open(t), asked, 1), 1)
}

func TestReportCounts(t *testing.T) {
	since := time.Now().Add(-36 * time.Hour)
	report := NewReport("Owl", slices.Concat(unknown("chess?"), []door.Question{
		{
			At: since, Kind: "phrased", Facts: []string{"wall"}, Wait: time.Second,
			Usage: llm.Usage{Prompt: 90, Completion: 9}, Caller: door.Identity{Handle: "Zoë"},
		},
		{
			At: since, Kind: "verbatim", Facts: []string{"wall"}, Wait: 999900 * time.Microsecond,
			Cause: "rejected", Problems: []validate.Problem{{Rule: validate.Key}},
		},
		{At: since, Kind: "verbatim", Facts: []string{"wall"}, Picked: true},
		{At: since, Kind: "deflected"},
	}), since, map[string]string{"wall": "The wall"})
	assert.Equal(t, []Period{{since, 2, 0, 1}, {since.AddDate(0, 0, 1), 0, 1, 0}}, report.Periods)
	assert.Equal(t, []Count{{"The wall", 3}}, report.Topics)
	assert.Equal(t, []Count{{"key", 1}}, report.Rejections)
	assert.Contains(t, report.Text(), "Questions: 4\nAnswered: 67%, not counting small talk\nNamed callers: 1\n"+
		"Wait: median 999 ms, 90% within 1.0 s, 99% within 1.0 s\nTokens: 90 read, 9 written\n")
}

func TestACallersTextStaysText(t *testing.T) {
	const hostile = "\x1b[2J\u202e</td><script>alert(1)</script>\r\n"
	asked := append(unknown(hostile), door.Question{Kind: "verbatim", Facts: []string{hostile}, Cause: hostile})
	report, gaps := NewReport(hostile, asked, time.Now(), nil), Gaps(open(t), asked, 1)
	assert.Equal(t, "</td><script>alert(1)</script>", gaps[0].Questions[0])
	assert.False(t, strings.ContainsAny(report.Text(), "\x1b\r\u202e"))
	var html strings.Builder
	require.NoError(t, report.HTML(&html, gaps))
	assert.NotContains(t, html.String(), "<script")
	assert.Contains(t, html.String(), "&lt;script&gt;")
}
