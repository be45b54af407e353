package main

import (
	"fmt"
	"hash/crc32"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/scene"
	"bbs.example/master/internal/testkit/calltest"
	"bbs.example/master/internal/testkit/llmtest"
)

// theatre is a folder, a Redis server and a model whose lines are all new.
type theatre struct {
	dir, redis, project string
	redisServer         *exec.Cmd
	model               *llmtest.Server
	lines               atomic.Int64
	pause               time.Duration
	dead, stalls        atomic.Bool
}

func newTheatre(tb testing.TB, pause time.Duration) *theatre {
	tb.Helper()
	if _, err := exec.LookPath("redis-server"); err != nil {
		tb.Skip("redis-server is not installed")
	}
	th := &theatre{dir: tb.TempDir(), pause: pause}
	th.project, _ = filepath.Abs("../../examples/lighthouse")
	spare, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(tb, err)
	_, port, _ := net.SplitHostPort(spare.Addr().String())
	require.NoError(tb, spare.Close())
	th.redis, th.redisServer = "redis://:s3cret@"+spare.Addr().
		String(),
		exec.CommandContext(
			tb.Context(), "redis-server", "--bind", "127.0.0.1", "--port", port, "--requirepass", "s3cret",
			"--save", "",
		)
	require.NoError(tb, th.redisServer.Start())
	tb.Cleanup(func() { _ = th.redisServer.Wait() })
	require.Eventually(tb, func() bool {
		conn, err := net.Dial("tcp", spare.Addr().String())
		return err == nil && conn.Close() == nil
	}, time.Minute, 10*time.Millisecond)
	th.model = llmtest.New(tb, func(w http.ResponseWriter, r *http.Request) {
		switch {
		case th.dead.Load():
			http.Error(w, "gone", http.StatusNotFound)
		case r.Method != http.MethodPost:
		case th.stalls.Swap(false):
			llmtest.Stall()(w, r)
		default:
			time.Sleep(th.pause)
			n := th.lines.Add(1)
			llmtest.Say(fmt.Sprintf("(nods) Line %d, mark %x.", n, crc32.ChecksumIEEE([]byte(r.RemoteAddr))))(w, r)
		}
	})
	return th
}

type show struct {
	*exec.Cmd
	*calltest.Caller
}

func (th *theatre) start(tb testing.TB, args ...string) show {
	tb.Helper()
	command := exec.CommandContext(
		tb.Context(),
		"master",
		append(args, "-s", th.project+"/scenes/scene_01_dark_lamp.yml")...)
	command.Dir, command.Env = th.dir, []string{
		"GORACE=atexit_sleep_ms=0",
		"MAX_LINES=50",
		"BBS_LLM_URL=" + th.model.URL,
	}
	in, out, err := os.Pipe()
	require.NoError(tb, err)
	defer out.Close()
	command.Stdout, command.Stderr = out, out
	require.NoError(tb, command.Start())
	return show{command, calltest.New(tb, in, nil)}
}

func (th *theatre) read(t *testing.T, pattern string) string {
	t.Helper()
	names, _ := filepath.Glob(filepath.Join(th.dir, pattern))
	require.NotEmpty(t, names)
	content, err := os.ReadFile(names[0])
	require.NoError(t, err)
	return string(content)
}

// actors lists the processes that play in this theatre's folder.
func (th *theatre) actors() (pids []int) {
	all, _ := filepath.Glob("/proc/[0-9]*")
	for _, process := range all {
		arguments, _ := os.ReadFile(process + "/cmdline")
		dir, _ := os.Readlink(process + "/cwd")
		if dir == th.dir && strings.Contains(string(arguments), "\x00actor\x00") {
			pid, _ := strconv.Atoi(filepath.Base(process))
			pids = append(pids, pid)
		}
	}
	return pids
}

func speakers(transcript string) []string {
	return regexp.MustCompile(`(?m)^\w+: Line`).FindAllString(transcript, -1)
}

func (th *theatre) buses() [][]string { return [][]string{{"scene"}, {"scene", "--redis", th.redis}} }

func TestASceneIsTheSameOnBothBuses(t *testing.T) {
	t.Parallel()
	th := newTheatre(t, 0)
	var orders [][]string
	for _, bus := range th.buses() {
		th.lines.Store(0)
		require.NoError(
			t,
			th.start(t, append(bus, "--seed", "7", "-o", "take.txt", "--fountain", "take.fountain", "--debug")...).
				Wait(),
		)
		transcript := th.read(t, "take.txt")
		assert.Regexp(
			t,
			`(?s)^SCENE 1: The Dark Lamp\nLocation: .*\[BEAT The toast\]\n\[\w+ nods\]\n.*\[BEAT The `+
				`stairs\].*Total lines: 50\n.*  Hedda: `,
			transcript,
		)
		assert.EqualValues(t, 50, th.lines.Load())
		assert.Contains(t, th.read(t, "take.fountain"), "\n@MORAG\nLine")
		assert.Empty(t, th.actors())
		orders = append(orders, speakers(transcript))
	}
	assert.Len(t, orders[0], 50)
	assert.Equal(t, orders[0], orders[1])
	calls := th.model.Calls()
	closing := string(calls[len(calls)-1].Body["messages"])
	assert.Equal(t, 10, strings.Count(closing, ": Line "))
	assert.Contains(t, closing, "last line. Bring")
	assert.Contains(t, th.read(t, "logs/pim_*"), "Your objective: Hide the fuse")
	assert.NotContains(t, th.read(t, "logs/morag_*"), "Hide the fuse")
}

func TestAProjectIsPlayedOverRedisToMaxLines(t *testing.T) {
	t.Parallel()
	th := newTheatre(t, 0)
	command := exec.CommandContext(t.Context(), "master", "scene", "-s", th.project, "--redis", th.redis)
	command.Dir = th.dir
	command.Env = []string{"GORACE=atexit_sleep_ms=0", "BBS_LLM_URL=" + th.model.URL, "MAX_LINES=4"}
	shown, err := command.CombinedOutput()
	require.NoError(t, err, "%s", shown)
	assert.Len(t, speakers(th.read(t, "script_the_last_keeper.txt")), 12)
	calls := th.model.Calls()
	assert.Contains(t, string(calls[len(calls)-1].Body["messages"]), "An earlier scene: The Dark Lamp")
}

func TestTwoScenesDoNotHearEachOtherOrShareATranscript(t *testing.T) {
	t.Parallel()
	th := newTheatre(t, 20*time.Millisecond)
	one, two := th.start(t, th.buses()[1]...), th.start(t, th.buses()[1]...)
	require.NoError(t, one.Wait())
	require.NoError(t, two.Wait())
	names, _ := filepath.Glob(th.dir + "/transcript_scene_1_*.txt")
	require.Len(t, names, 2)
	other := th.read(t, filepath.Base(names[1]))
	for _, line := range regexp.MustCompile(`Line \d+,`).FindAllString(th.read(t, filepath.Base(names[0])), -1) {
		assert.NotContains(t, other, line)
	}
	assert.EqualValues(t, 100, th.lines.Load())
}

func TestAFaultKeepsTheTranscriptAndLeavesNoProcess(t *testing.T) {
	t.Parallel()
	interrupt := func(_ *theatre, s show) error { return s.Process.Signal(os.Interrupt) }
	killModel := func(th *theatre, _ show) error { th.dead.Store(true); return nil }
	for i, fault := range []struct {
		bus   int
		says  string
		cause func(*theatre, show) error
	}{
		{0, "interrupted", interrupt}, {1, "interrupted", interrupt}, {0, "failed 3 times", killModel},
		{1, "failed 3 times", killModel},
		{1, "Redis is lost", func(th *theatre, _ show) error { return th.redisServer.Process.Kill() }},
		{1, "Total lines: 50", func(th *theatre, _ show) error {
			return syscall.Kill(th.actors()[0], syscall.SIGKILL)
		}},
		{0, "Total lines: 50", func(_ *theatre, s show) error {
			time.AfterFunc(scene.Silence+time.Second, func() { _ = s.Process.Signal(syscall.SIGCONT) })
			return s.Process.Signal(syscall.SIGSTOP)
		}},
		{1, "", func(_ *theatre, s show) error { return s.Process.Kill() }},
	} {
		t.Run("when "+fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			th := newTheatre(t, 50*time.Millisecond)
			s := th.start(t, th.buses()[fault.bus]...)
			s.Expect("Line 3,")
			require.NoError(t, fault.cause(th, s))
			s.Expect(fault.says)
			assert.Equal(t, strings.HasPrefix(fault.says, "Total"), s.Wait() == nil)
			assert.Contains(t, th.read(t, "transcript_*"), "Line 2,")
			assert.Eventually(t, func() bool { return len(th.actors()) == 0 }, 20*time.Second, 50*time.Millisecond)
		})
	}
}

func TestASceneOutlastsOneTimeout(t *testing.T) {
	t.Parallel()
	th := newTheatre(t, 0)
	th.stalls.Store(true)
	require.NoError(t, os.WriteFile(th.dir+"/board.yml", []byte("model: {read_timeout: 1s}"), 0o600))
	require.NoError(t, th.start(t, "scene", "--board", ".", "-l", "3").Wait())
	assert.Len(t, speakers(th.read(t, "transcript_*")), 3)
}

func TestActorsStartedByHand(t *testing.T) {
	t.Parallel()
	th := newTheatre(t, 0)
	actor := func(name string) show {
		return th.start(t, "actor", "--redis", th.redis, "-l", "6", "-c", th.project+"/characters/"+name+".yml")
	}
	for _, s := range []show{actor("pim"), actor("oskar")} {
		s.Expect("Line 6,")
		require.NoError(t, s.Wait())
	}
	assert.EqualValues(t, 6, th.lines.Load())

	shows := []show{th.start(t, "scene", "--redis", th.redis, "--wait", "-l", "12")}
	shows[0].Expect("Waiting for Morag")
	for _, name := range []string{"morag", "idris", "pim", "wren", "oskar", "hedda"} {
		shows = append(shows, actor(name))
	}
	for _, s := range shows {
		require.NoError(t, s.Wait())
	}
	assert.Len(t, speakers(th.read(t, "transcript_*")), 12)
}

func BenchmarkScene(b *testing.B) {
	th := newTheatre(b, 0)
	for i, name := range []string{"process", "redis"} {
		b.Run(name, func(b *testing.B) {
			th.lines.Store(0)
			for b.Loop() {
				require.NoError(b, th.start(b, th.buses()[i]...).Wait())
			}
			b.ReportMetric(float64(th.lines.Load())/float64(50*b.N), "calls/line")
		})
	}
}
