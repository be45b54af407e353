package bench

import (
	"bytes"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/testkit/calltest"
	"bbs.example/master/internal/testkit/irctest"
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

// soakBoard has a flaky model, a flaky feed, and an on_note that lists the notes in a file.
func soakBoard(b *testing.B) (board string, model, feed *llmtest.Server) {
	b.Helper()
	model = flaky(
		b, llmtest.Say("Press X to log off."), llmtest.Stream(llmtest.Piece("Press G on")), llmtest.Say("\x1b[2J"),
		llmtest.Say("Ahoy there! [facts]"), llmtest.Say("[facts] Happy calling!"),
	)
	catalog := func(body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) }
	}
	feed = flaky(
		b, catalog(`[{"title": "Moss Racer", "version": "2.4"}]`), catalog(`[{"title": "Mo`),
		catalog(`{"error": "no"}`),
	)
	board = starterCopy(b)
	settings := fmt.Sprintf(`
callers: {patience: 300ms, rate: 0}
model: {url: %q, read_timeout: 1s}
live: [{kind: catalog, url: %q, every: 1s}]
on_note: cat >> announced
`, model.URL, feed.URL)
	require.NoError(b, os.WriteFile(filepath.Join(board, "board.yml"), []byte(settings), 0o600))
	return board, model, feed
}

// soak is a server, and the ways to call it. Each counts what it has asked and left.
type soak struct {
	*testing.B
	server       served
	master       func(args ...string) *exec.Cmd
	client       *http.Client
	asked, noted atomic.Int64
}

func (s *soak) talk(caller *calltest.Caller) {
	caller.Ask("how do I log off?", "Press G on any menu")
	caller.Ask("what version is Moss Racer?", "2.4")
	caller.Ask("exit", "Goodbye")
	s.asked.Add(2)
}

func (s *soak) overHTTP() {
	assert.Contains(s, s.server.post(s.B, s.client, "how do I log off?"), "Press G on any menu to log off.")
	s.asked.Add(1)
}

func (s *soak) onThePage() {
	line := map[string]string{"line": "how do I upload?"}
	assert.Contains(s, postTo(s.B, s.client, s.server.addresses["web"]+"/v1/say", line), "Upload")
	s.asked.Add(1)
}

func (s *soak) overTelnet() {
	if conn, err := net.Dial("tcp", s.server.addresses["telnet"]); assert.NoError(s, err) {
		defer conn.Close()
		s.talk(calltest.New(s, conn, conn))
	}
}

func (s *soak) overSSH() {
	in, out, conn := dialSSH(s.B, s.server.addresses["ssh"])
	defer conn.Close()
	s.talk(calltest.New(s, in, out))
}

func (s *soak) overIRC(person irctest.Person) {
	person.Say("PRIVMSG #help :Polly: how do I log off?")
	person.Expect("Press G on any menu")
	s.asked.Add(1)
	time.Sleep(2 * time.Second) // the pace that the bot keeps
}

func (s *soak) inDoor(act func(*calltest.Caller)) {
	door := s.master("door", "--board", s.server.board)
	in, out := converse(s.B, door)
	act(calltest.New(s, out, in))
	assert.NoError(s, door.Wait())
}

var ticketLine = regexp.MustCompile(`TICKET\s+\w{4}-\w{4}-\w{4}`)

// byNote leaves a note in a door, has the sysop reply, and fetches the reply in another.
func (s *soak) byNote() {
	var ticket string
	s.inDoor(func(caller *calltest.Caller) {
		caller.Ask("NOTE: is anybody there?", "I have left that")
		caller.Ask("exit", "Goodbye")
		ticket = strings.Join(strings.Fields(ticketLine.FindString(caller.Text())), " ")
	})
	number := fmt.Sprint(s.noted.Add(1))
	assert.Eventually(s, func() bool { return s.announced() >= s.noted.Load() }, time.Minute, 50*time.Millisecond)
	assert.NoError(s, s.master("notes", "reply", "--board", s.server.board, number, "Reply "+number).Run())
	s.inDoor(func(caller *calltest.Caller) {
		caller.Ask(ticket, "Reply "+number)
		caller.Ask("exit", "Goodbye")
	})
}

func (s *soak) announced() int64 {
	lines, _ := os.ReadFile(filepath.Join(s.server.board, "announced")) // there is none before the first note
	return int64(bytes.Count(lines, []byte("\n")))
}

func (s *soak) reload() {
	assert.NoError(s, s.server.Process.Signal(syscall.SIGHUP))
	time.Sleep(2 * time.Second)
}

// keepCalling leaves a lull in each minute, in which the server prepares phrasings.
func (s *soak) keepCalling(call func(), start time.Time) {
	const busy = 45 * time.Second
	for ; time.Since(start) < *soakTime && !s.Failed(); time.Sleep(100 * time.Millisecond) {
		if time.Since(start)%time.Minute < busy {
			call()
		}
	}
}

// BenchmarkSoak has a server and doors share a state folder, a flaky model and a flaky feed, through reloads.
func BenchmarkSoak(b *testing.B) {
	board, model, feed := soakBoard(b)
	s := &soak{B: b, master: build(b), client: &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}}
	require.NoError(b, s.master("refresh", "--board", board).Run())
	network := irctest.New(b)
	network.Start()
	person := network.Join("ann")
	s.server = serve(b, board, "--web", "0", "--irc", "irc://127.0.0.1:"+network.Ports["PLAIN"]+"/help")
	person.Expect(" JOIN :#help")
	noLeaks := s.server.watchLeaks(b)

	byDoor := func() { s.inDoor(s.talk) }
	overIRC := func() { s.overIRC(person) }
	for b.Loop() {
		var callers sync.WaitGroup
		for _, call := range []func(){
			s.overHTTP, s.onThePage, s.overTelnet, s.overSSH, overIRC, byDoor, byDoor, s.byNote, s.reload,
		} {
			callers.Go(func() { s.keepCalling(call, time.Now()) })
		}
		callers.Wait()
	}
	noLeaks()
	phrasings, err := s.master("phrase", "--board", board, "--list").Output()
	require.NoError(b, err)
	b.ReportMetric(float64(bytes.Count(phrasings, []byte("Ahoy"))+bytes.Count(phrasings, []byte("Happy"))), "phrasings")
	b.ReportMetric(peakMB(s.server.Process), "peak-MB")
	b.ReportMetric(float64(s.asked.Load()), "questions")
	b.ReportMetric(float64(s.noted.Load()), "notes")
	b.ReportMetric(float64(len(model.Calls())), "model-calls")
	b.ReportMetric(float64(len(feed.Calls())), "fetches")
	s.server.stop(b)
	require.EqualValues(b, s.asked.Load(), recorded(b, board))
	require.Equal(b, s.noted.Load(), s.announced())
	feed.CloseClientConnections()
}
