package rubyre

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// meanings gives each pattern a text that it matches in Ruby and one that it does not.
var meanings = [][3]string{
	{`\bhi\b`, "HI there", "hiány"},
	{`\bjelszó\b`, "mi a JELSZÓ?", "jelszót"},
	{`\A\w+\z`, "abc_1", "héllo"},
	{`\A\W*(hi|yo)\W*\z`, "¡yo!", "yo yo"},
	{`\d`, "4", "٤"},
	{`a\sb`, "a\tb", "a\u00a0b"},
	{`\A\h+\z`, "c0FFee", "cog"},
	{`\A\H\z`, "g", "f"},
	{`^b$`, "a\nb\nc", "ab"},
	{`a\Z`, "a\n", "a\nb"},
	{`(?m)a.b`, "a\nb", "ab"},
	{`a.b`, "a-b", "a\nb"},
	{`(?-i:A)b`, "AB", "ab"},
	{`\Aa(?-i)B|c\z`, "ac", "c"},
	{"(?x) a b # note\n c", "abc", "a b c"},
	{`a(?#note)b`, "ab", "a b"},
	{`\Aa{,2}\z`, "aa", "aaa"},
	{`\Aa{2}?\z`, "", "a"},
	{`\Aa{1,2}+\z`, "aaa", "b"},
	{`a{b`, "a{b", "ab"},
	{`\Aa++[ab]`, "aab", "aaa"},
	{`\A[[:alpha:]]+\z`, "árvíz", "a1"},
	{`\A[[:^digit:]_]\z`, "x", "1"},
	{`\A[a-c[x-z]]\z`, "y", "m"},
	{`\A[a-z&&[^aeiou]]\z`, "b", "e"},
	{`\A[^\W_]\z`, "b", "_"},
	{`\A[\w-]+\z`, "a-b", "a b"},
	{`\A[]a]\z`, "]", "b"},
	{`\A[\b\]]\z`, "]", "b"},
	{`\p{Alpha}\P{L}`, "é1", "éa"},
	{`\p{Greek}`, "λ", "l"},
	{`straße`, "STRASSE", "strase"},
	{`strasse`, "Straße", "strase"},
	{`(?<![a-z])bot(?!h)`, "a bot", "robot both"},
	{`(\w)\1`, "book", "bok"},
	{`(?<x>o)\k<x>`, "book", "bok"},
	{`a\Rb`, "a\r\nb", "a b"},
	{`a\Kb`, "ab", "b"},
	{`\u00e9\x41\u{21}`, "éa!", "ea!"},
	{`\_\/\y`, "_/y", "y"},
}

func TestPatternsMeanWhatTheyDoInRuby(t *testing.T) {
	for _, m := range meanings {
		pattern, err := Compile(m[0])
		require.NoError(t, err, m[0])
		for i, want := range []bool{true, false} {
			got, err := pattern.Match(m[i+1])
			require.NoError(t, err)
			assert.Equal(t, want, got, "%s on %q", m[0], m[i+1])
		}
	}
}

func TestRubyAgreesWithTheTable(t *testing.T) {
	if _, err := exec.LookPath("ruby"); err != nil {
		t.Skip("needs ruby")
	}
	table, err := json.Marshal(meanings)
	require.NoError(t, err)
	ruby := exec.CommandContext(
		t.Context(), "ruby", "-W0", "-Eutf-8", "-rjson", "-e",
		`JSON.parse(STDIN.read).each { |p, yes, no`+
			`| r = Regexp.new(p, "i"); puts p unless r.match?(yes) && !r.match?(no) }`,
	)
	ruby.Stdin = bytes.NewReader(table)
	disagreed, err := ruby.CombinedOutput()
	require.NoError(t, err, string(disagreed))
	assert.Empty(t, string(disagreed))
}

func TestWhatCannotBeTranslatedIsRefused(t *testing.T) {
	for _, source := range []string{
		`(a`, `a)`, `[a`, `a\`, `*a`, `(?~a)`, `\g<1>`, `\X`, `[[:nope:]]`, `\p{Nope}`, `[z-a]`, `\xe9`,
		strings.Repeat("(", 500),
	} {
		_, err := Compile(source)
		assert.Error(t, err, source)
	}
}

func TestARunawayPatternIsStoppedWithoutQuotingTheCaller(t *testing.T) {
	pattern, err := Compile(`^(\w+\s?)+$`)
	require.NoError(t, err)
	_, err = pattern.Match(strings.Repeat("a", 60) + "!")
	assert.Equal(t, ErrTimeout, err)
}

func FuzzCompile(f *testing.F) {
	for _, m := range meanings {
		f.Add(m[0], m[1])
	}
	f.Fuzz(func(t *testing.T, source, text string) {
		if pattern, err := Compile(source); err == nil {
			if _, err := pattern.Match(text); err != nil {
				assert.Equal(t, ErrTimeout, err)
			}
		}
	})
}
