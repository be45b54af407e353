package terminal

// A Commodore's control codes.
const (
	petsciiStop      = 0x03
	petsciiReturn    = 0x0d
	petsciiLowerCase = 0x0e
	petsciiDown      = 0x11
	petsciiReverse   = 0x12
	petsciiHome      = 0x13
	petsciiDelete    = 0x14
	petsciiRight     = 0x1d
	petsciiUp        = 0x91
	petsciiNormal    = 0x92
	petsciiClear     = 0x93
	petsciiLeft      = 0x9d
	petsciiShifted   = 0x80 // added to a letter or to Return
)

// glyph is a character's code, and whether that is shown in reverse to make it.
type glyph struct {
	code       byte
	isReversed bool
}

// commodoreGraphics are those of the lower-case set.
var commodoreGraphics = map[rune]glyph{
	'█': {' ', true}, '▄': {0xa2, false}, '▀': {0xa2, true}, '▌': {0xa1, false}, '▐': {0xa1, true}, '▒': {0xa6, false},
	'─': {0xc0, false}, '│': {0xdd, false}, '|': {0xdd, false}, '┌': {0xb0, false}, '┐': {0xae, false},
	'└': {0xad, false}, '┘': {0xbd, false}, '├': {0xab, false}, '┤': {0xb3, false}, '┬': {0xb1, false},
	'┴': {0xb2, false}, '┼': {0xdb, false}, '_': {0xa4, false}, '£': {0x5c, false}, '←': {0x5f, false},
	'↑': {0x5e, false},
}

// commodoreColours has the nearest to each of ANSI's, and then to its bright one.
var commodoreColours = [8][2]byte{
	{0x90, 0x97}, // black, dark grey
	{0x1c, 0x96}, // red, pink
	{0x1e, 0x99}, // green, light green
	{0x81, 0x9e}, // orange, yellow
	{0x1f, 0x9a}, // blue, light blue
	{0x9c, 0x9c}, // purple
	{0x9a, 0x9f}, // light blue, cyan
	{0x9b, 0x05}, // light grey, white
}

type commodore struct {
	isLowerCase, isReversed bool
	shown                   byte // the colour
}

func (c *commodore) character(out []byte, r rune) []byte {
	if !c.isLowerCase { // it starts with capitals and graphics
		c.isLowerCase, out = true, append(out, petsciiLowerCase)
	}
	shown, isGraphic := commodoreGraphics[r]
	switch {
	case isGraphic:
	case r == '\n':
		c.isReversed = false // Return ends it
		return append(out, petsciiReturn)
	case r == '\b':
		return append(out, petsciiLeft)
	case r >= 'a' && r <= 'z':
		shown.code = byte(r - 'a' + 'A')
	case r >= 'A' && r <= 'Z':
		shown.code = byte(r) + petsciiShifted
	case r >= ' ' && r <= '^':
		shown.code = byte(r)
	default:
		return out
	}
	if shown.isReversed && !c.isReversed {
		out = append(out, petsciiReverse)
	} else if !shown.isReversed && c.isReversed {
		out = append(out, petsciiNormal)
	}
	c.isReversed = shown.isReversed
	return append(out, shown.code)
}

func (c *commodore) colour(out []byte, now colour) []byte {
	code := commodoreColours[now.number][0]
	if now.isBright {
		code = commodoreColours[now.number][1]
	}
	if code == c.shown {
		return out
	}
	c.shown = code
	return append(out, code)
}

func (c *commodore) clear(out []byte) []byte { return append(out, petsciiClear) }

var commodoreKeys = map[byte]Key{
	petsciiReturn: Enter, petsciiReturn + petsciiShifted: Enter, '\n': Enter,
	petsciiDelete: Erase, '\b': Erase, 0x7f: Erase,
	petsciiLeft: Left, petsciiRight: Right, petsciiUp: Up, petsciiDown: Down, petsciiHome: Home,
	petsciiClear: EraseLine, petsciiStop: Interrupt, 0xa0: ' ', 0xa4: '_', 0x5c: '£', 0xdd: '|',
}

func commodoreKey(b byte) Key {
	switch {
	case commodoreKeys[b] != 0:
		return commodoreKeys[b]
	case b >= 'A' && b <= 'Z':
		return Key(b - 'A' + 'a')
	case b >= 'a' && b <= 'z':
		return Key(b - 'a' + 'A')
	case b >= 'A'+petsciiShifted && b <= 'Z'+petsciiShifted:
		return Key(b - petsciiShifted)
	case b >= ' ' && b <= '_':
		return Key(b)
	}
	return Other
}
