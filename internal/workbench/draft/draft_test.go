package draft

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"bbs.example/master/knowledge"
)

func read(name, content string) ([]Entry, error) {
	return Read(fstest.MapFS{name: {Data: []byte(content)}}, name, charmap.CodePage437)
}

func drafted(t *testing.T, name, content string) (lines []string) {
	t.Helper()
	entries, err := read(name, content)
	require.NoError(t, err)
	for _, entry := range entries {
		lines = append(lines, entry.Title+" | "+entry.Text)
	}
	return lines
}

const markdown = `---
layout: page for the web
---
# Owl FAQ

- [How do I join the board?](#join)

## How do I join?

Type **NEW** at the prompt. See [the rules](https://example.org/rules) &amp; join ` + "`#owls`" + `.

**Can I upload?**
Yes.

## Keys

| Key | Does |
|---|---|
| F2 | opens the wall |

<details><summary>Is there IRC?</summary>
Try irc.example.org on Fridays.
</details>
`

func TestMarkdown(t *testing.T) {
	assert.Equal(t, []string{
		"How do I join? | Type NEW at the prompt. See the rules (https://example.org/rules) & join #owls.",
		"Can I upload? | Can I upload? Yes.",
		"Keys | F2: opens the wall.",
		"Is there IRC? | Try irc.example.org on Fridays.",
	}, drafted(t, "faq.md", markdown))
}

const plain = "OWL FAQ\r\n=======\r\n\r\nQ: How do I join?\r\nA: Type NEW at\r\n   the prompt.\r\n\r\n" +
	"2. Where is the wall?\r\n\r\nPress W for it\r\n\r\n" +
	"Rules\r\n-----\r\n* Be kind to callers\r\n* No warez here\r\n\x1a"

func TestText(t *testing.T) {
	assert.Equal(t, []string{
		"How do I join? | Type NEW at the prompt.",
		"Where is the wall? | Press W for it.",
		"Rules | Be kind to callers. No warez here.",
	}, drafted(t, "faq.txt", plain))
}

func TestABulletinInCapitalsIsNotAllHeadings(t *testing.T) {
	assert.Equal(t, []string{"HOURS | THE BOARD IS CLOSED EACH NIGHT FROM TWO TO THREE."},
		drafted(t, "a.asc", "HOURS\r\rTHE BOARD IS CLOSED EACH\rNIGHT FROM TWO TO THREE\r"))
}

func TestEveryEncodingAndMarkupGivesTheSameSentence(t *testing.T) {
	sauce := "SAUCE00" + strings.Repeat("by some artist \x00", 8)[:121]
	for _, content := range []string{
		"The café opens at nine.",
		"\ufeffThe café opens at nine.\r\n",
		"\xc9\xcd\xcd\xbb\r\n\xba The caf\x82 opens at nine. \xba\r\n",
		"The caf\x82 opens at nine.\x1a" + sauce,
		"The caf\x82 opens at nine." + sauce,
		"\x1b[2J\x1b[1;33mThe\x1b[Ccaf\x82\x1b[1;16Hat nine.\x1b[1;10Hopens",
		"|07The |15café|07 opens at nine.",
		"\x01h\x01yThe caf\x82\x01n opens at nine.",
		"@X0FThe café opens at nine.",
	} {
		for _, name := range []string{"news.ans", "news.ASC", "news.txt"} {
			assert.Equal(
				t, []string{"news | The café opens at nine."}, drafted(t, name, content), "%s: %q", name, content,
			)
		}
	}
	assert.Equal(t, []string{"news | a b c."}, drafted(t, "news.txt", "\xff\xfea\x00 \x00b\x00 \x00c\x00.\x00"))
}

func TestACharacterSetIsNeverGuessed(t *testing.T) {
	saved := fstest.MapFS{
		"news.txt": {Data: []byte("News\r\nThe caf\xe9 isn\x92t open.")},
		"news.asc": {Data: []byte("The caf\x82 is open.")},
	}
	_, err := Read(saved, "news.txt", nil)
	assert.Regexp(t, "^news.txt:2: bytes that are not UTF-8.*--charset", err)
	entries, err := Read(saved, "news.txt", charmap.Windows1252)
	require.NoError(t, err)
	assert.Contains(t, entries[0].Text, "The café isn’t open.")
	entries, err = Read(saved, "news.asc", nil)
	require.NoError(t, err)
	assert.Equal(t, "The café is open.", entries[0].Text)
}

func TestAWordCutByTheScreensEdgeIsJoined(t *testing.T) {
	sentence := strings.Repeat("Callers ", 9) + "are welcome here."
	assert.Equal(t, []string{"a | " + sentence}, drafted(t, "a.txt", "|07"+sentence))
}

func TestNothingFoundSaysWhy(t *testing.T) {
	for content, why := range map[string]string{
		"": "no sentence", "RULES\n\n\xdb\xdb\xb2\xb1": "no sentence",
		"PK\x03\x04\x00\x00 one two three":    "not a text file",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": "not a text file",
	} {
		_, err := read("a.txt", content)
		require.ErrorIs(t, err, ErrNothing)
		assert.ErrorContains(t, err, why)
	}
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
			"0 Log off: press G on the main menu.", "0 Files: press F on the main menu.", "255 Vault: type VAULT on " +
				"the main menu.",
			"255 Console: press ! on the main menu.", "100 Tools: press S on the main menu.",
			"0 Upload (Files): press F on the main menu, then press U.",
			"0 Rate a File (Upload): press F on the main menu, then press U, then choose rate.",
			"255 Rate a File (Vault): type VAULT on the main menu, then press K.",
		}},
		{"main.mnu.json", wwiv, []string{
			"0 Send a letter: press E on the main menu.", "20 Time Bank: type //TIME on the " +
				"main menu.", "0 Hang Up: type /O on the main menu.",
			"255 Back Room: press B on the main menu.", "255 Visitors: press V on the " +
				"main menu.", "255 Reset: press R on the main menu.",
		}},
	} {
		entries, err := read(c.name, c.content)
		require.NoError(t, err)
		var got []string
		for _, entry := range entries {
			got = append(got, fmt.Sprint(entry.Level, " ", entry.Text))
		}
		assert.Equal(t, c.want, got)
		assert.NotContains(t, Write(c.name, entries), "hunter2")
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
	names := []string{"a.md", "a.txt", "main.hjson", "main.mnu.json", "a.ans"}
	for i, content := range []string{markdown, plain, enigma, wwiv, "|07It's \x01h\x1b[3C#1: \uffff [ok]"} {
		f.Add(uint8(i), content)
	}
	f.Fuzz(func(t *testing.T, kind uint8, content string) {
		entries, err := read(names[int(kind)%len(names)], content)
		if err != nil {
			return
		}
		loaded, err := knowledge.Parse("draft.yml", []byte(Write(content, entries)), time.UTC)
		require.NoError(t, err)
		require.Len(t, loaded, len(entries))
	})
}

func TestAFAQsFrameIsNoFact(t *testing.T) {
	contents, topics := "CONTENTS\n\n", ""
	for n, animal := range []string{"owls", "bats", "moths", "frogs", "newts"} {
		contents += fmt.Sprintf(" %d. I saw some %s.\n", n+1, animal)
		topics += fmt.Sprintf("%d. Q. I saw some %s.\n   A. Tell the warden about them.\n\n", n+1, animal)
	}
	entries, err := read(
		"faq.txt",
		"Welcome to the pond, and mind the edge.\n\n"+contents+"\n"+topics+"Dogs: Keep them on a lead.\n\n"+
			"Kind regards,\n-- Ann\n"+
			strings.Repeat(
				"=", 40,
			)+"\nThat is all, folks.",
	)
	require.NoError(t, err)
	all, err := knowledge.Parse("k.yml", []byte(Write("faq.txt", entries)), time.UTC)
	require.NoError(t, err)
	require.Len(t, all, 5)
	assert.Equal(t, "I saw some owls.", all[0].Title)
	assert.Equal(t, "Tell the warden about them. Dogs: Keep them on a lead.", all[4].Text)
	assert.Contains(t, all[4].Keys, "dogs")
	assert.Contains(t, Write("faq.txt", entries), "#   fact: 'Welcome to the pond")
}

func TestWhatOnlyLooksLikeAFrameIsKept(t *testing.T) {
	const steps = "1. Go to files\n2. Pick an area\n3. Tag a file\n4. Press D\n5. Pick a protocol\n6. Wait\n\n"
	all := drafted(t, "faq.txt", "ZMODEM\n\n"+steps+"XMODEM\n\n"+steps+"\x1aDUES\n\nSend us a cheque.")
	require.Len(t, all, 3)
	assert.Contains(t, all[0], "Go to files. Pick an area.")
	for _, signOff := range []string{"Thanks for reading!", "Keep calling!\n-- Marge", "Cheers,\nMarge"} {
		assert.Equal(
			t, "Dues | Send us a cheque.",
			drafted(t, "faq.md", strings.Repeat("## Dues\n\nSend us a cheque.\n\n", 5)+signOff)[4],
		)
	}
	all = drafted(t, "faq.md", strings.Repeat("## Dues\n\nSend cheques to the club\n\n", 5)+"Portland, Oregon")
	assert.Contains(t, all[4], "Portland, Oregon")
}

func TestAFigureInATableKeepsItsColumnsName(t *testing.T) {
	assert.Equal(
		t, []string{"Calling | SSH: owl.example.org, Port 2222."},
		drafted(t, "a.md", "##Calling\n\n| How | Where | Port |\n|-|-|-|\n| SSH | owl.example.org | 2222 |"),
	)
}

func FuzzMenus(f *testing.F) {
	f.Add(enigma, true)
	f.Add(wwiv, false)
	f.Fuzz(func(t *testing.T, content string, isEnigma bool) {
		entries, err := read(map[bool]string{true: "main.hjson", false: "main.mnu.json"}[isEnigma], content)
		if err == nil {
			_, err = knowledge.Parse("k.yml", []byte(Write("menus", entries)), time.UTC)
			require.NoError(t, err)
		}
	})
}

func TestMarksPastTheLimitsAreText(t *testing.T) {
	links := markdownSections([]byte(strings.Repeat("[a](b) ", mostMarks)))
	assert.True(t, strings.HasPrefix(links[0].paragraphs[0], "a a "))
	assert.True(t, strings.HasSuffix(links[0].paragraphs[0], "[a](b)"))
	quotes := markdownSections([]byte(strings.Repeat("> ", 3*deepestList) + "a"))
	assert.True(t, strings.HasSuffix(quotes[0].paragraphs[0], "> > a"))
	table := markdownSections(
		[]byte(strings.Repeat("a|", 50) + "\n" + strings.Repeat("-|", 50) + strings.Repeat("\nb", 50)),
	)
	assert.Len(t, table[0].paragraphs, 1)
}
