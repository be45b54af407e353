package art

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"bbs.example/master/internal/text"
)

// pen follows a display file across the grid.
type pen struct {
	rest           string
	rows           Picture
	top            int // where the present screen starts: clearing it keeps what was drawn, above
	x, y           int
	savedX, savedY int
	ink            ink
}

var (
	csi = text.Pattern(`^\x1b\[[?=]?([\d;]*)[ -/]*([@-~]?)`)
	// boardCode matches a pipe colour, a PCBoard colour, or a code that a board would fill in.
	boardCode = text.Pattern(`^(?:\|([0-2]\d)|@X([0-9A-F]{2})|\|[A-Z]{2}\b|\|(?:CL|CR|PA)|@[A-Z][A-Z\d_:-]*@)`)
)

// dosOrder maps the PC's colour numbers to ANSI's.
var dosOrder = [8]uint8{0, 4, 2, 6, 1, 5, 3, 7}

func (p *pen) step() {
	r, size := utf8.DecodeRuneInString(p.rest)
	if r == '\x1b' && p.controlSequence() || (r == '|' || r == '@') && p.code() {
		return
	}
	p.rest = p.rest[size:]
	switch {
	case r == '\r':
		p.x = 0
	case r == '\n':
		p.move(0, p.y+1)
	case r == '\t':
		p.move(p.x/8*8+8, p.y)
	case r == '\f':
		p.clear()
	case r == '\x01' && p.rest != "":
		p.ctrlA()
	case r == '\x03' && p.rest != "" && unicode.IsDigit(rune(p.rest[0])): // WWIV's colours depend on the board's set-up
		p.rest = p.rest[1:]
	case unicode.IsControl(r) || unicode.IsSpace(r):
		p.put(' ')
	default:
		p.put(r)
	}
}

func (p *pen) move(x, y int) {
	p.x, p.y = min(max(x, 0), columns-1), min(max(y, p.top), maxRows)
}

func (p *pen) clear() {
	p.top = len(p.rows)
	p.move(0, p.top)
}

func (p *pen) put(r rune) {
	if p.x == columns {
		p.move(0, p.y+1)
	}
	for len(p.rows) <= p.y {
		p.rows = append(p.rows, nil)
	}
	for len(p.rows[p.y]) <= p.x {
		p.rows[p.y] = append(p.rows[p.y], cell{char: ' '})
	}
	p.rows[p.y][p.x] = cell{r, p.ink}
	p.x++
}

func (p *pen) controlSequence() bool {
	match := csi().FindStringSubmatch(p.rest)
	if match == nil {
		return false
	}
	p.rest = p.rest[len(match[0]):]
	var numbers []int
	for field := range strings.SplitSeq(match[1], ";") {
		n, _ := strconv.ParseInt(field, 10, 16) // an empty field is 0, and a huge one the largest
		numbers = append(numbers, int(n))
	}
	count := max(numbers[0], 1)
	if p.x == columns && match[2] != "m" { // art counts on the cursor wrapping as soon as a row is full
		p.move(0, p.y+1)
	}
	switch match[2] {
	case "A":
		p.move(p.x, p.y-count)
	case "B":
		p.move(p.x, p.y+count)
	case "C":
		p.move(p.x+count, p.y)
	case "D":
		p.move(p.x-count, p.y)
	case "G":
		p.move(count-1, p.y)
	case "H", "f":
		p.move(append(numbers, 0)[1]-1, p.top+count-1)
	case "J":
		if numbers[0] == 2 {
			p.clear()
		}
	case "K":
		if p.y < len(p.rows) && numbers[0] == 0 {
			p.rows[p.y] = p.rows[p.y][:min(p.x, len(p.rows[p.y]))]
		}
	case "s":
		p.savedX, p.savedY = p.x, p.y
	case "u":
		p.move(p.savedX, p.savedY)
	case "m":
		p.colour(numbers)
	}
	return true
}

func (p *pen) colour(numbers []int) {
	for _, n := range numbers {
		switch {
		case n == 0:
			p.ink = ink{}
		case n == 1 || n == 22:
			p.ink.bold = n == 1
		case n == 5 || n == 25:
			p.ink.blink = n == 5
		case n >= 30 && n <= 37:
			p.setFore(uint8(n - 30))
		case n >= 40 && n <= 47:
			p.ink.back = uint8(n - 40)
		case n == 38 || n == 48:
			return // the rest gives a colour beyond the sixteen
		}
	}
}

func (p *pen) setFore(colour uint8) { p.ink.fore = (colour + 1) % 8 }

func (p *pen) setDOSFore(n uint64) {
	p.setFore(dosOrder[n%8])
	p.ink.bold = n >= 8
}

func (p *pen) code() bool {
	match := boardCode().FindStringSubmatch(p.rest)
	if match == nil {
		return false
	}
	p.rest = p.rest[len(match[0]):]
	if n, err := strconv.ParseUint(match[1], 10, 8); err == nil && n < 16 {
		p.setDOSFore(n)
	} else if err == nil {
		p.ink.back = dosOrder[n%8]
	} else if n, err := strconv.ParseUint(match[2], 16, 8); err == nil {
		p.setDOSFore(n % 16)
		p.ink.back = dosOrder[n/16%8]
	} else if match[0] == "|CR" {
		p.move(0, p.y+1)
	}
	return true
}

// ctrlA follows one of Synchronet's codes.
func (p *pen) ctrlA() {
	r, size := utf8.DecodeRuneInString(p.rest)
	p.rest = p.rest[size:]
	if b, _ := charmap.CodePage437.EncodeRune(r); b >= 128 {
		p.move(p.x+int(b)-127, p.y)
		return
	}
	r = unicode.ToUpper(r)
	switch fore := strings.IndexRune("KRGYBMCW", r); {
	case fore >= 0:
		p.setFore(uint8(fore))
	case r >= '0' && r <= '7':
		p.ink.back = uint8(r - '0')
	case r == 'H':
		p.ink.bold = true
	case r == 'I':
		p.ink.blink = true
	case r == 'N':
		p.ink = ink{}
	case r == 'L':
		p.clear()
	}
}
