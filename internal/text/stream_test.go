package text

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAHeadingsMarkIsDroppedButNotAKey(t *testing.T) {
	for said, want := range map[string]string{
		"# Hello there": "Hello there", "#\nHello. # Bye ##": "Hello. Bye",
		"Press # or join #owls": "Press # or join #owls",
	} {
		var s Stream
		assert.Equal(t, want, s.Add(said)+s.Flush())
		assert.Equal(t, want, Plain(said))
	}
}

func streamed(whole string, size int) string {
	var stream Stream
	var out strings.Builder
	for ; whole != ""; whole = whole[min(size, len(whole)):] {
		out.WriteString(stream.Add(whole[:min(size, len(whole))]))
	}
	return out.String() + stream.Flush()
}

func TestAStreamGivesWhatPlainGivesHoweverItIsCut(t *testing.T) {
	for _, whole := range []string{
		"The **line** is *very quiet* - tonight 😀, café.", "# Title\n- one\n- two\n\n" +
			"See [the list](http://x.example) in #general",
		"a \x1b[31mred\x1b[0m \x1b]0;new title\x07 end", "get *.ZIP now", "x marks it",
	} {
		for size := 1; size < 9; size++ {
			assert.Equal(t, Plain(whole), streamed(whole, size))
		}
	}
}

func FuzzStream(f *testing.F) {
	f.Add("a \x1b[31m*b c* [d", uint8(2))
	f.Fuzz(func(t *testing.T, whole string, size uint8) {
		assert.NotRegexp(t, `\p{Cc}`, streamed(whole, int(size)+1))
	})
}

func TestSpeechIsCutBetweenSentencesAndNeverInAVersion(t *testing.T) {
	for line, want := range map[string]string{
		"Aye. Get 1.2.3 from me now": "Aye.", "Get version 1.2.3 now": "Get version",
		"ééééééééééééééééé": "ééééééééééééééé", "Short.": "Short.",
	} {
		head, _ := CutSpeech(line, 15)
		assert.Equal(t, want, head)
	}
	assert.Equal(t, "It's so.", Unquote(`"It's so."`))
	assert.Equal(t, `"Yes" or "no"`, Unquote(`"Yes" or "no"`))
}
