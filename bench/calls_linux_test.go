package bench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/data"
	"bbs.example/master/internal/testkit/calltest"
	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/store"
)

func starterCopy(b *testing.B) string {
	b.Helper()
	dir := filepath.Join(b.TempDir(), "board")
	require.NoError(b, os.CopyFS(dir, data.Starter()))
	return dir
}

func recorded(b *testing.B, board string) int {
	b.Helper()
	records := store.New(filepath.Join(board, "state"), nil)
	defer records.Close()
	questions, err := records.Questions(b.Context(), time.Time{})
	require.NoError(b, err)
	return len(questions)
}

// timeDoor times a door from its start until the caller has done, and leaves its exit out.
func timeDoor(b *testing.B, door func() *exec.Cmd, act func(*calltest.Caller)) {
	b.Helper()
	for b.Loop() {
		command := door()
		in, out := converse(b, command)
		act(calltest.New(b, out, in))
		b.StopTimer()
		require.NoError(b, in.Close())
		require.NoError(b, command.Wait())
		b.StartTimer()
	}
}

func BenchmarkDoorFirstPrompt(b *testing.B) {
	master, board := build(b), starterCopy(b)
	timeDoor(b, func() *exec.Cmd { return master("door", "--board", board) }, func(caller *calltest.Caller) {
		caller.Expect("You: ")
	})
}

// BenchmarkDoorFirstAnswer is for a board that has been called before, and so has its index.
func BenchmarkDoorFirstAnswer(b *testing.B) {
	master := build(b)
	for _, size := range []int{50, 5000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			board := filepath.Dir(largeBoard(b, size))
			require.NoError(b, master("ask", "--board", board, "how do I upload a file").Run())
			timeDoor(b, func() *exec.Cmd { return master("door", "--board", board) }, func(caller *calltest.Caller) {
				caller.Ask("how do I upload a file", "You: ")
			})
		})
	}
}

func BenchmarkHundredDoors(b *testing.B) {
	const doors = 100
	master := build(b)
	var now, most atomic.Int64
	model := llmtest.New(b, func(w http.ResponseWriter, r *http.Request) {
		if n := now.Add(1); n > most.Load() {
			most.Store(n)
		}
		time.Sleep(20 * time.Millisecond)
		now.Add(-1)
		llmtest.Say("Ahoy! [facts]")(w, r)
	})
	for b.Loop() {
		board := starterCopy(b)
		var callers sync.WaitGroup
		for i := range doors {
			door := master("door", "--board", board, "--llm-url", model.URL)
			in, out := converse(b, door)
			callers.Go(func() {
				calltest.New(b, out, in).Ask(fmt.Sprint("how do I log off", strings.Repeat("?", i)), "ress G")
				assert.NoError(b, in.Close())
				assert.NoError(b, door.Wait())
			})
		}
		callers.Wait()
		require.Equal(b, doors, recorded(b, board))
	}
	require.LessOrEqual(b, most.Load(), int64(2))
	b.ReportMetric(float64(most.Load()), "most-at-model")
}

// served is a running server.
type served struct {
	*exec.Cmd
	board     string
	addresses map[string]string
}

func serve(b *testing.B, board string, flags ...string) served {
	b.Helper()
	usual := []string{"serve", "--board", board, "--rate", "0", "--telnet", "0", "--ssh", "0", "--http", "0"}
	command := build(b)(append(usual, flags...)...)
	stderr, err := command.StderrPipe()
	require.NoError(b, err)
	require.NoError(b, command.Start())
	log := calltest.New(b, stderr, nil)
	log.Expect("http=")
	if slices.Contains(flags, "--web") {
		log.Expect("web=")
	}
	log.Expect("\n")
	s := served{command, board, map[string]string{}}
	for _, match := range regexp.MustCompile(`listening (\w+)=(\S+)`).FindAllStringSubmatch(log.Text(), -1) {
		s.addresses[match[1]] = match[2]
	}
	return s
}

func (s served) stop(b *testing.B) {
	b.Helper()
	require.NoError(b, s.Process.Signal(syscall.SIGTERM))
	require.NoError(b, s.Wait())
}

// gauge reads one of the server's metrics.
func (s served) gauge(b *testing.B, name string) (value float64) {
	b.Helper()
	response, err := http.Get("http://" + s.addresses["http"] + "/metrics")
	require.NoError(b, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	require.NoError(b, err)
	_, rest, _ := strings.Cut(string(page), "\n"+name+" ")
	_, err = fmt.Sscan(rest, &value)
	require.NoError(b, err)
	return value
}

// watchLeaks returns a check that goroutines and descriptors are back to where they are now,
// give or take the store's own.
func (s served) watchLeaks(b *testing.B) func() {
	b.Helper()
	const slack = 8
	goroutines, descriptors := s.gauge(b, "go_goroutines"), s.gauge(b, "process_open_fds")
	return func() {
		require.Eventually(b, func() bool {
			return s.gauge(b, "go_goroutines") <= goroutines+slack &&
				s.gauge(b, "process_open_fds") <= descriptors+slack
		}, 20*time.Second, 100*time.Millisecond, "goroutines or descriptors leaked")
	}
}

func BenchmarkTelnetCrowd(b *testing.B) {
	const callers = 2000
	server := serve(b, starterCopy(b))
	noLeaks := server.watchLeaks(b)
	for b.Loop() {
		var lines []net.Conn
		for range callers {
			conn, err := net.Dial("tcp", server.addresses["telnet"])
			require.NoError(b, err)
			lines = append(lines, conn)
			caller := calltest.New(b, conn, conn)
			caller.Type("how do I log off?\r")
			caller.Expect("Press G")
		}
		require.Greater(b, server.gauge(b, "master_connections"), float64(callers))
		for _, conn := range lines {
			require.NoError(b, conn.Close())
		}
	}
	noLeaks()
	b.ReportMetric(peakMB(server.Process), "peak-MB")
	server.stop(b)
}

func (s served) post(b *testing.B, client *http.Client, question string) string {
	b.Helper()
	return postTo(b, client, s.addresses["http"]+"/v1/ask", map[string]string{"question": question})
}

func postTo(b *testing.B, client *http.Client, address string, fields map[string]string) string {
	b.Helper()
	body, _ := json.Marshal(fields) // strings always encode
	response, err := client.Post("http://"+address, "application/json", bytes.NewReader(body))
	if !assert.NoError(b, err) {
		return ""
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	assert.NoError(b, err)
	assert.Equal(b, http.StatusOK, response.StatusCode)
	return string(answer)
}

// BenchmarkHTTP shares the machine between the server and its clients.
func BenchmarkHTTP(b *testing.B) {
	const clients, each = 16, 500
	questions := cases.Read[cases.Question](b, boards+"starter/questions.jsonl")
	server := serve(b, starterCopy(b))
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients}}
	for b.Loop() {
		var asking sync.WaitGroup
		for range clients {
			asking.Go(func() {
				for i := range each {
					server.post(b, client, questions[i%len(questions)].Text)
				}
			})
		}
		asking.Wait()
	}
	b.ReportMetric(float64(b.N*clients*each)/b.Elapsed().Seconds(), "questions/s")
	server.stop(b)
	require.Equal(b, b.N*clients*each, recorded(b, server.board))
}
