package local

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func write(t *testing.T, dir string, contents map[string]string) {
	t.Helper()
	for name, content := range contents {
		path := filepath.Join(dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		if content == "" {
			require.NoError(t, os.Remove(path))
		}
	}
}

// call opens the board as a door does, and tells all that it knows.
func call(t *testing.T, dir string) (known string, slip error) {
	t.Helper()
	board, err := Place{Dir: dir}.Open(Use{LastGood: true})
	if err != nil {
		return "closed", err
	}
	defer board.Close()
	known = board.Settings().Name
	for _, fact := range board.Facts() {
		known += " " + fact.Text
	}
	return known, board.Slip
}

func TestASlipInOneFileCostsOnlyThatFilesChanges(t *testing.T) {
	const slip = "- fact: Join #chat"
	for want, edits := range map[string]map[string]string{
		"Owl A1 B2":    {"knowledge.yml": slip, "knowledge/b.yml": "- fact: B2"},
		"Owl A2 B1":    {"board.yml": "nmae: Lark", "knowledge.yml": "- fact: A2"},
		"Lark A1 B1":   {"board.yml": "name: Lark", "knowledge/new.yml": slip},
		"Owl A1 B1 C1": {"knowledge/b.yml": "- {id: a, fact: B2}", "knowledge/c.yml": "- fact: C1"},
		"Lark A1 B1 C2": {
			"board.yml": "name: Lark", "knowledge/a.yml": "- {id: a, fact: A2}",
			"knowledge/c.yml": "- fact: C2",
		},
		"Owl A1 B1": {"knowledge.yml": "", "knowledge/b.yml": ""},
	} {
		dir := t.TempDir()
		write(t, dir, map[string]string{
			"board.yml": "name: Owl", "knowledge.yml": "- {id: a, fact: A1}", "knowledge/b.yml": "- fact: B1",
		})
		_, err := call(t, dir)
		require.NoError(t, err)
		write(t, dir, edits)
		for range 2 {
			known, slip := call(t, dir)
			assert.Equal(t, want, known)
			assert.Error(t, slip, want)
		}
	}
}

func TestWithNoCopyOnlyKnowledgeCanBeLeftOut(t *testing.T) {
	for broken, want := range map[string]string{
		"knowledge/b.yml": " A1", "board.yml": "closed", "knowledge.yml": "closed",
	} {
		dir := t.TempDir()
		write(t, dir, map[string]string{"knowledge.yml": "- fact: A1"})
		write(t, dir, map[string]string{broken: "- ["})
		known, slip := call(t, dir)
		assert.Equal(t, want, known)
		assert.ErrorContains(t, slip, broken)
	}
}

func TestASeatedCharacterHasALastGoodCopyToo(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, map[string]string{
		"board.yml": "character: ra", "knowledge.yml": "- fact: A1", "characters/ra.yml": "name: Ra",
	})
	_, err := call(t, dir)
	require.NoError(t, err)
	write(t, dir, map[string]string{"characters/ra.yml": "deflect: 5"})
	known, _ := call(t, dir)
	assert.Equal(t, " A1", known)
}

func TestASlipKeepsNoFactOnShowThatTheSameSaveHides(t *testing.T) {
	const open = "- fact: Press G.\n- keys: [lounge]\n  fact: The code is 1234.\n"
	for _, saved := range []string{
		open + "  level: 90\n- fact: 'The bar isn't open.'\n",
		open + " level: 90\n", open + "\tlevel: 90\n", open + "  level:90\n", " " + open + "  level: 90\n",
		open + "  level: 90\n- fact: The caf\xe9 is open.\n",
		open + "  until: 2001-01-01\n- fcat: x\n",
		"- fact: Press G.\n- keys: [lounge]\n  fact: 'The code isn't 1234.'\n  level: 90\n",
		"- fact: Press G.\r\n- level: 90\r\n  fact: The code is 1234.\r\n  keys: [lounge\r\n",
	} {
		dir := t.TempDir()
		write(t, dir, map[string]string{"knowledge.yml": open})
		_, err := call(t, dir)
		require.NoError(t, err)
		write(t, dir, map[string]string{"knowledge.yml": saved})
		board, err := Place{Dir: dir}.Open(Use{LastGood: true})
		require.NoError(t, err)
		assert.Error(t, board.Slip)
		topics := board.Topics(50)
		require.Len(t, topics, 1, saved)
		assert.Equal(t, "Press G.", topics[0].Title)
		require.NoError(t, board.Close())
	}
}

func TestASlipHidesNoFactThatWasNotTouched(t *testing.T) {
	const twins = "- {keys: [lounge], fact: Open.}\n- {keys: [lounge], fact: Staff., level: 90}\n"
	for _, saved := range []string{
		twins + "- {fact: 'isn't', level: 5}", strings.Replace(twins, "Staff.", "'isn't'", 1), "[[[",
	} {
		dir := t.TempDir()
		write(t, dir, map[string]string{"knowledge.yml": twins})
		_, err := call(t, dir)
		require.NoError(t, err)
		write(t, dir, map[string]string{"knowledge.yml": saved})
		known, slip := call(t, dir)
		assert.Error(t, slip)
		assert.Equal(t, " Open. Staff.", known, saved)
	}
}
