package llm

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/text"
)

func FuzzEventStream(f *testing.F) {
	f.Add("event: x\ndata: {\"delta\":{\"text\":\"a<think>b</think>\\n\\nc\"}}\n\ndata: {\"type\":\"message_stop\"}\n\n")
	f.Add("event: error\ndata: {\"error\":{\"message\":\"\\u001b[2J\"}}\n")
	f.Fuzz(func(t *testing.T, stream string) {
		answer := &reply{}
		result, err := answer.finish(readAnthropic(newEventFilter(io.NopCloser(strings.NewReader(stream)), text.Line), answer, []string{"\n\n"}))
		require.LessOrEqual(t, len(result.Text), maxReply)
		if err != nil {
			require.NotRegexp(t, `[\x00-\x1f]`, err.Error())
		}
	})
}

func FuzzThinkingIsDroppedWhereverPiecesEnd(f *testing.F) {
	f.Add("a<think>b</think>c<", uint8(3))
	f.Fuzz(func(t *testing.T, said string, size uint8) {
		whole, pieced := &reply{}, &reply{}
		if whole.add(said) != nil {
			t.Skip()
		}
		for rest := said; rest != ""; {
			n := min(len(rest), int(size)+1)
			require.NoError(t, pieced.add(rest[:n]))
			rest = rest[n:]
		}
		want, _ := whole.finish(nil)
		got, _ := pieced.finish(nil)
		require.Equal(t, want, got)
	})
}
