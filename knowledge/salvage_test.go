package knowledge

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func FuzzSalvage(f *testing.F) {
	f.Add("- fact: A\n  level: 9\n- fact: 'isn't'\n  keys: [b\n")
	f.Fuzz(func(t *testing.T, content string) {
		for _, fact := range Salvage("k.yml", content, time.UTC) {
			require.Equal(t, "k.yml", fact.Source.File)
			require.True(t, strings.Contains(content, "- "))
		}
	})
}
