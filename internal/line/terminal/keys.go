package terminal

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Key is a printable character, or one of the constants.
type Key rune

// The keys that are not characters.
const (
	Other Key = -iota - 1 // any key with no meaning here
	Enter
	Erase
	Delete
	Left
	Right
	Up
	Down
	Home
	End
	EraseWord
	EraseLine
	Interrupt // Ctrl-C or Ctrl-D
)

// Printable reports whether the key is a character.
func (k Key) Printable() bool { return k > 0 }

// Decoder turns a caller's bytes into keys. A key may be split across reads.
type Decoder struct {
	Charset Charset

	afterReturn bool
	sequence    []byte // an escape sequence so far
	partial     []byte // a UTF-8 character so far
}

const escape = 0x1b

// shortcuts are off under CP437, where ENiGMA½ strips the top bit of a lone accent:
// ä arrives as Ctrl-D, and ò as Ctrl-U.
var shortcuts = map[byte]Key{0x01: Home, 0x05: End, 0x15: EraseLine, 0x17: EraseWord, 0x03: Interrupt, 0x04: Interrupt}

var sequences = map[string]Key{
	"A": Up, "B": Down, "C": Right, "D": Left, "H": Home, "F": End, "K": End, "1~": Home, "7~": Home,
	"4~": End, "8~": End, "3~": Delete,
}

// Decode returns the keys that these bytes complete.
func (d *Decoder) Decode(input []byte) []Key {
	var keys []Key
	for _, b := range input {
		afterReturn := d.afterReturn
		d.afterReturn = b == '\r'
		if d.Charset.Is8Bit() {
			if b != 0 && (b != '\n' || !afterReturn) {
				keys = append(keys, d.eightBitKey(b))
			}
			continue
		}
		if len(d.partial) > 0 && utf8.RuneStart(b) {
			keys = d.flushPartial(keys)
		}
		if key, within := d.inSequence(b); within {
			if key != 0 {
				keys = append(keys, key)
			}
			continue
		}
		switch {
		case b == 0, b == '\n' && afterReturn:
		case b == '\r', b == '\n':
			keys = append(keys, Enter)
		case b == '\b', b == 0x7f:
			keys = append(keys, Erase)
		case b == '\t':
			keys = append(keys, ' ')
		case b == escape:
			d.sequence, keys = append(d.sequence, b), append(keys, Other)
		case b < ' ' && shortcuts[b] != 0 && d.Charset != CP437:
			keys = append(keys, shortcuts[b])
		case b < utf8.RuneSelf:
			keys = append(keys, character(rune(b)))
		default:
			// Boards pass a UTF-8 caller's bytes unchanged even to a CP437 door,
			// so valid UTF-8 is always taken as such.
			d.partial = append(d.partial, b)
			if utf8.FullRune(d.partial) {
				keys = d.flushPartial(keys)
			}
		}
	}
	if d.Charset == CP437 && len(d.partial) == 1 && d.partial[0] >= 0xe0 { // ß and the Greek letters
		keys = d.flushPartial(keys)
	}
	return keys
}

func (d *Decoder) eightBitKey(b byte) Key {
	if d.Charset == PETSCII {
		return commodoreKey(b)
	}
	return atariKey(b)
}

// inSequence reports whether b belongs to an escape sequence, and the key if it ends one that means something.
func (d *Decoder) inSequence(b byte) (key Key, within bool) {
	const longest = 32
	switch n := len(d.sequence); {
	case n == 0:
		return 0, false
	case n == 1 && b != '[' && b != 'O', b < ' ', b > '~', n > longest:
		d.sequence = d.sequence[:0]
		return 0, false
	case n == 1 || b < '@':
		d.sequence = append(d.sequence, b)
		return 0, true
	}
	key = sequences[string(d.sequence[2:])+string(b)]
	d.sequence = d.sequence[:0]
	return key, true
}

func (d *Decoder) flushPartial(keys []Key) []Key {
	if r, _ := utf8.DecodeRune(d.partial); r != utf8.RuneError {
		keys = append(keys, character(r))
	} else if d.Charset == CP437 {
		for _, b := range d.partial {
			keys = append(keys, character(charmap.CodePage437.DecodeByte(b)))
		}
	}
	d.partial = d.partial[:0]
	return keys
}

func character(r rune) Key {
	if !unicode.IsPrint(r) {
		return Other
	}
	return Key(r)
}
