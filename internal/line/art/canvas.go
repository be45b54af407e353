package art

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/boardcode"
)

// canvas follows a display file across the grid.
type canvas struct {
	rest           string
	rows           Picture
	top            int // where the present screen starts: clearing it keeps what was drawn, above
	x, y           int
	savedX, savedY int
	colour         colour
}

// csi reads a control sequence as DOS did, which art is drawn for.
var csi = text.Pattern(`^\x1b\[[?=]?([\d;]*)[ -/]*([@-~]?)`)

// dosOrder maps the PC's colour numbers to ANSI's.
var dosOrder = [8]uint8{0, 4, 2, 6, 1, 5, 3, 7}

func (c *canvas) step() {
	r, size := utf8.DecodeRuneInString(c.rest)
	if r == '\x1b' && c.controlSequence() || c.boardCode() {
		return
	}
	c.rest = c.rest[size:]
	switch {
	case r == '\r':
		c.x = 0
	case r == '\n':
		c.move(0, c.y+1)
	case r == '\t':
		c.move(c.x/8*8+8, c.y)
	case r == '\f':
		c.clear()
	case unicode.IsControl(r) || unicode.IsSpace(r):
		c.put(' ')
	default:
		c.put(r)
	}
}

func (c *canvas) move(x, y int) {
	c.x, c.y = min(max(x, 0), columns-1), min(max(y, c.top), maxRows)
}

func (c *canvas) clear() {
	c.top = len(c.rows)
	c.move(0, c.top)
}

func (c *canvas) put(r rune) {
	if c.x == columns {
		c.move(0, c.y+1)
	}
	for len(c.rows) <= c.y {
		c.rows = append(c.rows, nil)
	}
	for len(c.rows[c.y]) <= c.x {
		c.rows[c.y] = append(c.rows[c.y], cell{char: ' '})
	}
	c.rows[c.y][c.x] = cell{r, c.colour}
	c.x++
}

func (c *canvas) controlSequence() bool {
	match := csi().FindStringSubmatch(c.rest)
	if match == nil {
		return false
	}
	c.rest = c.rest[len(match[0]):]
	var numbers []int
	for field := range strings.SplitSeq(match[1], ";") {
		n, _ := strconv.ParseInt(field, 10, 16) // an empty field is 0, and a huge one the largest
		numbers = append(numbers, int(n))
	}
	count := max(numbers[0], 1)
	if c.x == columns && match[2] != "m" { // art counts on the cursor wrapping as soon as a row is full
		c.move(0, c.y+1)
	}
	switch match[2] {
	case "A":
		c.move(c.x, c.y-count)
	case "B":
		c.move(c.x, c.y+count)
	case "C":
		c.move(c.x+count, c.y)
	case "D":
		c.move(c.x-count, c.y)
	case "G":
		c.move(count-1, c.y)
	case "H", "f":
		c.move(append(numbers, 0)[1]-1, c.top+count-1)
	case "J":
		if numbers[0] == 2 {
			c.clear()
		}
	case "K":
		if c.y < len(c.rows) && numbers[0] == 0 {
			c.rows[c.y] = c.rows[c.y][:min(c.x, len(c.rows[c.y]))]
		}
	case "s":
		c.savedX, c.savedY = c.x, c.y
	case "u":
		c.move(c.savedX, c.savedY)
	case "m":
		c.setColour(numbers)
	}
	return true
}

func (c *canvas) setColour(numbers []int) {
	for _, n := range numbers {
		switch {
		case n == 0:
			c.colour = colour{}
		case n == 1 || n == 22:
			c.colour.bold = n == 1
		case n == 5 || n == 25:
			c.colour.blink = n == 5
		case n >= 30 && n <= 37:
			c.setFore(uint8(n - 30))
		case n >= 40 && n <= 47:
			c.colour.back = uint8(n - 40)
		case n == 38 || n == 48:
			return // the rest gives a colour beyond the sixteen
		}
	}
}

func (c *canvas) setFore(number uint8) { c.colour.fore = (number + 1) % 8 }

func (c *canvas) setDOSFore(n uint64) {
	c.setFore(dosOrder[n%8])
	c.colour.bold = n >= 8
}

// boardCode follows a colour or a new line. Other codes are skipped: their values depend on the board's set-up.
func (c *canvas) boardCode() bool {
	code := boardcode.Leading(c.rest)
	if code == "" {
		return false
	}
	c.rest = c.rest[len(code):]
	switch {
	case code == "|CR":
		c.move(0, c.y+1)
	case code[0] == '|':
		c.pipeColour(code[1:])
	case code[0] == '\x01':
		c.ctrlA([]rune(code)[1])
	case strings.HasPrefix(code, "@X"):
		if n, err := strconv.ParseUint(code[2:], 16, 8); err == nil {
			c.setDOSFore(n % 16)
			c.colour.back = dosOrder[n/16%8]
		}
	}
	return true
}

func (c *canvas) pipeColour(digits string) {
	switch n, err := strconv.ParseUint(digits, 10, 8); {
	case err != nil:
	case n < 16:
		c.setDOSFore(n)
	default:
		c.colour.back = dosOrder[n%8]
	}
}

// ctrlA follows one of Synchronet's codes.
func (c *canvas) ctrlA(r rune) {
	if b, _ := charmap.CodePage437.EncodeRune(r); b >= 128 {
		c.move(c.x+int(b)-127, c.y)
		return
	}
	r = unicode.ToUpper(r)
	switch fore := strings.IndexRune("KRGYBMCW", r); {
	case fore >= 0:
		c.setFore(uint8(fore))
	case r >= '0' && r <= '7':
		c.colour.back = uint8(r - '0')
	case r == 'H':
		c.colour.bold = true
	case r == 'I':
		c.colour.blink = true
	case r == 'N':
		c.colour = colour{}
	case r == 'L':
		c.clear()
	}
}
