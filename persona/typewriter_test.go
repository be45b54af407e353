package persona

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTypewriter(t *testing.T) {
	for said, want := range map[string]string{
		"  The line is  quiet tonight. \n\n": "RA: The line is\n    quiet\n    tonight.\n",
		"one\n\n\n\ntwo":                     "RA: one\n\n    two\n",
		"at kettle.example.org:23 ok":        "RA: at\n    kettle.examp\n    le.org:23 ok\n",
		"\x1b[1mtwelve\x1b[0m chars 日本語日本語日": "RA: \x1b[1mtwelve\x1b[0m chars\n    日本語日本語\n    日\n",
		" ": "",
	} {
		var out strings.Builder
		writer := NewTypewriter(&out, "RA: ", 16)
		for _, b := range []byte(said) {
			_, err := writer.Write([]byte{b})
			require.NoError(t, err)
		}
		require.NoError(t, writer.Finish())
		assert.Equal(t, want, out.String())
	}
}
