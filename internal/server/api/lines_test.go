package api

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/data"
	"bbs.example/master/door"
)

func FuzzEachLineGetsOneLineOfJSON(f *testing.F) {
	board, err := master.Open(data.Starter(), master.Config{})
	require.NoError(f, err)
	defer board.Close()
	front, err := door.New(board, door.Config{})
	require.NoError(f, err)
	defer front.Close()
	service := New(front, slog.New(slog.DiscardHandler))
	f.Add(`{"question": "how do I upload?", "caller_id": 7, "conversation": "a", "dialect": "pipe", "level": 3}`)
	for _, action := range Actions() {
		f.Add(`{"do": "` + action + `", "line": "1", "topic": "mail", "ticket": "AAAA-BBBB-CCCC"}`)
	}
	f.Add("null")
	f.Fuzz(func(t *testing.T, line string) {
		var out bytes.Buffer
		line = strings.NewReplacer("\n", " ", "\r", " ").Replace(line)
		require.NoError(t, service.ServeLines(t.Context(), strings.NewReader(" "+line+"\n"), &out, Who{}))
		require.LessOrEqual(t, bytes.Count(out.Bytes(), []byte("\n")), 1)
		require.True(t, out.Len() == 0 || json.Valid(out.Bytes()), "%q", &out)
	})
}
