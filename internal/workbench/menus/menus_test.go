package menus

import (
	"fmt"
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
			secret: {desc: "Secret", config: {acs: "ID1"}}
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
