package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/testkit/llmtest"
)

func TestDoctorSaysHowToMendEachPartAndShowsNoSecret(t *testing.T) {
	server := llmtest.New(t, func(w http.ResponseWriter, r *http.Request) {
		http.Error(w, `{"error": {"message": "refused `+r.Header.Get("Authorization")+`"}}`, http.StatusUnauthorized)
	})
	dir := t.TempDir()
	for name, content := range map[string]string{
		"knowledge.yml": "- fact: Press G.",
		"DOOR32.SYS":    "hunter2",
		"board.yml": "live:\n- {kind: releases, url: '" + strings.Replace(
			server.URL, "//", "//owl:hunter2@", 1,
		) + "/a.atom?token=hunter2'}\n" +
			"- {kind: events, url: '" + server.URL + "/b.ics', token_env: FEED_TOKEN}\n",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	doctor := program(t, "doctor", "--board", dir, "--dropfile", dir)
	doctor.Env = append(
		doctor.Env, "BBS_LLM_URL="+server.URL+"/v1?key=hunter2", "BBS_LLM_API_KEY=sk-hunter2-hunter2",
		"FEED_TOKEN=hunter2-hunter2",
	)
	out, err := doctor.CombinedOutput()
	require.Error(t, err)
	for _, part := range []string{"drop file", "model", "feed"} {
		assert.Regexp(t, "FAILED +"+part+" .*\n +To mend: ", string(out))
	}
	assert.Contains(t, string(out), "check BBS_LLM_API_KEY")
	assert.NotContains(t, string(out), "hunter2")
}

func TestDoctorTimesOnlyAnswersThatWentToTheModel(t *testing.T) {
	server := llmtest.New(t, func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(20 * time.Millisecond)
		llmtest.Say("Press G.")(w, r)
	})
	dir := t.TempDir()
	for name, content := range map[string]string{
		"knowledge.yml": "- {keys: [leave], fact: Press G to leave.}\n" +
			"- {keys: [upload], fact: Press U. Then type its name.}",
		"board.yml": "{callers: {patience: 10ms}, model: {url: '" + server.URL + "'}}",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	out, err := program(t, "doctor", "--board", dir).CombinedOutput()
	require.NoError(t, err, string(out))
	assert.Contains(t, string(out), "callers get the plain fact after 10ms")
}
