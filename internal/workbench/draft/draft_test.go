package draft

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"bbs.example/master/internal/text/document"
	"bbs.example/master/knowledge"
)

func read(name, content string) (Import, error) {
	setting := document.Setting{Charset: charmap.CodePage437}
	return ReadAll(fstest.MapFS{name: {Data: []byte(content)}}, []string{name}, setting)
}

const enigma = `{
  includes: ["%PLACEHOLDER%", "main.hjson"]
  common: { leave: { value: {command: "G"}, action: "@systemMethod:logoff" }, loop: "@reference:common.loop" }
  menus: {
    mainMenu: { desc: "Main", submit: [
      "@reference:common.leave", "@reference:common.loop"
      { value: {command: "F"}, action: "@menu:files" }
      { value: {command: "VAULT"}, action: [{acs: "SC", action: "@menu:vault"}, {action: "@menu:refusal"}] }
      { value: {command: "!"}, action: "@menu:console" }
      { value: {command: "S"}, action: "@menu:tools" }
      { value: {command: null}, action: "@menu:refusal" }
    ] }
    files: { desc: "Files", submit: [
      "@reference:common.leave"
      { value: {menuOption: "U"}, action: "@menu:upload" }
      { value: {menuOption: "Q"}, action: "@menu:mainMenu" }
      { value: {promptValue: 0}, action: "@menu:refusal" }
    ] }
    upload: { desc: "Upload", form: { 0: {
      mci: { HM1: { items: ["save", "rate"] } }
      submit: { *: [{value: {1: 0}, action: "@method:save"}, {value: {1: 1}, action: "@menu:rating"}] }
    } } }
    rating: { desc: "Rate a File" }
    vault: { desc: "Vault", submit: [{ value: {command: "K"}, action: "@menu:rating" }], config: {password: "hunter2"} }
    refusal: { desc: "Not Allowed" }
    console: { desc: "Console", module: "wfc" }
    tools: { desc: "Tools", config: {acs: "GM[sysops]"} }
  }
}`

const wwiv = `{"menu": {"items": [
  {"item_key": "E", "item_text": "|#2Email", "help_text": "Send a letter", "acs": ""},
  {"item_key": "TIME", "item_text": "Time Bank", "acs": "user.sl > 19"},
  {"item_key": "/O", "item_text": "Hang Up"},
  {"item_key": "B", "item_text": "Back Room", "password": "hunter2"},
  {"item_key": "V", "item_text": "Visitors", "acs": "user.sl >= 10 && user.dsl >= 60"},
  {"item_key": "R", "item_text": "Reset", "actions": [{"cmd": "reset", "acs": "user.sysop == true"}]},
  {"item_key": "X", "item_text": ""}
]}}`

func TestMenus(t *testing.T) {
	for _, c := range []struct {
		name, content string
		want          []string
	}{
		{"main.hjson", enigma, []string{
			"0 Log off: press G on the main menu.", "0 Files: press F on the main menu.",
			"0 Vault: type VAULT on the main menu. It needs a secure connection, such as SSH.",
			"100 Console: press ! on the main menu.", "100 Tools: press S on the main menu.",
			"0 Upload (Files): press F on the main menu, then press U.",
			"0 Rate a File (Vault): type VAULT on the main menu, then press K. " +
				"It needs a secure connection, such as SSH.",
			"0 Rate a File (Upload): press F on the main menu, then press U, then choose rate.",
		}},
		{"main.mnu.json", wwiv, []string{
			"0 Send a letter: press E on the main menu.", "20 Time Bank: type //TIME on the " +
				"main menu.", "0 Hang Up: type /O on the main menu.",
			"255 Back Room: press B on the main menu.", "255 Visitors: press V on the " +
				"main menu.", "255 Reset: press R on the main menu.",
		}},
	} {
		all, err := read(c.name, c.content)
		require.NoError(t, err)
		var got []string
		for _, entry := range all.Drafts[0].Entries {
			got = append(got, fmt.Sprint(entry.Level, " ", entry.Text))
		}
		assert.Equal(t, c.want, got)
		assert.NotContains(t, all.String(), "hunter2")
	}
}

func TestASubmenuAloneIsNotTakenForTheMainMenu(t *testing.T) {
	_, err := read("sysop.mnu.json", wwiv)
	assert.ErrorContains(t, err, `no menu named "main"`)
}

func TestABrokenMenuShowsNoneOfItsText(t *testing.T) {
	_, err := read("main.hjson", "{\n menus: {\n  ] password: hunter2\n")
	require.ErrorContains(t, err, "line 3")
	assert.NotContains(t, err.Error(), "hunter2")
}

func FuzzWhatIsDraftedLoads(f *testing.F) {
	names := []string{"a.md", "main.hjson", "main.mnu.json", "a.ans"}
	for i, content := range []string{"## Why?\nFor the owls.", enigma, wwiv, "|07It's \x01h\x1b[3C#1: \uffff [ok]"} {
		f.Add(uint8(i), content)
	}
	f.Fuzz(func(t *testing.T, kind uint8, content string) {
		all, err := read(names[int(kind)%len(names)], content)
		if err != nil {
			return
		}
		loaded, err := knowledge.Parse("draft.yml", []byte(all.String()), time.UTC)
		require.NoError(t, err)
		told := slices.DeleteFunc(all.Drafts[0].Entries, func(entry document.Entry) bool { return entry.Idle })
		require.Len(t, loaded, len(told))
	})
}
