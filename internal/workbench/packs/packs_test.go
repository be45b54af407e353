package packs

import (
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/data"
	"bbs.example/master/facts"
	"bbs.example/master/internal/workbench/menus"
	"bbs.example/master/knowledge"
)

func TestEveryPackReadsAndNamesOnlyKnownSubjects(t *testing.T) {
	for _, name := range []string{"general.yml", subjectsFile} {
		_, err := knowledge.Load(data.Packs(), time.UTC, name)
		require.NoError(t, err)
	}
	for _, name := range software() {
		stock := stockOf(name)
		require.NotEmpty(t, stock.Version, name)
		for _, id := range slices.AppendSeq(stock.Lacks, maps.Keys(stock.Facts)) {
			isSubject := func(subject facts.Fact) bool { return subject.ID == id }
			assert.True(t, slices.ContainsFunc(builtIn(subjectsFile), isSubject), "%s: %s", name, id)
		}
	}
}

func TestAnUncheckedKeyIsToldAsTheStockOne(t *testing.T) {
	for _, name := range software() {
		for _, entry := range boardPack(Board{Software: name}).Entries {
			assert.NotContains(t, entry.Text, "{", entry.ID)
			if !entry.Unknown && entry.ID != "pack:software" {
				assert.Contains(t, entry.Text, "stock", "%s: %s", name, entry.ID)
			}
		}
	}
}

func TestNoPackAnswersWhatIsTheSysopsToDecide(t *testing.T) {
	for _, name := range software() {
		for _, subject := range builtIn(subjectsFile) {
			if subject.Group == "About this board" {
				assert.NotContains(t, stockOf(name).Facts, subject.ID, name)
			}
		}
	}
}

const movedMenus = `{"menu": {"items": [
	{"item_key": "G", "actions": [{"cmd": "Goodbye"}]},
	{"item_key": "L", "actions": [{"cmd": "LastCallers"}]},
	{"item_key": "U", "acs": "user.sl >= 100", "actions": [{"cmd": "ListUsers"}]}]}}`

func packed(t *testing.T, dir string) (all []facts.Fact, byID map[string]facts.Fact) {
	t.Helper()
	all, err := knowledge.Load(os.DirFS(dir), time.UTC, "packs")
	require.NoError(t, err)
	byID = map[string]facts.Fact{}
	for _, fact := range all {
		byID[strings.TrimPrefix(fact.ID, idPrefix)] = fact
	}
	return all, byID
}

func TestPacksAreHeldAgainstRealMenusAndThenFollowThem(t *testing.T) {
	tree, err := menus.Read(fstest.MapFS{"main.mnu.json": {Data: []byte(movedMenus)}}, ".")
	require.NoError(t, err)
	dir := t.TempDir()
	require.NoError(t, Write(t.Context(), io.Discard, dir, Board{Software: menus.WWIV}))
	all, _ := packed(t, dir)
	found := fmt.Sprint(Check(all, tree))
	assert.Contains(t, found, `for "Logging off", your menus have: press G on the main menu`)
	assert.Contains(t, found, `no way to "The user list"`)
	assert.NotContains(t, found, "Last callers")

	require.NoError(t, Write(t.Context(), io.Discard, dir, Board{Software: menus.WWIV, Menus: tree, Sysop: "Ann"}))
	all, byID := packed(t, dir)
	assert.Empty(t, Check(all, tree))
	assert.True(t, strings.HasPrefix(byID["log-off"].Text, "To log off, press G on the main menu"))
	assert.NotContains(t, byID["log-off"].Text, "/O")
	assert.Equal(t, "To see the last callers, press L on the main menu.", byID["last-callers"].Text)
	assert.True(t, byID["user-list"].Unknown)
	assert.Equal(t, "The sysop of this board is Ann.", byID["sysop-name"].Text)
}

func TestADeletedPackStaysDeleted(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, Write(t.Context(), io.Discard, dir, Board{}))
	require.NoError(t, os.Remove(filepath.Join(dir, "packs", "general.yml")))
	require.NoError(t, Write(t.Context(), io.Discard, dir, Board{Software: menus.Enigma}))
	assert.NoFileExists(t, filepath.Join(dir, "packs", "general.yml"))
	_, byID := packed(t, dir)
	assert.Contains(t, byID["log-off"].Text, "type G")
}
