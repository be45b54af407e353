package bench

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/internal/testkit/calltest"
	"bbs.example/master/store"
)

// largeFeed lists so many titles in a format, the last of them Moon Rover.
func largeFeed(format string, size int) string {
	v := newVocabulary()
	forms := map[string][3]string{
		"atom": {
			`<feed xmlns="http://www.w3.org/2005/Atom">`,
			"<entry><title>%s 1.%d.0</title><updated>2026-03-02T10:00:00Z</updated><summary>%s</summary></entry>\n",
			"</feed>",
		},
		"json": {`[{"title": "First"}`, `,{"title": "%s", "platform": "c64", "version": "1.%d.0", "about": "%s"}`, "]"},
		"csv":  {"title,platform,version,about\n", "%s,c64,1.%d.0,%s\n", ""},
	}[format]
	var feed strings.Builder
	feed.WriteString(forms[0])
	for i := range size - 2 {
		fmt.Fprintf(&feed, forms[1], v.prose(1)+" "+v.topic(), i, v.prose(30))
	}
	fmt.Fprintf(&feed, forms[1], "Moon Rover", 77, "")
	return feed.String() + forms[2]
}

// boardWithFeed is the starter board with one source, served by handler.
func boardWithFeed(b *testing.B, format string, handler http.HandlerFunc) string {
	b.Helper()
	server := httptest.NewServer(handler)
	b.Cleanup(server.Close)
	kind := "catalog"
	if format == "atom" {
		kind = "releases"
	}
	board := starterCopy(b)
	require.NoError(
		b,
		os.WriteFile(
			filepath.Join(board, "board.yml"), fmt.Appendf(nil, "live: [{kind: %s, url: '%s'}]", kind, server.URL),
			0o600,
		),
	)
	return board
}

func BenchmarkLargeFeed(b *testing.B) {
	master := build(b)
	for _, size := range []int{4000, 40_000} {
		for _, format := range []string{"atom", "json", "csv"} {
			feed := largeFeed(format, size)
			board := boardWithFeed(b, format, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, feed) })
			b.Run(fmt.Sprint(size, " ", format, " first answer"), func(b *testing.B) {
				require.NoError(b, master("refresh", "--board", board).Run())
				timeDoor(
					b,
					func() *exec.Cmd { return master("door", "--board", board) },
					func(caller *calltest.Caller) {
						caller.Ask("what version is Moon Rover at?", "1.77.0")
					},
				)
			})
		}
	}
}

func BenchmarkOpenWithLargeFeed(b *testing.B) {
	feed := largeFeed("csv", 10_000)
	board := boardWithFeed(b, "csv", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, feed) })
	records := store.New(filepath.Join(board, "state"), nil)
	defer records.Close()
	require.NoError(b, build(b)("refresh", "--board", board).Run())
	for b.Loop() {
		opened, err := master.Open(os.DirFS(board), master.Config{Store: records})
		require.NoError(b, err)
		require.NoError(b, opened.Close())
	}
}
