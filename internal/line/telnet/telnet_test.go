package telnet

import (
	"bytes"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const chatter = "a\xff\xfb\x1fb\xff\xf1\xff\xfa\x1f\x00\xff\xff\x00\x19\xff\xf0c\xff\xffd"

func TestCommandsAreDroppedEvenWhenSplit(t *testing.T) {
	var columns, rows int
	data, err := io.ReadAll(&Reader{
		Source: iotest.OneByteReader(strings.NewReader(chatter)),
		OnSize: func(c, r int) { columns, rows = c, r },
	})
	require.NoError(t, err)
	assert.Equal(t, "abc\xffd", string(data))
	assert.Equal(t, [2]int{255, 25}, [2]int{columns, rows})
}

func TestTheTerminalIsAskedItsName(t *testing.T) {
	var sent bytes.Buffer
	client := &Reader{Source: iotest.OneByteReader(strings.NewReader("\xff\xfb\x18\xff\xfa\x18\x00ANSI\xff\xf0hi"))}
	name, typed, err := client.AwaitTerminal(&sent)
	require.NoError(t, err)
	assert.Equal(t, "ANSI", name)
	assert.Empty(t, typed)
	assert.Equal(t, "\xff\xfa\x18\x01\xff\xf0", sent.String())
}

func FuzzReader(f *testing.F) {
	f.Add([]byte(chatter))
	f.Fuzz(func(t *testing.T, stream []byte) {
		whole, err := io.ReadAll(&Reader{Source: bytes.NewReader(stream)})
		require.NoError(t, err)
		split, err := io.ReadAll(&Reader{Source: iotest.OneByteReader(bytes.NewReader(stream))})
		require.NoError(t, err)
		require.Equal(t, whole, split)
	})
}
