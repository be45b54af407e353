package llm

import (
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/text"
)

func FuzzEventStream(f *testing.F) {
	f.Add("event: x\ndata: {\"choices\":[{\"delta\":{\"content\":\"a<think>b</think>\"}}]}\n\ndata: [DONE]\n\n")
	f.Add("event: error\ndata: {\"error\":{\"message\":\"\\u001b[2J\"}}\n")
	f.Fuzz(func(t *testing.T, stream string) {
		passed, err := io.ReadAll(newEventFilter(io.NopCloser(strings.NewReader(stream)), text.Line))
		for line := range strings.Lines(string(passed)) {
			require.True(t, strings.HasPrefix(line, "data: "))
		}
		if err != nil {
			require.NotRegexp(t, `[\x00-\x1f]`, err.Error())
		}
	})
}

func FuzzThinkingIsDroppedWhereverPiecesEnd(f *testing.F) {
	f.Add("a<think>b</think>c<", uint8(3))
	f.Fuzz(func(t *testing.T, said string, size uint8) {
		whole, pieced := &reply{}, &reply{}
		if !utf8.ValidString(said) || whole.add(said) != nil {
			t.Skip()
		}
		for piece := range slices.Chunk([]rune(said), int(size)+1) {
			require.NoError(t, pieced.add(string(piece)))
		}
		want, _ := whole.finish(nil)
		got, _ := pieced.finish(nil)
		require.Equal(t, want, got)
	})
}
