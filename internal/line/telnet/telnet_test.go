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

// answers gives what a server sends after its greeting to a client that says this.
func answers(t *testing.T, said string) (*Reader, string) {
	t.Helper()
	var sent bytes.Buffer
	client, err := Greet(struct {
		io.Reader
		io.Writer
	}{iotest.OneByteReader(strings.NewReader(said)), &sent}, nil)
	require.NoError(t, err)
	_, err = io.ReadAll(client)
	require.NoError(t, err)
	return client, strings.TrimPrefix(sent.String(), Greeting)
}

func TestTheTerminalIsAskedItsName(t *testing.T) {
	client, sent := answers(t, "\xff\xfb\x18\xff\xfb\x18\xff\xfa\x18\x00ANSI\xff\xf0hi")
	assert.Equal(t, "ANSI", client.Name())
	assert.Equal(t, "\xff\xfa\x18\x01\xff\xf0", sent)
}

func TestOptionsAreAnsweredAsTheRFCsSay(t *testing.T) {
	const will, wont, do, dont = "\xff\xfb", "\xff\xfc", "\xff\xfd", "\xff\xfe"
	const binary, echo, goAhead, lineMode = "\x00", "\x01", "\x03", "\x22"
	for said, want := range map[string]string{
		will + lineMode:                        dont + lineMode,
		do + lineMode:                          wont + lineMode,
		will + echo:                            dont + echo,
		wont + lineMode + dont + lineMode:      "",
		will + binary + do + binary:            "", // these answer the greeting
		will + goAhead + will + goAhead:        do + goAhead,
		do + echo + dont + echo + dont + echo:  wont + echo,
		dont + binary + do + binary:            will + binary,
		will + binary + wont + binary + "\xff": dont + binary,
	} {
		_, sent := answers(t, said)
		assert.Equal(t, want, sent, "%q", said)
	}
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
