package master_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "bbs.example/master"

// rows orders the packages. None imports from a later row.
var rows = []string{
	"/facts /data /internal/words /internal/text /internal/yamlfile /internal/rubyre /internal/files /internal/network /internal/detach " +
		"/internal/calltest /internal/limit /internal/terminal /internal/telnet /internal/art /internal/dropfile /internal/link",
	"/knowledge /retrieve /validate /llm /live /meaning /internal/cases /internal/llmtest",
	"/persona /internal/settings /internal/wording",
	"/ /npc /internal/scene",
	"/character /internal/redisbus",
	"/internal/eval /internal/check /internal/draft /internal/menus /internal/teach /internal/records /internal/enrich /internal/door /internal/state /internal/store /internal/desk /internal/server",
	"/cmd/master /examples/telnet /examples/mud /bench",
}

func goList(t *testing.T, args ...string) string {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...)
	list.Stderr = os.Stderr
	out, err := list.Output()
	require.NoError(t, err)
	return string(out)
}

func TestNoPackageImportsFromALaterRow(t *testing.T) {
	rowOf := map[string]int{}
	for row, packages := range rows {
		for name := range strings.FieldsSeq(packages) {
			rowOf[strings.TrimSuffix(module+name, "/")] = row
		}
	}
	for line := range strings.Lines(goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")) {
		names := strings.Fields(line)
		require.Contains(t, rowOf, names[0])
		for _, imported := range names[1:] {
			assert.LessOrEqual(t, rowOf[imported], rowOf[names[0]], "%s imports %s", names[0], imported)
		}
	}
}

func TestTheLibraryLinksNoCgoStoreOrServer(t *testing.T) {
	for line := range strings.Lines(goList(t, "-deps", "-f", `{{if not .Standard}}{{.ImportPath}} {{len .CgoFiles}}{{end}}`, ".", "./npc", "./character")) {
		assert.Regexp(t, ` 0\n$`, line)
		assert.NotRegexp(t, `sqlite|redis|/ssh\b`, line)
	}
}
