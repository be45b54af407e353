package main

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

func TestANoteIsOnDiskOnceItIsConfirmed(t *testing.T) {
	dir := starterCopy(t)
	call := program(t, "door", "--board", dir)
	piped(t, call).Ask("note: kumquat", "I have left that")
	require.NoError(t, call.Process.Kill())
	listed, err := program(t, "gaps", "--board", dir).Output()
	require.NoError(t, err)
	assert.Contains(t, string(listed), "kumquat")
}

func TestANoteIsNotConfirmedOnAFullDisk(t *testing.T) {
	call := program(t, "door", "--board", starterCopy(t))
	caller := piped(t, call)
	caller.Ask("log off", "Press G")
	require.NoError(t, unix.Prlimit(call.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{}, nil))
	caller.Ask("note: kumquat", "could not be kept")
}

func TestAHangUpSignalDuringStartUpIsAReload(t *testing.T) {
	dir := starterCopy(t)
	slow := filepath.Join(dir, "persona.yml")
	require.NoError(t, errors.Join(os.Remove(slow), unix.Mkfifo(slow, 0o600)))
	serve := program(t, "serve", "--board", dir, "--http", "0")
	log := piped(t, serve)
	pipe, err := os.OpenFile(slow, os.O_WRONLY, 0) // this waits until the server is reading its files
	require.NoError(t, err)
	require.NoError(t, serve.Process.Signal(syscall.SIGHUP))
	require.NoError(t, errors.Join(os.Remove(slow), pipe.Close()))
	log.Expect("listening")
	log.Expect("msg=reloaded")
}
