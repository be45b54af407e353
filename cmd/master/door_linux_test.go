package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"bbs.example/master/data"
	"bbs.example/master/internal/files/state"
	"bbs.example/master/internal/testkit/calltest"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/store"
)

func starterCopy(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "board")
	require.NoError(t, os.CopyFS(dir, data.Starter()))
	state.Dir(filepath.Join(dir, "state")).Mark("warmed") // so that the model gets only questions
	return dir
}

// nodeFolder is a node's folder with a drop file, whose lines are given with | between them.
func nodeFolder(t *testing.T, name, ending, lines string) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(
		t, os.WriteFile(filepath.Join(dir, name), []byte(strings.ReplaceAll(lines+"|", "|", ending)), 0o600),
	)
	return dir
}

func door32(t *testing.T, kind, handle int) string {
	t.Helper()
	return nodeFolder(t, "door32.sys", "\r\n", fmt.Sprintf("%d|%d|115200|Fake|7|Real Name|Owl|30|60|1|1", kind, handle))
}

// terminalOf gives a door a pty, cooked and echoing unless raw, as its controlling terminal.
func terminalOf(t *testing.T, door *exec.Cmd, raw bool) (board, line *os.File) {
	t.Helper()
	board, line, err := pty.Open()
	require.NoError(t, err)
	t.Cleanup(func() { _, _ = board.Close(), line.Close() })
	if raw {
		mode := termios(t, line)
		mode.Lflag = 0
		mode.Oflag = 0
		mode.Iflag = 0
		require.NoError(t, unix.IoctlSetTermios(int(line.Fd()), unix.TCSETS, mode))
	}
	door.Stdin = line
	door.Stdout = line
	door.Stderr = line
	return board, line
}

func termios(t *testing.T, line *os.File) *unix.Termios {
	t.Helper()
	mode, err := unix.IoctlGetTermios(int(line.Fd()), unix.TCGETS)
	require.NoError(t, err)
	return mode
}

func TestBoardsThatHandOverAPty(t *testing.T) {
	doorSys := "COM0:|0|8|1|0|Y|Y|Y|Y|Owl|Town|555|555|hunter2|30|1|01/01/27|3600|60|GR|24|N|||01/01/99|7"
	for name, c := range map[string]struct {
		node, enter string
		raw         bool
	}{
		"ENiGMA½":    {node: door32(t, 2, -1), enter: "\r\x00"},
		"Synchronet": {node: nodeFolder(t, "DOOR.SYS", "\n", doorSys), enter: "\r\n"},
		"Mystic":     {node: door32(t, 2, 0), enter: "\r"},
		"WWIV": {node: nodeFolder(t, "chain.txt", "\r\n", "7|Owl|Real Name||30|M|0|01/01/27|80|25|30|0|0|1|1| "+
			" 3600.00"), enter: "\r"},
		"Talisman":  {node: door32(t, 0, 9), enter: "\r", raw: true},
		"no socket": {node: door32(t, 2, 99), enter: "\n"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := starterCopy(t)
			model := llmtest.New(t, llmtest.Say("Just press G on any menu to log off. Cällér — enjoy."))
			door := program(t, "door", "--board", dir, "--dropfile", c.node, "--llm-url", model.URL)
			board, line := terminalOf(t, door, c.raw)
			before := termios(t, line)
			require.NoError(t, door.Start())
			caller := calltest.New(t, board, board)
			caller.Expect("Hello, Owl!")
			caller.Expect("You: ")
			caller.Type("log ofx\bf" + c.enter)
			caller.Expect("Polly: Just press G on any menu to log off. C\x84ll\x82r - enjoy.")
			caller.Ask("exit", "Goodbye")
			require.NoError(t, door.Wait())

			assert.Equal(t, before, termios(t, line))
			assert.Equal(t, 2, strings.Count(caller.Text(), "You: "), "one Enter counts once")
			assert.Equal(t, 1, strings.Count(caller.Text(), "log off\n"), "text is echoed once")
			assert.NotRegexp(t, "\r\r|[^\r]\n|\x1b\\[6n", caller.Raw())
			assert.NotContains(t, caller.Raw(), "█")
			assert.NotRegexp(t, "Owl|Real Name|hunter2", string(model.Calls()[0].Body["messages"]))

			records := store.New(filepath.Join(dir, "state"), nil)
			defer records.Close()
			asked, err := records.Questions(t.Context(), time.Time{})
			require.NoError(t, err)
			require.Len(t, asked, 1)
			assert.Equal(t, "7 Owl", asked[0].Caller.ID+" "+asked[0].Caller.Handle)
			assert.Equal(t, 30, asked[0].Level)
		})
	}
}

func TestAnInheritedSocketIsLeftAsItWas(t *testing.T) {
	for _, mode := range []int{0, unix.SOCK_NONBLOCK} {
		pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC|mode, 0)
		require.NoError(t, err)
		near, far := os.NewFile(uintptr(pair[0]), "caller"), os.NewFile(uintptr(pair[1]), "board")
		defer near.Close()
		defer far.Close()
		door := program(t, "door", "--telnet", "--dropfile", door32(t, 2, 3))
		var stray strings.Builder
		door.ExtraFiles = []*os.File{far}
		door.Stdout = &stray
		door.Stderr = &stray
		require.NoError(t, door.Start())
		caller := calltest.New(t, near, near)
		caller.Ask("log\xff\xfd\x01 off", "Press G")
		caller.Ask("exit", "Goodbye")
		require.NoError(t, door.Wait())

		assert.Empty(t, stray.String())
		flags, err := unix.FcntlInt(uintptr(pair[1]), unix.F_GETFL, 0)
		require.NoError(t, err)
		assert.Equal(t, mode, flags&unix.O_NONBLOCK)
		_, err = far.WriteString("back at the board")
		require.NoError(t, err)
		caller.Expect("back at the board")
	}
}

func TestConnectBack(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	door := program(t, "door", "--lf", "--connect", fmt.Sprint(listener.Addr().(*net.TCPAddr).Port))
	require.NoError(t, door.Start())
	conn, err := listener.Accept()
	require.NoError(t, err)
	caller := calltest.New(t, conn, conn)
	caller.Ask("log off", "Press G")
	require.NoError(t, conn.Close())
	require.NoError(t, door.Wait())
	assert.NotContains(t, caller.Raw(), "\r")
}

// stalledModel reports each request as it starts and as its client leaves.
func stalledModel(t *testing.T) (url string, started, left chan struct{}) {
	t.Helper()
	started, left = make(chan struct{}, 9), make(chan struct{}, 9)
	return llmtest.New(t, func(w http.ResponseWriter, r *http.Request) {
		started <- struct{}{}
		llmtest.Stall()(w, r)
		left <- struct{}{}
	}).URL, started, left
}

func TestAHangUpEndsTheDoorAndItsModelRequest(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM} {
		url, started, left := stalledModel(t)
		door := program(
			t, "door", "--board", starterCopy(t), "--dropfile", door32(t, 0, 0), "--llm-url", url, "--patience",
			"1h",
		)
		board, line := terminalOf(t, door, false)
		before := termios(t, line)
		require.NoError(t, door.Start())
		calltest.New(t, board, board).Ask("log off", "thinking")
		<-started
		require.NoError(t, door.Process.Signal(signal))
		require.NoError(t, door.Wait())
		<-left
		assert.Equal(t, before, termios(t, line))
	}
}

func piped(t *testing.T, command *exec.Cmd) *calltest.Caller {
	t.Helper()
	in, err := command.StdinPipe()
	require.NoError(t, err)
	out, err := command.StdoutPipe()
	require.NoError(t, err)
	command.Stderr = command.Stdout
	require.NoError(t, command.Start())
	t.Cleanup(func() { _ = command.Wait() }) // the test's context has killed it
	return calltest.New(t, out, in)
}

func TestTheModelLimitHoldsAcrossDoorsAndOutlivesAKilledOne(t *testing.T) {
	dir := starterCopy(t)
	require.NoError(
		t,
		os.WriteFile(
			filepath.Join(dir, "board.yml"),
			[]byte("model: {concurrency: 1, queue_timeout: 200ms}\ncallers: {patience: 1h}"), 0o600,
		),
	)
	url, started, _ := stalledModel(t)
	first := program(t, "door", "--board", dir, "--llm-url", url)
	piped(t, first).Ask("log off", "thinking")
	<-started
	second := piped(t, program(t, "door", "--board", dir, "--llm-url", url))
	second.Ask("log off", "Press G")
	assert.Empty(t, started)

	require.NoError(t, first.Process.Kill())
	_, _ = first.Process.Wait()
	second.Ask("where is the wall?", "thinking")
	<-started
}

func TestComingBackDoesNotResetTheRateLimit(t *testing.T) {
	dir, drop := starterCopy(t), door32(t, 0, 0)
	for _, want := range []string{"Press G", "Not so fast"} {
		door := program(t, "door", "--board", dir, "--dropfile", drop, "--rate", "1")
		door.Stdin = strings.NewReader("log off\r")
		screen, err := door.Output()
		require.NoError(t, err)
		assert.Contains(t, strings.NewReplacer("\x1b[0;1;33m", "").Replace(string(screen)), want)
	}
}

func TestServeReloadsOnHangUp(t *testing.T) {
	dir := starterCopy(t)
	serve := program(t, "serve", "--board", dir, "--telnet", "0")
	log := piped(t, serve)
	log.Expect("telnet=")
	log.Expect("\n")
	_, address, _ := strings.Cut(strings.TrimSpace(log.Text()), "telnet=")
	conn, err := net.Dial("tcp", address)
	require.NoError(t, err)
	defer conn.Close()
	caller := calltest.New(t, conn, conn)
	for content, logged := range map[string]string{"- fact: Join #chat": "not reloaded", "": "no facts"} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "knowledge.yml"), []byte(content), 0o600))
		require.NoError(t, serve.Process.Signal(syscall.SIGHUP))
		log.Expect(logged)
		caller.Ask("log off", "Press G")
	}
	require.NoError(
		t, os.WriteFile(filepath.Join(dir, "knowledge.yml"), []byte("- {keys: [log off], fact: Press X.}"), 0o600),
	)
	require.NoError(t, serve.Process.Signal(syscall.SIGHUP))
	log.Expect("msg=reloaded")
	caller.Ask("log off", "Press X")
	require.NoError(t, serve.Process.Signal(syscall.SIGTERM))
	caller.Expect("closing now")
	assert.NoError(t, serve.Wait())
}
