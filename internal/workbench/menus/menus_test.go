package menus

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// items lists each item as its keys, its level and its label.
func items(t *testing.T, contents map[string]string) (*Tree, []string) {
	t.Helper()
	folder := fstest.MapFS{}
	for name, content := range contents {
		folder[name] = &fstest.MapFile{Data: []byte(content)}
	}
	tree, err := Read(folder, ".")
	require.NoError(t, err)
	var all []string
	for _, item := range tree.Items {
		keys := ""
		for _, step := range item.Steps {
			keys += step.Key + " "
		}
		all = append(all, fmt.Sprint(keys, item.Level, " ", item.Steps[len(item.Steps)-1].Label))
	}
	return tree, all
}

func TestEnigma(t *testing.T) {
	tree, got := items(t, map[string]string{"main.hjson": `{
		common: {leave: {value: {command: "G"}, action: "@systemMethod:logoff"}}
		menus: {
			mainMenu: {submit: [
				{value: {command: "F"}, action: "@menu:files"}
				{value: {command: "S"}, action: "@menu:secret"}
				"@reference:common.leave"
			]}
			files: {desc: "Files", acs: "GM[users]", submit: [
				{value: {command: "U"}, action: "@menu:upload"}
				{value: {command: "Q"}, action: "@menu:mainMenu"}
			]}
			upload: {desc: "Upload"}
			secret: {desc: "Secret", config: {acs: "ID7"}}
		}
	}`})
	assert.Equal(t, []string{"F 30 Files", "S 255 Secret", "G 0 Log off", "F U 30 Upload"}, got)
	follows := func(anywhere bool, keys ...string) bool {
		return tree.Follows(len(keys), anywhere, func(n int, step Step) bool { return step.Key == keys[n] })
	}
	assert.True(t, follows(false, "F", "Q", "G"))
	assert.True(t, follows(true, "U"))
	assert.False(t, follows(false, "U"))
}

func TestWWIV(t *testing.T) {
	_, got := items(t, map[string]string{
		"MAIN.mnu.json": `{"menu": {"items": [
			{"item_key": "T", "item_text": "|#1Transfers|07", "actions": [{"cmd": "Menu", "data": "xfer"}]},
			{"item_key": "WHO", "help_text": "Who is on", "acs": "user.sl > 19"},
			{"item_key": "Z", "item_text": "Vault", "password": "hunter2"}]}}`,
		"xfer.mnu.json": `{"menu": {"acs": "user.sl >= 10", "items": [{"item_key": "/D", "item_text": "Download"}]}}`,
	})
	assert.Equal(t, []string{"T 10 Transfers", "//WHO 20 Who is on", "Z 255 Vault", "T /D 10 Download"}, got)
}

func TestEnigmasAccessRules(t *testing.T) {
	for rule, want := range map[string]access{
		"SC": {condition: "a secure connection, such as SSH"}, "AS2": {}, "ID1": {level: 100}, "SU": {level: 100},
		"GM[users] & NC2": {level: 30, condition: "at least 2 calls"}, "SCAF2ID1GM[wfc]": {level: 100},
		"GM[sysops] | GM[users]": {level: 30}, "GM[elite]": notUnderstood("GM[elite]"),
		"!GM[users]": notUnderstood("!GM[users]"), "SC AG18": notUnderstood("SC AG18"),
	} {
		got := enigma{}.access(json.RawMessage(strconv.Quote(rule)))
		if want.level == 100 {
			got.condition = ""
		}
		assert.Equal(t, want, got, rule)
	}
}

const shell = `shell.main_menu = { command: {
	 'G': { eval: 'logoff(/* fast: */false)' },
	// 'O': { eval: 'logoff(/* fast: */false)' },
	'/*': { eval: 'show_grps()' },
	 'W': { eval: 'bbs.whos_online()'
			,ars: 'LEVEL 60' },
	}, nav: {
	 'F': { eval: 'enter_file_section(); menu = file_menu' },
}};
shell.file_menu = { command: {
	 'D': { eval: 'download_files()'
			,ars: 'REST NOT D' },
}};`

func TestASynchronetFolderGivesItsNamesAndItsOwnKeys(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{
		"ctrl/main.ini":   {Data: []byte("name=Caf\x82 Owl\r\noperator = Ann\r\n[newuser]\r\n\tname=x\r\n")},
		"exec/default.js": {Data: []byte("shell.main_menu = {\n'O': { eval: 'logoff(false)' }}")},
		"mods/default.js": {Data: []byte(shell)},
	}))
	board, tree, err := Open(dir)
	require.NoError(t, err)
	assert.Equal(t, []string{Synchronet, "Café Owl", "Ann"}, []string{board.Software, board.Name, board.Sysop})
	assert.Equal(t, []Step{{Key: "G"}}, tree.WayTo("logoff(false)", []Step{{Key: "O"}}))
	assert.Equal(t, []Step{{Key: "F"}, {Key: "D"}}, tree.WayTo("download_files()", nil))
	assert.Equal(t, []Step{{Key: "/*"}}, tree.WayTo("show_grps()", nil))
	assert.Nil(t, tree.WayTo("bbs.whos_online()", []Step{{Key: "W"}}))

	require.NoError(t, os.WriteFile(filepath.Join(dir, "ctrl/main.ini"), []byte("[newuser]\ncommand_shell=X"), 0o600))
	_, _, err = Open(dir)
	assert.ErrorIs(t, err, ErrUnreadable)
}

func TestAnEnigmaFolderGivesItsSysopFromItsDatabase(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{
		"config/config.hjson":  {Data: []byte("{general: {boardName: \"|07Owl\", menuFile: \"/moved/m.hjson\"}}")},
		"config/menus/m.hjson": {Data: []byte(`{menus: {mainMenu: {submit: {value: {c: "W"}, action: "@menu:who"}}}}`)},
		"db/user.sqlite3":      {},
	}))
	database, err := sql.Open("sqlite3", filepath.Join(dir, "db/user.sqlite3"))
	require.NoError(t, err)
	_, err = database.ExecContext(t.Context(), "CREATE TABLE user (id, user_name); INSERT INTO user VALUES (1, 'ann')")
	require.NoError(t, errors.Join(err, database.Close()))
	board, tree, err := Open(dir)
	require.NoError(t, err)
	assert.Equal(t, []string{Enigma, "Owl", "ann"}, []string{board.Software, board.Name, board.Sysop})
	assert.Equal(t, []Step{{Key: "W"}}, tree.WayTo("who", nil))
}

func FuzzShell(f *testing.F) {
	f.Add(shell)
	f.Fuzz(func(t *testing.T, script string) {
		if tree, err := Read(fstest.MapFS{"a.js": {Data: []byte(script)}}, "a.js"); err == nil {
			require.Empty(t, tree.Items)
		}
	})
}
