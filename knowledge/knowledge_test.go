package knowledge

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"bbs.example/master/facts"
)

var budapest = time.FixedZone("CET", 3600)

func load(content string) ([]facts.Fact, error) {
	return Load(fstest.MapFS{"k.yml": {Data: []byte(content)}}, budapest, "k.yml")
}

const sample = `- keys: [null, no, 010, 1.10, null modem]
  fact: >
    Café is
    open.  
  questions: when, if ever?
  level: 20
  until: 2027-03-01
- keys: mail, e-mail
  fact: Press M.  # a note
  id: post
  title: Letters
  anchors: [m]
`

func TestValuesAreKeptAsTyped(t *testing.T) {
	all, err := load(sample)
	require.NoError(t, err)
	assert.Equal(t, []facts.Fact{
		{
			ID:    "null",
			Title: "null",
			Text:  "Café is open.",
			Keys:  []string{"null", "no", "010", "1.10", "null modem"},
			Questions: []string{
				"when, if ever?",
			},
			Level:  20,
			Until:  time.Date(2027, 3, 2, 0, 0, 0, 0, budapest),
			Source: facts.Source{File: "k.yml", Line: 1},
		},
		{
			ID:      "post",
			Title:   "Letters",
			Text:    "Press M.",
			Keys:    []string{"mail", "e-mail"},
			Anchors: []string{"m"},
			Source:  facts.Source{File: "k.yml", Line: 8},
		},
	}, all)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want, err := load(sample)
	require.NoError(t, err)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	require.NoError(t, err)
	for name, content := range map[string]string{
		"CRLF and Ctrl-Z":      strings.ReplaceAll(sample, "\n", "\r\n") + "\x1a",
		"joined with BOMs":     strings.ReplaceAll(sample, "- keys", "\ufeff- keys"),
		"UTF-16":               utf16,
		"decomposed accent":    strings.ReplaceAll(sample, "é", "e\u0301"),
		"Ctrl-Z and CRLF":      sample + "\x1a\r\n",
		"semicolons":           strings.ReplaceAll(sample, "mail, e-mail", "mail; e-mail"),
		"two keys in one item": strings.ReplaceAll(sample, "mail, e-mail", "[mail; e-mail]"),
		"curly quotes":         strings.ReplaceAll(sample, "Letters", "‘Letters’"),
		"a closing ---":        sample + "---\n",
		"capitalised keys":     strings.ReplaceAll(sample, "fact:", "Fact:"),
		"a date in words":      strings.ReplaceAll(sample, "2027-03-01", "March 1st, 2027"),
		"a date in slashes":    strings.ReplaceAll(sample, "2027-03-01", "2027/3/1"),
	} {
		got, err := load(content)
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestQuotedTextStaysWhole(t *testing.T) {
	all, err := load(`- {keys: ['Hello, World', 'a / b'], fact: "Plan C:\nCall the sysop."}`)
	require.NoError(t, err)
	assert.Equal(t, []string{"Hello, World", "a / b"}, all[0].Keys)
	assert.Equal(t, "Plan C: Call the sysop.", all[0].Text)
}

func TestErrorsNameFileLineAndCause(t *testing.T) {
	for second, want := range map[string]string{
		"- fact: Join #chat now":                `k.yml:2: YAML takes "#chat now" for a comment`,
		"- fact: Press # to go back":            `k.yml:2: YAML takes "# to go back" for a comment`,
		"- fact: #chat is it":                   "k.yml:2: ",
		"- {fact: a, keys: [irc, #chat\n ]}":    `k.yml:2: YAML takes "#chat" for a comment`,
		"- fact: !help shows it":                "k.yml:2: YAML takes a leading !",
		"- fact: ! is the bell":                 "k.yml:2: YAML takes a leading !",
		"- fact: &Oracle is a door":             "k.yml:2: YAML takes &Oracle for an anchor",
		"---\n- fact: b":                        "k.yml:2: a second YAML document",
		"  fact: b":                             `k.yml:2: "fact" is already set on line 1`,
		"  Fact: b":                             `k.yml:2: "Fact" is already set on line 1`,
		"- {fact: Sorry, no mail.}":             `k.yml:2: inside { }, the comma before "no mail." ends the text`,
		`- fact: "See C:\new\readme."`:          `k.yml:2: a path's \ in double quotes`,
		"- {fact: why not?, id: a}":             "k.yml:2: a question mark inside { }",
		"  level:200":                           "k.yml:2: a key needs a space",
		"  keys: [a]\u00a0":                     "k.yml:2: a no-break space",
		"  keys: [14,400]":                      "k.yml:2: the comma makes two items of 14,400",
		"  levle: 9":                            `k.yml:2: unknown key "levle"; did you mean "level"?`,
		"  null: 9":                             `k.yml:2: unknown key "null"`,
		"  level: sysop":                        "k.yml:2: expected a whole number",
		"  level:":                              "k.yml:2: expected a whole number",
		"  until: 01/02/2027":                   "k.yml:2: \"01/02/2027\" is not a date that reads one way",
		"  anchors: [z]":                        `k.yml:1: the anchor "z" is not in`,
		"- keys: [a]":                           "k.yml:2: this entry has no fact",
		"- just text":                           "k.yml:2: expected an entry",
		"- fact: [M]ail is here":                "k.yml:2: YAML gives the first character",
		"- fact: |07Grey":                       "k.yml:2: YAML gives the first character",
		"- fact: Press: Enter":                  "k.yml:2: a colon and a space",
		"- fact: 'it's here'":                   "k.yml:2: an apostrophe",
		"\tkeys: [a]":                           "k.yml:2: a tab",
		"# caf\x82":                             "k.yml:2: bytes that are not UTF-8",
		"- fact: \x1b[1mb":                      "k.yml:2: control character U+001B",
		"- <<: {text: a}\n  ? [x]\n  : 1":       "k.yml:2: unknown key",
		"  id: x\n- {id: x, fact: b}":           `k.yml:3: the id "x" is already used at k.yml:1`,
		"- fact: " + strings.Repeat("x ", 3000): "k.yml:2: this fact has 5999 characters",
	} {
		_, err := load("- fact: a\n" + second + "\n")
		assert.ErrorContains(t, err, want, second)
	}
	_, err := load("# nothing yet\n")
	require.ErrorContains(t, err, "k.yml: no facts")
	_, err = load(strings.Repeat("#", 9<<20))
	assert.ErrorContains(t, err, "k.yml: larger than 8 MiB")
}

func TestAFolderIsReadInOrderWithAllItsErrors(t *testing.T) {
	folder := fstest.MapFS{
		"k/b.YAML":   {Data: []byte("- {keys: [mail], fact: b}")},
		"k/a.yml":    {Data: []byte("- {keys: [mail], fact: a}")},
		"k/.#a.yml":  {Data: []byte("\x00")},
		"k/notes.md": {Data: []byte("\x00")},
	}
	all, err := Load(folder, time.UTC, "k")
	require.NoError(t, err)
	require.Len(t, all, 2)
	assert.Equal(t, [4]string{"mail", "a", "mail-2", "b"}, [4]string{all[0].ID, all[0].Text, all[1].ID, all[1].Text})

	folder["k/a.yml"].Data, folder["k/b.YAML"].Data = []byte("- keys: [a]\n- kys: 1"), []byte("- level: x")
	_, err = Load(folder, time.UTC, "k")
	require.Error(t, err)
	assert.Regexp(t, `^k/a.yml:1: .*\nk/a.yml:2: .*\nk/b.YAML:1: .*$`, err.Error())
}

func FuzzLoad(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, content string) {
		if _, err := load(content); err != nil {
			require.True(t, strings.HasPrefix(err.Error(), "k.yml:"), err)
		}
	})
}

func TestNoIDShowsThatAHiddenFactExists(t *testing.T) {
	for _, hidden := range []facts.Fact{
		{Text: "A", Keys: []string{"mail"}, Level: 9}, {Text: "A", ID: "mail", Level: 9},
	} {
		all, err := Complete([]facts.Fact{hidden, {Text: "B", Keys: []string{"mail"}}})
		require.NoError(t, err)
		assert.Equal(t, "mail", all[1].ID)
		assert.NotEqual(t, "mail", all[0].ID)
	}
}

func TestTheRestOfAFactIsHiddenAndEndsWithIt(t *testing.T) {
	all, err := load("- {fact: One., level: 50, until: 2030-01-01}\n- {fact: Two., continues: true}\n" +
		"- {fact: Three., continues: true}\n- {fact: Other.}")
	require.NoError(t, err)
	assert.Equal(t, []int{50, 0}, []int{all[2].Level, all[3].Level})
	assert.Equal(t, all[0].Until, all[2].Until)
	assert.Zero(t, all[3].Until)
}
