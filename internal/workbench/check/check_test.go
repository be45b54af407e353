package check

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/local"
)

func run(t *testing.T, contents map[string]string, menuTree string) (found []string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range contents {
		require.NoError(
			t, errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(content), 0o600)),
		)
	}
	result, err := Run(t.Context(), local.Place{Dir: "."}, menuTree)
	require.NoError(t, err)
	for _, finding := range result.Findings {
		found = append(found, finding.String())
	}
	assert.NoDirExists(t, "state")
	return found
}

func TestEachSlipIsFoundAtItsLine(t *testing.T) {
	const mail = "- {keys: [mail], fact: Press M.}\n"
	for _, c := range []struct{ file, content, want string }{
		{"knowledge.yml", mail + "- {keys: [post], fact: Press M.}", "knowledge.yml:2: error: a duplicate"},
		{"knowledge.yml", mail + "- {keys: [fair], fact: Come., until: 2001-01-01}", "knowledge.yml:2: warning: " +
			"this fact has expired"},
		{"knowledge.yml", mail + "- {id: mail, keys: [vault], fact: Press V., " +
			"level: 9}", `:2: warning: a fact of a lower level`},
		{"knowledge.yml", mail + "- {keys: [cost], unknown: It is free.}", ":2: warning: this reads like an answer"},
		{"knowledge.yml", mail + "- {title: Rules, fact: No spam., continues: true}", ":2: warning: callers get"},
		{"persona.yml", "deflect:\n- {match: mail, reply: No.}", "persona.yml:2: error: this rule swallows"},
		{"persona.yml", "name: P\nnmae: Q", `persona.yml:2: warning: "nmae" is ignored`},
		{"characters/ra.yml", "sytem: x", `characters/ra.yml:1: warning: "sytem" is ignored`},
		{"board.yml", "live: [{kind: catalog, file: gone.csv}]", "board.yml: error: catalog gone.csv"},
		{"knowledge/old/a.yml", mail, "knowledge/old: warning: folders within"},
	} {
		contents := map[string]string{"knowledge.yml": mail}
		contents[c.file] = c.content
		found := run(t, contents, "")
		require.Len(t, found, 1, c.want)
		assert.Contains(t, found[0], c.want)
	}
}

func TestDirectionsAreHeldAgainstTheMenus(t *testing.T) {
	found := run(t, map[string]string{
		"menus/main.mnu.json": `{"menu": {"items": [{"item_key": "M", "item_text": "Mail"}]}}`,
		"knowledge.yml": "- {keys: [mail], fact: Press M on the main menu.}\n" +
			"- {keys: [chat], fact: Main > Chat has it.}",
	}, "menus")
	assert.Equal(t, []string{`knowledge.yml:2: error: "Main > Chat" is not in the menu tree`}, found)
}

func TestAFactMayHoldItsQuestion(t *testing.T) {
	assert.Empty(t, run(t, map[string]string{"knowledge.yml": "- fact: Can I use a handle? Yes, in local areas."}, ""))
}
