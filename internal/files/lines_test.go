package files

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLinesAsPeopleSaveThem(t *testing.T) {
	for _, input := range []string{
		"é\n\nabcdefg", "é\r\n\r\nabcd\r\n\x1a", "é\r\r\n\ufeff\r\r\nabcd\r\r\n", "é\n\nabcd\n\x1a\r\n",
		"\ufeffé\r\rabcd\r", "\xff\xfe\xe9\x00\r\x00\n\x00\n\x00a\x00b\x00c\x00d\x00\n\x00",
	} {
		var lines []string
		require.NoError(t, EachLine(strings.NewReader(input), io.Discard, 4, func(line []byte, _ io.Writer) error {
			lines = append(lines, string(line))
			return nil
		}))
		assert.Equal(t, []string{"é", "", "abcd"}, lines, "%q", input)
	}
}
