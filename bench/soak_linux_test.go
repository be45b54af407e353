package bench

import (
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/testkit/calltest"
	"bbs.example/master/internal/testkit/llmtest"
)

var soakTime = flag.Duration("soak", 10*time.Second, "how long BenchmarkSoak lasts")

// flaky answers with each of the handlers in turn, and with the faults that any server has.
func flaky(b *testing.B, handlers ...http.HandlerFunc) *llmtest.Server {
	b.Helper()
	handlers = append(handlers, llmtest.Stall(),
		func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "<html>down", http.StatusBadGateway) },
		func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	)
	var calls atomic.Int64
	return llmtest.New(b, func(w http.ResponseWriter, r *http.Request) {
		handlers[int(calls.Add(1)-1)%len(handlers)](w, r)
	})
}

// BenchmarkSoak has a server and doors share a state folder, a flaky model and a flaky feed, through reloads.
func BenchmarkSoak(b *testing.B) {
	model := flaky(
		b, llmtest.Say("Press X to log off."), llmtest.Stream(llmtest.Piece("Press G on")), llmtest.Say("\x1b[2J"),
	)
	catalog := func(body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) }
	}
	feed := flaky(
		b, catalog(`[{"title": "Moss Racer", "version": "2.4"}]`), catalog(`[{"title": "Mo`),
		catalog(`{"error": "no"}`),
	)
	board := starterCopy(b)
	settings := fmt.Sprintf(
		"callers: {patience: 300ms, rate: 0}\nmodel: {url: %q}\nlive: [{kind: catalog, url: %q, every: 1s}]",
		model.URL, feed.URL,
	)
	require.NoError(b, os.WriteFile(filepath.Join(board, "board.yml"), []byte(settings), 0o600))
	master := build(b)
	require.NoError(b, master("refresh", "--board", board).Run())
	server := serve(b, board)
	noLeaks := server.watchLeaks(b)

	var asked atomic.Int64
	talk := func(caller *calltest.Caller) {
		caller.Ask("how do I log off?", "Press G on any menu")
		caller.Ask("what version is Moss Racer?", "2.4")
		caller.Ask("exit", "Goodbye")
		asked.Add(2)
	}
	client := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	overHTTP := func() {
		assert.Contains(
			b, server.post(b, client, "how do I log off?"), `"text":"Press G on any menu to log off.","kind"`,
		)
		asked.Add(1)
	}
	overTelnet := func() {
		if conn, err := net.Dial("tcp", server.addresses["telnet"]); assert.NoError(b, err) {
			defer conn.Close()
			talk(calltest.New(b, conn, conn))
		}
	}
	overSSH := func() {
		in, out, conn := dialSSH(b, server.addresses["ssh"])
		defer conn.Close()
		talk(calltest.New(b, in, out))
	}
	byDoor := func() {
		door := master("door", "--board", board)
		in, out := converse(b, door)
		talk(calltest.New(b, out, in))
		assert.NoError(b, door.Wait())
	}
	reload := func() { assert.NoError(b, server.Process.Signal(syscall.SIGHUP)); time.Sleep(2 * time.Second) }
	for b.Loop() {
		var callers sync.WaitGroup
		end := time.Now().Add(*soakTime)
		for _, call := range []func(){overHTTP, overHTTP, overTelnet, overSSH, byDoor, byDoor, reload} {
			callers.Go(func() {
				for ; time.Now().Before(end) && !b.Failed(); time.Sleep(100 * time.Millisecond) {
					call()
				}
			})
		}
		callers.Wait()
	}
	noLeaks()
	b.ReportMetric(peakMB(server.Process), "peak-MB")
	b.ReportMetric(float64(asked.Load()), "questions")
	b.ReportMetric(float64(len(model.Calls())), "model-calls")
	b.ReportMetric(float64(len(feed.Calls())), "fetches")
	server.stop(b)
	require.EqualValues(b, asked.Load(), recorded(b, board))
	feed.CloseClientConnections()
}
