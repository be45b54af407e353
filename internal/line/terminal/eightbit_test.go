package terminal

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/text"
)

func sent(t *testing.T, charset Charset, pieces ...string) string {
	t.Helper()
	var out strings.Builder
	screen := Screen{Profile: Profile{Charset: charset, ANSI: true}, Out: &out, Stall: time.Minute}
	for _, piece := range pieces {
		screen.Print(piece)
	}
	require.NoError(t, screen.Flush(t.Context()))
	return out.String()
}

func TestPETSCII(t *testing.T) {
	assert.Equal(
		t,
		"\x93\x9f\x0e\xc8I\x9e G\x9b\r\x9d",
		sent(t, PETSCII, "\x1b[2J\x1b[H\x1b[0;1;36mHi", "\x1b[33m g\x1b[0m\n\b"),
	)
	assert.Equal(t, "\x0e\x12 \xa2\x92\xa2\x12 \r\x12 ", sent(t, PETSCII, "█▀▄█\n█"))
	assert.Equal(t, "\x0eCAFE (\xa4)\xdd/\x5c", sent(t, PETSCII, `café {_}|\£😀`))
}

func TestATASCII(t *testing.T) {
	assert.Equal(t, "\x7dHi \xc7 \xe9\x9b\x1e", sent(t, ATASCII, "\x1b[2J\x1b[HHi \x1b[0;1;33mG i\x1b[0m\n\b"))
	assert.Equal(t, "\xa0\x95\x15(-)'", sent(t, ATASCII, "█▀▄{~}`"))
}

func TestEightBitKeys(t *testing.T) {
	commodore, atari := Decoder{Charset: PETSCII}, Decoder{Charset: ATASCII}
	assert.Equal(t, []Key{'H', 'i', 'I', Erase, Left, Enter, Enter}, commodore.Decode([]byte("\xc8Ii\x14\x9d\r\n\x8d")))
	assert.Equal(t, []Key{'H', 'i', 'I', Erase, Left, Enter}, atari.Decode([]byte("Hi\xc9\x7e\x1e\x9b")))
}

// FuzzTextDrivesNoEightBitScreen takes text as the door prints it: cleaned.
func FuzzTextDrivesNoEightBitScreen(f *testing.F) {
	f.Add("a}~\u0093\u009b\x1b[2Jÿ←|")
	f.Fuzz(func(t *testing.T, said string) {
		said = text.Line(said)
		for _, b := range []byte(sent(t, PETSCII, said)) {
			require.True(t, b&0x7f >= ' ' && b != 0xff || b == petsciiLowerCase || b&0x7f == petsciiReverse, "%x", b)
		}
		for _, b := range []byte(sent(t, ATASCII, said)) {
			require.True(t, b&0x7f < 0x1b || b&0x7f >= ' ' && b&0x7f <= '|', "%x", b)
		}
	})
}
