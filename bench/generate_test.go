package bench

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"bbs.example/master/data"
)

// vocabulary draws English words, the common ones far more often than the rare.
type vocabulary struct {
	common, rare []string
	random       *rand.Rand
}

func newVocabulary() *vocabulary {
	v := &vocabulary{random: rand.New(rand.NewPCG(1, 2))}
	for line := range strings.Lines(data.Lexicon()) {
		if word, traits, _ := strings.Cut(line, " "); traits[0] <= '2' {
			v.common = append(v.common, word)
		} else if traits[1] == 'n' {
			v.rare = append(v.rare, word)
		}
	}
	v.random.Shuffle(len(v.common), func(i, j int) { v.common[i], v.common[j] = v.common[j], v.common[i] })
	return v
}

func (v *vocabulary) topic() string { return v.rare[v.random.IntN(len(v.rare))] }

func (v *vocabulary) prose(length int) string {
	said := make([]string, length)
	for i := range said {
		skew := v.random.Float64()
		said[i] = v.common[int(skew*skew*skew*float64(len(v.common)))]
	}
	return strings.Join(said, " ")
}

// largeBoard writes the skywave board with generated facts after it, to size facts in all, and returns the file's path.
func largeBoard(tb testing.TB, size int) string {
	tb.Helper()
	content, err := os.ReadFile(boards + "skywave/knowledge.yml")
	require.NoError(tb, err)
	v := newVocabulary()
	for i := bytes.Count(content, []byte("fact:")); i < size; i++ {
		topic := v.topic()
		content = fmt.Appendf(
			content, "- keys: [%q, %q, %q]\n  fact: 'Library > Shelf %d has the %s files and messages: %s.'\n",
			topic, v.topic(), v.topic()+" "+v.topic(), i, topic, v.prose(18),
		)
	}
	path := filepath.Join(tb.TempDir(), "knowledge.yml")
	require.NoError(tb, os.WriteFile(path, content, 0o600))
	return path
}
