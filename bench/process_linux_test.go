package bench

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/cases"
)

// build compiles the command, and returns a way to run it with no model set.
func build(b *testing.B) func(args ...string) *exec.Cmd {
	b.Helper()
	dir := b.TempDir()
	path := filepath.Join(dir, "master")
	out, err := exec.CommandContext(b.Context(), "go", "build", "-o", path, "../cmd/master").CombinedOutput()
	require.NoError(b, err, string(out))
	return func(args ...string) *exec.Cmd {
		command := exec.CommandContext(b.Context(), path, args...)
		command.Env = []string{"HOME=" + dir}
		return command
	}
}

// peakMB is the most memory that a running process has held. The figure from wait4 would include this process's own.
func peakMB(process *os.Process) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Pid)) // the figure is 0 once it has ended
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	_, _ = fmt.Sscan(rest, &kilobytes)
	return kilobytes / 1024
}

// converse starts a command with pipes to it.
func converse(b *testing.B, command *exec.Cmd) (io.WriteCloser, *bufio.Reader) {
	b.Helper()
	in, err := command.StdinPipe()
	require.NoError(b, err)
	out, err := command.StdoutPipe()
	require.NoError(b, err)
	require.NoError(b, command.Start())
	return in, bufio.NewReader(out)
}

// askOnce times whole processes that answer one question.
func askOnce(b *testing.B, command func() *exec.Cmd) {
	b.Helper()
	peak := 0.0
	for b.Loop() {
		ask := command()
		in, out := converse(b, ask)
		fmt.Fprintln(in, "how do I chnage my password?")
		_, err := out.ReadString('\n')
		require.NoError(b, err)
		peak = max(peak, peakMB(ask.Process))
		require.NoError(b, in.Close())
		require.NoError(b, ask.Wait())
	}
	b.ReportMetric(peak, "peak-MB")
}

func BenchmarkAskProcess(b *testing.B) {
	master := build(b)
	for _, size := range sizes {
		b.Run(fmt.Sprint(size, " facts"), func(b *testing.B) {
			knowledge := largeBoard(b, size)
			askOnce(b, func() *exec.Cmd { return master("ask", "--knowledge", knowledge) })
		})
	}
}

func BenchmarkAskProcessWithMeaning(b *testing.B) {
	master, knowledge := build(b), largeBoard(b, 48)
	ask := func() *exec.Cmd {
		return master("ask", "--no-record", "--board", filepath.Dir(knowledge), "--meaning", cases.MeaningDir(b))
	}
	start := time.Now()
	require.NoError(b, ask().Run())
	first := time.Since(start)
	askOnce(b, ask)
	b.ReportMetric(first.Seconds(), "s-first-start")
}
