package meaning

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzTokens(f *testing.F) {
	known := readVocabulary("[PAD]\n[UNK]\n<s>\n</s>\na\n##a\n##b\n!\n")
	f.Add("Aab ab! é 漢")
	f.Fuzz(func(t *testing.T, text string) {
		tokens := known.tokens(text)
		require.LessOrEqual(t, len(tokens), maxTokens)
		require.Equal(t, [2]int32{2, 3}, [2]int32{tokens[0], tokens[len(tokens)-1]})
		require.NotContains(t, tokens, int32(0))
	})
}

func FuzzAFileThatIsNoModelIsRefused(f *testing.F) {
	f.Add([]byte("\x04\x00\x00\x00a\nb\n"))
	f.Fuzz(func(t *testing.T, rest []byte) {
		require.False(
			t,
			new(Model).load(slices.Concat([]byte(heading), make([]byte, padded(len(heading))-len(heading)), rest)),
		)
	})
}
