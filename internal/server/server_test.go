package server

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"

	"bbs.example/master"
	"bbs.example/master/data"
	"bbs.example/master/door"
	"bbs.example/master/facts"
	"bbs.example/master/internal/files/state"
	"bbs.example/master/internal/testkit/calltest"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
	"bbs.example/master/settings"
	"bbs.example/master/store"
)

func TestMain(m *testing.M) {
	// regexp2's one clock stops by itself a second after the last match.
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/dlclark/regexp2.runClock"))
}

type running struct {
	*Server
	board   *master.Board
	records *store.Store
	stop    func()
}

// setUp is all that a test may change of a server. Its board begins as the demo.
type setUp struct {
	master.Contents
	Board               master.Config
	Token, RLoginSecret string
}

func start(t *testing.T, adjust func(*setUp)) running {
	t.Helper()
	dir := state.Dir(t.TempDir())
	log := slog.New(slog.NewTextHandler(dir.Log(), &slog.HandlerOptions{Level: slog.LevelDebug}))
	contents, err := master.Read(data.Starter(), master.Config{})
	require.NoError(t, err)
	given := setUp{Contents: contents, Board: master.Config{Logger: log}}
	if adjust != nil {
		adjust(&given)
	}
	records := store.New(string(dir), log)
	board, err := master.New(given.Contents, records.Attach(given.Board))
	require.NoError(t, err)
	config := Config{State: dir, Log: log, Token: given.Token, RLoginSecret: given.RLoginSecret}
	config.Addresses = map[string]string{Telnet: "0", SSH: ":0", RLogin: "0", HTTP: "0", Web: "0", PETSCII: "0"}
	config.Door, err = door.New(board, door.Config{Records: records, Logger: log})
	require.NoError(t, err)
	server, err := Listen(config)
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	var serving sync.WaitGroup
	serving.Go(func() { server.Serve(ctx) })
	stop := sync.OnceFunc(func() {
		cancel()
		serving.Wait()
		assert.NoError(t, errors.Join(config.Door.Close(), board.Close(), records.Close()))
		assert.Zero(t, server.gate.count())
	})
	t.Cleanup(stop)
	return running{server, board, records, stop}
}

func (r running) port(protocol string) string {
	_, port, _ := net.SplitHostPort(r.Addr(protocol).String())
	return port
}

func (r running) dial(t *testing.T, protocol string) *calltest.Caller {
	t.Helper()
	conn, err := net.Dial("tcp", r.Addr(protocol).String())
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	if protocol == Telnet { // as a client that will not name its terminal, and then presses Backspace
		_, err = io.WriteString(conn, "\xff\xfc\x18\b")
		require.NoError(t, err)
	}
	return calltest.New(t, conn, conn)
}

func TestRealClients(t *testing.T) {
	r := start(t, nil)
	for greeting, args := range map[string][]string{
		"Hello, caller!": {"telnet", "127.0.0.1", r.port(Telnet)},
		"Hello, owl!": {
			"ssh", "-F", "none", "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null",
			"-p", r.port(SSH), "owl@127.0.0.1",
		},
	} {
		t.Run(args[0], func(t *testing.T) {
			if _, err := exec.LookPath(args[0]); err != nil {
				t.Skip("needs ", args[0])
			}
			client := exec.CommandContext(t.Context(), args[0], args[1:]...)
			client.Env = []string{"TERM=xterm"}
			screen, err := pty.StartWithSize(client, &pty.Winsize{Cols: 40, Rows: 24})
			require.NoError(t, err)
			defer screen.Close()
			caller := calltest.New(t, screen, screen)
			caller.Expect("█")
			caller.Expect(greeting)
			caller.Ask("log ofx\x7ff", "Polly: Press G on any menu to log off.\n")
			caller.Ask("password", "Polly: Main > Settings > Password\n       changes")
			caller.Ask("exit", "Goodbye")
			caller.ExpectEnd()
			err = client.Wait()
			if args[0] == "ssh" {
				assert.NoError(t, err)
			}
		})
	}
}

func TestRLoginFieldsAreKeptNowhere(t *testing.T) {
	r := start(t, nil)
	caller := r.dial(t, RLogin)
	caller.Type("\x00hunter2\x00[TAG]Owlet\x00xtrn=HELP/9600\x00")
	caller.Expect("Hello, Owlet!")
	caller.Type("note\r\nhi\r\x00validation queue\r\nexit\r")
	caller.ExpectEnd()
	assert.True(t, strings.HasPrefix(caller.Raw(), "\x00"))
	assert.Contains(t, caller.Raw(), "\xdb")
	assert.Contains(t, caller.Text(), "I have left that")
	assert.NotContains(t, caller.Text(), "Main > Sysop")
	r.stop()
	files, err := os.ReadDir(string(r.config.State))
	require.NoError(t, err)
	for _, file := range files {
		content, err := os.ReadFile(r.config.State.Path(file.Name()))
		require.NoError(t, err)
		assert.False(
			t, bytes.Contains(content, []byte("hunter2")) || bytes.Contains(content, []byte("Owlet")), file.Name(),
		)
	}
}

func TestLimits(t *testing.T) {
	r := start(t, func(board *setUp) { board.Settings.Serve.MaxConnections, board.Settings.Callers.Rate = 1, 1 })
	first := r.dial(t, Telnet)
	first.Ask("log off", "Press G")
	first.Ask("log off", "Not so fast")
	second := r.dial(t, Telnet)
	second.Expect("All lines are busy")
	second.ExpectEnd()
}

func TestAnAddressHasOnlySoManyConnections(t *testing.T) {
	g := newGate(func() settings.Serve { return settings.Serve{MaxConnections: settings.Off, MaxPerAddress: 1} })
	var admitted []bool
	for _, remote := range []string{
		"192.0.2.1:1", "192.0.2.1:2", "[2001:db8::1]:1", "[2001:db8::2]:1", "127.0.0.1:1", "127.0.0.1:2",
	} {
		_, ok := g.enter(remote)
		admitted = append(admitted, ok)
	}
	assert.Equal(t, []bool{true, false, true, false, true, true}, admitted)
}

func TestShutdownLetsAReplyFinish(t *testing.T) {
	var r running
	asked := make(chan struct{})
	r = start(t, func(board *setUp) {
		board.Board.Model = llmtest.Func(func(ctx context.Context, _ llm.Request) (string, error) {
			close(asked)
			<-r.closing
			return "Just press G on any menu to log off.", ctx.Err()
		})
	})
	caller := r.dial(t, Telnet)
	caller.Type("log off\r")
	<-asked
	r.stop()
	caller.Expect("Just press G on any menu to log off.")
	caller.Expect("closing now")
}

func (r running) request(t *testing.T, path, body string, header ...string) (int, string) {
	t.Helper()
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(
		t.Context(), method, "http://"+r.Addr(HTTP).String()+path, strings.NewReader(body),
	)
	require.NoError(t, err)
	request.Close = true
	if header != nil {
		request.Header.Set(header[0], header[1])
		request.Host = request.Header.Get("Host")
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(content)
}

func TestHTTP(t *testing.T) {
	open := start(t, func(board *setUp) { board.Settings.Callers.Rate = 2 })
	guarded := start(t, func(board *setUp) { board.Token = "t0ken" })
	token := []string{"Authorization", "Bearer t0ken"}
	for _, c := range []struct {
		server     running
		path, body string
		header     []string
		status     int
		want       string
	}{
		{open, "/v1/ask", `{"question": "log off"}`, nil, 200, `"text":"Press G on any menu to log ` +
			`off.","kind":"verbatim"`},
		{open, "/v1/ask", `{"question": "|04 @BYE@", "dialect": "synchronet"}`, nil, 200, `"question":"| 04 @ BYE@"`},
		{open, "/v1/ask", `{"question": "log off"}`, nil, 429, "too many"},
		{open, "/v1/ask", `{"topic": "the-wall", "caller": "Owl"}`, nil, 200, "Main > Wall"},
		{open, "/v1/ask", `{"question": "x", "level": 200}`, nil, 403, "may state a level"},
		{open, "/v1/ask", `{"question": "x"}`, []string{"Host", "evil.example"}, 403, "localhost"},
		{open, "/v1/ask", `{"question": "x"}`, []string{"Origin", "https://evil.example"}, 403, "cross-origin"},
		{open, "/v1/ask", `{"qestion": "x"}`, nil, 400, "qestion"},
		{open, "/v1/ask", `{"question": "` + strings.Repeat("x", 20_000) + `"}`, nil, 413, "16 KiB"},
		{open, "/metrics", "", nil, 200, `master_answers_total{kind="verbatim",via="http"} 2`},
		{open, "/openapi.yaml", "", nil, 200, "/v1/ask"},
		{guarded, "/health", "", nil, 200, "ok"},
		{guarded, "/metrics", "", nil, 401, "token"},
		{guarded, "/v1/ask", `{"question": "x"}`, []string{"Authorization", "Bearer t0ke"}, 401, "token"},
		{guarded, "/v1/ask", `{"question": "validation queue", "level": 200}`, token, 200, "Sysop > Queue"},
		{guarded, "/v1/ask", `{"question": "validation queue"}`, token, 200, `"kind":"unknown"`},
	} {
		status, body := c.server.request(t, c.path, c.body, c.header...)
		assert.Equal(t, c.status, status, body)
		assert.Contains(t, body, c.want)
	}
}

func TestHTTPBeyondLoopbackNeedsAToken(t *testing.T) {
	_, err := Listen(Config{Door: &door.Door{}, Addresses: map[string]string{HTTP: "0.0.0.0:0"}})
	assert.ErrorContains(t, err, "needs a token")
}

func TestASlowModelCostsOnlyThePatience(t *testing.T) {
	r := start(t, func(board *setUp) {
		board.Settings.Callers.Patience = 10 * time.Millisecond
		board.Board.LLM.URL = llmtest.New(t, llmtest.Stall()).URL
	})
	_, body := r.request(t, "/v1/ask", `{"question": "log off"}`)
	assert.Contains(t, body, `"kind":"verbatim"`)
}

func TestWhatAPhrasedReplyLeavesOutIsOffered(t *testing.T) {
	caller := start(t, func(board *setUp) {
		board.Facts = []facts.Fact{
			{Keys: []string{"log off"}, Text: "Press G to log off. Your place in each area is kept for the next call."},
			{Keys: []string{"upload"}, Text: "Press U to upload."},
		}
		board.Settings.FreePhrasing = true
		board.Board.Model = llmtest.Saying("G will log you off.")
	}).dial(t, Telnet)
	caller.Ask("how do I log off, and how do I upload?", "G will log you off")
	caller.Expect("1  In full: Log off")
	caller.Expect("2  Upload")
	caller.Ask("1", "Your place")
}

func TestRLoginGreetsByNoFieldThatMayBeAPassword(t *testing.T) {
	r := start(t, nil)
	for fields, want := range map[string]string{
		"owl\x00hunter2": "caller", "hunter2\x00owl": "caller", "\x00hunter2": "caller", "owl\x00owl": "owl",
	} {
		caller := r.dial(t, RLogin)
		caller.Type("\x00" + fields + "\x00ansi/9600\x00")
		caller.Expect("Hello, " + want + "!")
	}
}

func TestALongPasteOverSSHIsAnsweredToItsEnd(t *testing.T) {
	r := start(t, nil)
	config := &ssh.ClientConfig{
		HostKeyCallback:   ssh.FixedHostKey(r.publicKey(t, "ed25519")),
		HostKeyAlgorithms: []string{ssh.KeyAlgoED25519},
	}
	client, err := ssh.Dial("tcp", r.Addr(SSH).String(), config)
	require.NoError(t, err)
	defer client.Close()
	session, err := client.NewSession()
	require.NoError(t, err)
	var screen strings.Builder
	session.Stdin = strings.NewReader(strings.Repeat("x", 300_000) + "\rlog off\rexit\r")
	session.Stdout = &screen
	require.NoError(t, session.Shell())
	require.NoError(t, session.Wait())
	assert.Contains(t, screen.String(), "Press G")
	r.stop()
	assert.Empty(t, r.pasteSlots)
}

func TestAnSSHCallerWhoIsNotReadIsHeldBack(t *testing.T) {
	for slots, want := range map[int]int{0: typingBacklog, 1: pastingBacklog} {
		synctest.Test(t, func(t *testing.T) {
			near, far := net.Pipe()
			metered := newMeteredConn(far, make(chan struct{}, slots))
			defer metered.Close()
			metered.counting(nil)
			var taken atomic.Int64
			go func() { _, _ = near.Write(make([]byte, 1<<20)) }()
			go func() {
				for n, err := 0, error(nil); err == nil; taken.Add(int64(n)) {
					n, err = metered.Read(make([]byte, 1024))
				}
			}()
			synctest.Wait()
			assert.EqualValues(t, want, taken.Load())
		})
	}
}
