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

	"github.com/stretchr/testify/require"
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
