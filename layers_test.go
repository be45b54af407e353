package master_test

import (
	"cmp"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "bbs.example/master"

// rows orders the packages. None imports from a later row. A folder stands for all in it that is not named itself.
var rows = []string{
	"/facts /data /internal/text /internal/files /internal/line /internal/engine/network /internal/engine/calendar " +
		"/internal/engine/smalltalk",
	"/knowledge /retrieve /validate /llm /live /meaning /internal/testkit",
	"/persona /settings /internal/files/state /internal/engine/wording /internal/engine/followup",
	"/ /npc",
	"/character /internal/scene",
	"/door /store",
	"/internal/local",
	"/internal/server /internal/workbench /internal/scene/stage",
	"/cmd /examples /bench",
}

// rowOf is -1 for a package that no row has.
func rowOf(name string) int {
	name = cmp.Or(strings.TrimPrefix(name, module), "/")
	for {
		row := slices.IndexFunc(rows, func(row string) bool { return slices.Contains(strings.Fields(row), name) })
		name = path.Dir(name)
		if row >= 0 || name == "/" {
			return row
		}
	}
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
	for line := range strings.Lines(goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")) {
		names := strings.Fields(line)
		require.GreaterOrEqual(t, rowOf(names[0]), 0, "%s is in no row", names[0])
		for _, imported := range names[1:] {
			if strings.HasPrefix(imported, module) {
				assert.LessOrEqual(t, rowOf(imported), rowOf(names[0]), "%s imports %s", names[0], imported)
			}
		}
	}
}

func TestTheLibraryLinksNoCgoStoreOrServer(t *testing.T) {
	for line := range strings.Lines(goList(t, "-deps", "-f", `{{if not .Standard}}{{.ImportPath}} {{len `+
		`.CgoFiles}}{{end}}`, ".", "./npc", "./character", "./door")) {
		assert.Regexp(t, ` 0\n$`, line)
		assert.NotRegexp(t, `sqlite|redis|/ssh\b`, line)
	}
}

func TestTheExamplesUseOnlyWhatOtherModulesCan(t *testing.T) {
	assert.NotContains(t, goList(t, "-f", "{{.Imports}} {{.TestImports}}", "./examples/..."), "/internal/")
}
