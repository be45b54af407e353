package art

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDraw(t *testing.T) {
	for file, want := range map[string]string{
		"\x1b[2JBe\x1b[2Ckind \xdb\r\n\x1aSAUCE00secret": "Be  kind █",
		"\x1b[2;3Hlow\x1b[1;1Hhigh\x1b[s!\x1b[u?":        "high?\n  low",
		"|CL|04Red @USER@@X1Fblue a|b me@x.org":          "Red blue a|b me@x.org",
		"\x01h\x01rOne\x01\x81two\x033":                  "One  two",
		strings.Repeat("x", 80) + "y":                    strings.Repeat("x", 80) + "\ny",
		strings.Repeat("x", 80) + "\r\ny":                strings.Repeat("x", 80) + "\ny",
		"first\x1b[2Jsecond\x1b[6n\x1b[99A!":             "first\nsecond!",
	} {
		assert.Equal(t, want, strings.Join(Draw([]byte(file)).Lines(80, false), "\n"), "%q", file)
	}
}

func TestEveryKindOfColourBecomesANSI(t *testing.T) {
	for _, file := range []string{"\x1b[1;31;44mA", "|12|17A", "@X1CA", "\x01h\x01r\x014A"} {
		assert.Equal(t, []string{"\x1b[0;1;31;44mA\x1b[0m"}, Draw([]byte(file)).Lines(80, true), "%q", file)
	}
}

func FuzzDraw(f *testing.F) {
	f.Add([]byte("\x1b[5;5H|04a\x01\xff\x1b[K"))
	f.Fuzz(func(t *testing.T, file []byte) {
		picture := Draw(file)
		require.LessOrEqual(t, picture.Width(), columns)
		require.NotRegexp(t, `[\x00-\x1f\x7f]`, strings.Join(picture.Lines(columns, false), ""))
	})
}
