package yamlfile

import (
	"bytes"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/files"
)

func TestAFileOfTooManyValuesIsRefusedUnparsed(t *testing.T) {
	for _, value := range []string{"- a\n", "a,"} {
		_, err := Parse("dense.yml", bytes.Repeat([]byte(value), maxParts+1))
		assert.ErrorContains(t, err, "dense.yml: more than 750000 lines, commas and colons")
	}
}

func FuzzEdit(f *testing.F) {
	f.Add("# a\n---\n-\n  k: [a,\n    b]  # ]\n- {x: y}\n\n- k: c\n- k:\n  - d\n...\n", uint8(0))
	f.Fuzz(func(t *testing.T, content string, n uint8) {
		edit, err := NewEdit("f.yml", []byte(content))
		if err != nil {
			return
		}
		unchanged, err := edit.Bytes()
		require.NoError(t, err)
		if !strings.ContainsAny(content, "\r\x1a\ufeff") && utf8.ValidString(content) {
			require.Equal(t, content, string(unchanged))
		}
		edit.Append("k: e")
		_ = edit.Extend(
			int(n)%len(edit.entries), "k", []string{"z"},
		) // it may refuse a layout, and must not panic on one
		require.NoError(t, edit.Extend(len(edit.entries)-1, "k", []string{"z"}))
	})
}

// readA reads the key "a" of a file as prose.
func readA(source string) (value string, err error) {
	file, err := Parse("f.yml", []byte(source))
	if err != nil {
		return "", err
	}
	file.Root().Read(Fields{"a": func(v Value) { value = v.Prose() }})
	return value, file.Err()
}

func TestValuesAreKeptAsTyped(t *testing.T) {
	for source, want := range map[string]string{
		"a: no": "no", "a: 010": "010", "a: null": "null", "A: 1.10": "1.10", "a: “Hi”": "Hi", "a: Hi.  # why": "Hi.",
		"\ufeffa: Hi\r\n\x1a": "Hi", "\xff\xfea\x00:\x00 \x00\xe9\x00": "é",
	} {
		got, err := readA(source)
		require.NoError(t, err, source)
		assert.Equal(t, want, got)
	}
}

func TestASlipIsNamedWithItsLine(t *testing.T) {
	for source, want := range map[string]string{
		"\na: Join #chat":  `f.yml:2: YAML takes "#chat" for a comment`,
		"a: &x y":          "f.yml:1: YAML takes &x for an anchor",
		"a: !help me":      "f.yml:1: YAML takes a leading !",
		"a: x\nA: y":       `f.yml:2: "A" is already set on line 1`,
		"a: x\n---\na: y":  "f.yml:2: a second YAML document",
		"a: 'it's'":        "f.yml:1: an apostrophe ends",
		"a: Note: this":    "f.yml:1: a colon and a space",
		"a:\n\t- x":        "f.yml:2: a tab in the indentation",
		"{a: one, two}":    `f.yml:1: inside { }, the comma before "two"`,
		"a: x\nb: Caf\xe9": "f.yml:2: bytes that are not UTF-8",
		"a: \x1b[1mx":      "f.yml:1: control character U+001B",
		"aa: x":            `f.yml:1: unknown key "aa"; did you mean "a"?`,
	} {
		_, err := readA(source)
		require.ErrorContains(t, err, want)
		assert.Equal(t, []string{"f.yml"}, files.Blamed(err))
	}
}

func TestFindTakesNotepadsCopyOnlyIfThereIsNoOther(t *testing.T) {
	for want, names := range map[string][]string{
		"BOARD.YAML": {"BOARD.YAML", "board.yml.txt", ".board.yml"}, "board.yml.txt": {"board.yml.txt"},
		"": {"other.yml"},
	} {
		folder := fstest.MapFS{}
		for _, name := range names {
			folder[name] = &fstest.MapFile{}
		}
		got, err := Find(folder, ".", "board")
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}
