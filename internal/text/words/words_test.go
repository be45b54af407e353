package words

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/data"
)

func TestScanKeepsValuesWhole(t *testing.T) {
	var texts []string
	for _, token := range Scan(`Alt-X, v1.2.0 (host.org:23/a). "https://a.b/c?d=1". LOAD"$",8 C# C++ #chat *.ZIP ` +
		`[M]ail 14,400 a,b A->B...`) {
		texts = append(texts, token.Text)
	}
	assert.Equal(
		t,
		`Alt-X , v1.2.0 ( host.org:23/a ) . " https://a.b/c?d=1 " . LOAD"$",8 C# C++ #chat *.ZIP [M]ail 14,400 a , `+
			`b A -> B ...`,
		strings.Join(texts, " "),
	)
}

func TestWordsAreFoldedAndStemmed(t *testing.T) {
	var stems []string
	for _, word := range Of("Játékok can't FILE_ID.DIZ menus RFCs forgot sysop's 1.20") {
		stems = append(stems, word.Stem)
	}
	assert.Equal(
		t, []string{"jatekok", "can", "not", "file", "id", "diz", "menu", "rfc", "forget", "sysop", "1.20"}, stems,
	)
}

func TestLookupFindsEveryWordOfTheLexicon(t *testing.T) {
	for line := range strings.Lines(data.Lexicon()) {
		word, _, _ := strings.Cut(line, " ")
		require.True(t, Lookup(word).Real(), word)
	}
	for _, word := range []string{"", "mial", "zzzz", "\n"} {
		assert.False(t, Lookup(word).Real())
	}
}

func TestDistance(t *testing.T) {
	for typo, want := range map[string]int{
		"mail": 0, "mial": 1, "mal": 1, "maill": 1, "nail": 1, "imla": 3, "ma": 2, "x": 3,
	} {
		assert.Equal(t, want, Distance(typo, "mail", 2), typo)
	}
}

func FuzzScan(f *testing.F) {
	f.Add(`A"$ ://x [a]b 1,000 é’s`)
	f.Fuzz(func(t *testing.T, text string) {
		end := 0
		for _, token := range Scan(text) {
			require.NotEmpty(t, token.Text)
			require.Empty(t, strings.TrimSpace(text[end:token.Start]))
			end = token.End()
			require.Equal(t, text[token.Start:end], token.Text)
		}
		for _, word := range Of(text) {
			require.NotEmpty(t, word.Text)
		}
	})
}

func TestCourtesiesAreInOrderAndInPlainWords(t *testing.T) {
	for line := range ListLines(data.Courtesies()) {
		assert.True(t, IsCourtesy(Of(strings.ReplaceAll(line, "-", " "))), line)
	}
	assert.False(t, IsCourtesy(Of("it is free")))
}

func TestAFigureIsTheSameHoweverItIsWritten(t *testing.T) {
	for written, want := range map[string]string{"v1.1": "1.1", "1.1": "1.1", "II": "2", "two": "2", "3rd": "3"} {
		assert.Equal(t, want, Of(written)[0].Stem)
	}
}

func TestOppositesByDictionaryAndPrefix(t *testing.T) {
	for word, opposite := range map[string]string{
		"hiding": "show", "unmute": "mute", "lock": "unlock", "imports": "export", "encrypt": "decrypt",
	} {
		assert.Contains(t, Opposites(New(word)), Stem(opposite))
	}
}

func TestSensesAreNearForWordsThatMeanAlike(t *testing.T) {
	film := SenseOf(New("films"))
	assert.Greater(t, film.Similarity(SenseOf(New("movie"))), 0.3+film.Similarity(SenseOf(New("kettle"))))
	assert.Nil(t, SenseOf(New("zxqv")))
}
