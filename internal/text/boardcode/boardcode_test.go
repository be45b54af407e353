package boardcode

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"bbs.example/master/internal/text"
)

func TestCodesAreToldFromText(t *testing.T) {
	for written, want := range map[string][2]string{ // without colours, and without any code
		"|07Hi |#3there@X1F!":     {"Hi there!", "Hi there!"},
		"\x01hHi\x035 |UN @NAME@": {"Hi |UN @NAME@", "Hi  "},
		"|CLWelcome":              {"|CLWelcome", "Welcome"},
		"|MAIN| a|b ann@x.org":    {"|MAIN| a|b ann@x.org", "|MAIN| a|b ann@x.org"},
	} {
		assert.Equal(t, want, [2]string{StripColours(written), Strip(written)})
		assert.Equal(t, want[0] != written, HasColours(written), written)
		assert.Equal(t, want[1] != written, In(written), written)
	}
	assert.Equal(t, "@X1F", Leading("@X1F@X20"))
	assert.Empty(t, Leading(" |07"))
}

func FuzzNoCodeIsLeftUnbroken(f *testing.F) {
	f.Add("||07 @@BYE@@ @X1F")
	f.Fuzz(func(t *testing.T, written string) {
		broken := BreakAts(BreakPipes(text.Line(written)))
		assert.NotRegexp(t, `\|\S|@\S*@`, broken)
	})
}
