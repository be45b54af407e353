package server

import (
	"context"
	"encoding/json"
	"flag"
	"io"
	"net"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/live"
	"bbs.example/master/llm"
	"bbs.example/master/settings"
)

var hostile = rapid.Custom(func(t *rapid.T) string {
	pieces := []string{
		"\x1b", "[", "2J", "31m", "]0;x", "\a", "\x9b", "\u009b", "\u202e", "\x01", "\x03", "\x7f", "\xff",
		"\xc2", "\r", "\n", "\b", "\x0c", "&#27;", "&amp;", "é", " ", "*", "Press G to log off.", "log off",
		"what is new", "topics", "note",
	}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 20).Draw(t, "pieces"), "")
})

type sourceFunc func() live.Content

func (f sourceFunc) Fetch(context.Context, string) (live.Content, error) { return f(), nil }

// With colours off, the only control bytes of our own are line ends and the editor's backspaces.
func TestNoCallerFeedOrModelGetsAControlByteThrough(t *testing.T) {
	require.NoError(t, flag.Set("rapid.seed", "1"))
	foreign := regexp.MustCompile(`[^\r\n\x08\PC]|\x{fffd}`)
	for _, character := range []string{"", "oracle"} {
		var said, listed atomic.Pointer[string]
		said.Store(new(string))
		listed.Store(new(string))
		server := start(t, func(board *setUp) {
			board.Settings.Character = character
			board.Settings.Callers.Plain = true
			board.Settings.Callers.Rate = settings.Off
			board.Settings.Callers.Charset = "utf-8"
			board.Board.Model = llmtest.Func(func(context.Context, llm.Request) (string, error) {
				return *said.Load(), nil
			})
			board.Board.Feeds = []live.Feed{{Name: "own", Kind: live.Releases, Source: sourceFunc(func() live.Content {
				return live.Content{Titles: []live.Title{{Name: *listed.Load(), Version: *listed.Load()}}}
			})}}
		})
		rapid.Check(t, func(r *rapid.T) {
			said.Store(new(hostile.Draw(r, "model")))
			listed.Store(new(hostile.Draw(r, "feed")))
			require.NoError(r, server.board.Refresh(t.Context(), func(live.Outcome) {}))
			conn, err := net.Dial("tcp", server.Addr(RLogin).String())
			require.NoError(r, err)
			defer conn.Close()
			typed := hostile.Draw(r, "caller")
			_, err = io.WriteString(
				conn, "\x00x\x00"+hostile.Draw(r, "handle")+"\x00ansi\x00log off\rwhat is new\r"+typed+"\r",
			)
			require.NoError(r, err)
			require.NoError(r, conn.(*net.TCPConn).CloseWrite())
			screen, _ := io.ReadAll(conn) // a caller who leaves with keys unread gets a reset
			require.NotEmpty(r, screen)
			require.NotRegexp(r, foreign, string(screen[1:]))

			answer := server.config.Door.Ask(t.Context(), door.Caller{}, master.Question{Text: typed})
			answer.Problems = nil
			encoded, err := json.Marshal(answer)
			require.NoError(r, err)
			require.NotRegexp(r, `\\u00[01]|\\[bfnr]|\pC`, string(encoded))
		})
	}
}
