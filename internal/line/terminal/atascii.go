package terminal

// An Atari's control codes.
const (
	atasciiUp         = 0x1c
	atasciiDown       = 0x1d
	atasciiLeft       = 0x1e
	atasciiRight      = 0x1f
	atasciiClear      = 0x7d
	atasciiBackspace  = 0x7e
	atasciiTab        = 0x7f
	atasciiEndOfLine  = 0x9b
	atasciiDeleteLine = 0x9c
	atasciiDelete     = 0xfe
	atasciiInverse    = 0x80 // added to a character
)

var atariGraphics = map[rune]glyph{
	'█': {' ', true}, '▄': {0x15, false}, '▀': {0x15, true}, '▌': {0x19, false}, '▐': {0x19, true}, '▒': {':', false},
	'─': {0x12, false}, '│': {'|', false}, '┌': {0x11, false}, '┐': {0x05, false}, '└': {0x1a, false},
	'┘': {0x03, false}, '├': {0x01, false}, '┤': {0x04, false}, '┬': {0x17, false}, '┴': {0x18, false},
	'┼': {0x13, false},
}

// atari has one colour, so it shows in inverse what the door marks in yellow: keys and commands.
type atari struct{ isMarked bool }

func (a *atari) character(out []byte, r rune) []byte {
	shown, isGraphic := atariGraphics[r]
	switch {
	case isGraphic:
	case r == '\n':
		return append(out, atasciiEndOfLine)
	case r == '\b':
		return append(out, atasciiLeft)
	case r >= ' ' && r <= '|':
		shown = glyph{byte(r), a.isMarked && r != ' '}
	default:
		return out
	}
	if shown.isReversed {
		shown.code += atasciiInverse
	}
	return append(out, shown.code)
}

func (a *atari) colour(out []byte, now colour) []byte {
	const yellow = 3
	a.isMarked = now == colour{yellow, true}
	return out
}

func (a *atari) clear(out []byte) []byte { return append(out, atasciiClear) }

var atariKeys = map[byte]Key{
	atasciiEndOfLine: Enter, '\r': Enter, '\n': Enter, atasciiBackspace: Erase, '\b': Erase, atasciiTab: ' ',
	atasciiLeft: Left, atasciiRight: Right, atasciiUp: Up, atasciiDown: Down, atasciiDelete: Delete,
	atasciiDeleteLine: EraseLine, atasciiClear: EraseLine,
}

func atariKey(b byte) Key {
	if key := atariKeys[b]; key != 0 {
		return key
	} else if plain := b &^ atasciiInverse; plain >= ' ' && plain <= '|' {
		return Key(plain)
	}
	return Other
}
