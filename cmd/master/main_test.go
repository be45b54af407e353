package main

import (
	"bufio"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/testkit/llmtest"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"master": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("HOME", env.WorkDir)
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			env.Setenv("MODEL", llmtest.New(t, llmtest.Say("Just press G, caller.")).URL)
			facts, err := filepath.Abs("testdata/five-facts.yml")
			env.Setenv("FIVE_FACTS", facts)
			return err
		},
	})
}

// program is the command under test, with no model, key or downloaded file from the tester's own set-up.
func program(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	command := exec.CommandContext(t.Context(), "master", args...)
	command.Env = []string{"HOME=" + t.TempDir(), "GORACE=atexit_sleep_ms=0"}
	return command
}

func TestEachLineIsAnsweredAtOnceWhateverItHolds(t *testing.T) {
	ask := program(t, "ask", "--json")
	in, err := ask.StdinPipe()
	require.NoError(t, err)
	out, err := ask.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, ask.Start())
	answers := bufio.NewReader(out)
	for _, question := range []string{"", "\x00\xff\x1b[2J\r\x85", strings.Repeat("xyzzy ", 1<<18)} {
		_, err := io.WriteString(in, question+"\n")
		require.NoError(t, err)
		answer, err := answers.ReadString('\n')
		require.NoError(t, err)
		assert.Contains(t, answer, `"kind":"unknown"`)
		assert.NotContains(t, answer, `\u00`)
		assert.Less(t, len(answer), 800)
	}
	require.NoError(t, in.Close())
	assert.NoError(t, ask.Wait())
}

func TestAKeyGoesOnlyToItsOwnServer(t *testing.T) {
	const elsewhere = "http://127.0.0.1:1"
	for environment, want := range map[string]string{
		"BBS_LLM_URL=@ BBS_LLM_API_KEY=own SERMO_LLM_API_KEY=other":            "Bearer own",
		"SERMO_LLM_URL=@ SERMO_LLM_API_KEY=other":                              "Bearer other",
		"BBS_LLM_URL=@ SERMO_LLM_API_KEY=other":                                "",
		"BBS_LLM_URL=@ SERMO_LLM_API_KEY=other SERMO_LLM_URL=" + elsewhere:     "",
		"BBS_LLM_URL=@ SERMO_LLM_API_KEY=other SERMO_LLM_URL=@ BBS_LLM_MODEL=": "Bearer other",
	} {
		server := llmtest.New(t, llmtest.Say("Press G."))
		ask := program(t, "ask", "log off")
		ask.Env = append(ask.Env, strings.Fields(strings.ReplaceAll(environment, "@", server.URL))...)
		require.NoError(t, ask.Run())
		require.Len(t, server.Calls(), 1)
		assert.Equal(t, want, server.Calls()[0].Header.Get("Authorization"), environment)
	}
}
