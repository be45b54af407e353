package yamlfile

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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
		_ = edit.Extend(int(n)%len(edit.entries), "k", []string{"z"}) // it may refuse a layout, and must not panic on one
		require.NoError(t, edit.Extend(len(edit.entries)-1, "k", []string{"z"}))
	})
}
