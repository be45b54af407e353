package terminal

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// eightBit is an 8-bit machine's screen. It turns folded text with ANSI colours into that machine's own codes.
type eightBit interface {
	character(out []byte, r rune) []byte
	colour(out []byte, now colour) []byte
	clear(out []byte) []byte
}

// colour is a foreground as ANSI numbers it.
type colour struct {
	number   int
	isBright bool
}

var plainColour = colour{number: 7}

// after applies the numbers of an SGR sequence. These machines have no background for a single character.
func (c colour) after(numbers string) colour {
	for number := range strings.SplitSeq(numbers, ";") {
		switch {
		case number == "" || number == "0":
			c = plainColour
		case number == "1":
			c.isBright = true
		case len(number) == 2 && number[0] == '3' && number[1] <= '7':
			c.number = int(number[1] - '0')
		}
	}
	return c
}

// translator keeps the colour between the pieces of a screen.
type translator struct {
	machine eightBit
	now     colour
}

func newTranslator(charset Charset) *translator {
	if charset == PETSCII {
		return &translator{&commodore{}, plainColour}
	}
	return &translator{&atari{}, plainColour}
}

func (t *translator) encode(out []byte, folded string) []byte {
	for folded != "" {
		piece, _, size, _ := ansi.DecodeSequence(folded, ansi.NormalState, nil)
		folded = folded[size:]
		switch numbers, isSequence := strings.CutPrefix(piece, "\x1b["); {
		case isSequence && strings.HasSuffix(numbers, "m"):
			t.now = t.now.after(strings.TrimSuffix(numbers, "m"))
			out = t.machine.colour(out, t.now)
		case numbers == "2J":
			out = t.machine.clear(out)
		case piece[0] != escape:
			for _, r := range piece {
				out = t.machine.character(out, r)
			}
		}
	}
	return out
}

// eightBitLookalikes are for what neither machine has, or has at a code that would drive its screen.
var eightBitLookalikes = map[rune]string{
	'{': "(", '}': ")", '~': "-", '`': "'",
	'═': "─", '║': "│", '╔': "┌", '╗': "┐", '╚': "└", '╝': "┘", '╠': "├", '╣': "┤", '╦': "┬", '╩': "┴", '╬': "┼",
	'▓': "█", '░': "▒",
}

// Is8Bit reports whether the set is that of a machine with 40 columns and no ANSI.
func (c Charset) Is8Bit() bool { return c == PETSCII || c == ATASCII }

func (c Charset) foldForEightBit(s string) string {
	graphics := atariGraphics
	if c == PETSCII {
		graphics = commodoreGraphics
	}
	var folded strings.Builder
	for _, r := range s {
		stands := string(r)
		if _, has := graphics[r]; !has && r > '~' && eightBitLookalikes[r] == "" {
			stands = lookalike(r)
		}
		for _, each := range stands {
			switch {
			case eightBitLookalikes[each] != "":
				folded.WriteString(eightBitLookalikes[each])
			case each == '\\' && c == PETSCII:
				folded.WriteByte('/')
			default:
				folded.WriteRune(each)
			}
		}
	}
	return folded.String()
}
