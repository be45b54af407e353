//go:build unix

package setup

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/files"
)

func TestALauncherPassesAnyPathWhole(t *testing.T) {
	dir := filepath.Join(t.TempDir(), `Owl's $HOME "board"`)
	require.NoError(t, os.Mkdir(dir, 0o700))
	program := filepath.Join(dir, "master")
	require.NoError(t, files.Save(program, []byte("#!/bin/sh\nprintf '%s\\n' \"$@\"\n"), 0o700))
	launcher, err := writeLauncher(dir, "wwiv", launcherScript("linux", program, dir, doorSetUps["wwiv"].flags))
	require.NoError(t, err)
	out, err := exec.CommandContext(t.Context(), launcher, "/node 1/chain.txt", "7").Output()
	require.NoError(t, err)
	assert.Equal(t, "door\n--board\n"+dir+"\n--dropfile\n/node 1/chain.txt\n--socket\n7\n--telnet\n", string(out))
}

func TestAWindowsLauncher(t *testing.T) {
	assert.Equal(t,
		`@"C:\a b\master.exe" door --board "C:\100%%" --dropfile "%~1" --socket "%~2" --telnet`+"\r\n",
		launcherScript("windows", `C:\a b\master.exe`, `C:\100%`, doorSetUps["wwiv"].flags))
}

func TestNoCommandIsLongerThanItsBoardKeeps(t *testing.T) {
	command := regexp.MustCompile(`(?:Command Line|Filename) +(.*)`)
	for _, software := range []string{"synchronet", "wwiv"} {
		for _, folder := range []string{"b", strings.Repeat("long", 20), "a b"} {
			dir := filepath.Join(t.TempDir(), folder)
			require.NoError(t, os.Mkdir(dir, 0o700))
			var out strings.Builder
			require.NoError(t, printSetUp(&out, dir, software))
			told := command.FindStringSubmatch(out.String())[1]
			assert.LessOrEqual(t, len(told), doorSetUps[software].longest)
			assert.Len(t, strings.Fields(told), 1+len(strings.Fields(doorSetUps[software].arguments)))
		}
	}
}
