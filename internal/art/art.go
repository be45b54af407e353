// Package art draws a board's display files onto a grid: CP437 with ANSI cursor moves and colours,
// pipe codes and Ctrl-A codes. What comes off the grid is text and colours, and nothing that can drive a terminal.
package art

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// MaxSize is the most of a file that is drawn, in bytes.
const MaxSize = 1 << 20

const columns, maxRows = 80, 5000

// Picture is rows of coloured characters.
type Picture [][]cell

type cell struct {
	char rune
	ink  ink
}

// ink is a colour as ANSI numbers them. Its zero value is grey on black.
type ink struct {
	fore, back  uint8 // fore is stored plus one, modulo 8
	bold, blink bool
}

func (i ink) code() string {
	code := "\x1b[0"
	if i.bold {
		code += ";1"
	}
	if i.blink {
		code += ";5"
	}
	if i.fore != 0 {
		code += fmt.Sprintf(";3%d", i.fore-1)
	}
	if i.back != 0 {
		code += fmt.Sprintf(";4%d", i.back)
	}
	return code + "m"
}

// Body is a display file without what follows its Ctrl-Z, and without its SAUCE record.
func Body(file []byte) []byte {
	file, _, _ = bytes.Cut(file, []byte{0x1a})
	const sauceSize = 128
	if n := len(file) - sauceSize; n >= 0 && bytes.HasPrefix(file[n:], []byte("SAUCE00")) {
		file = file[:n]
	}
	return file
}

// Draw reads a display file.
func Draw(file []byte) Picture {
	decoded, _ := charmap.CodePage437.NewDecoder().Bytes(Body(file[:min(len(file), MaxSize)])) // every byte has a character
	p := pen{rest: string(decoded)}
	for p.rest != "" {
		p.step()
	}
	for i, row := range p.rows {
		for len(row) > 0 && row[len(row)-1].char == ' ' && row[len(row)-1].ink.back == 0 {
			row = row[:len(row)-1]
		}
		p.rows[i] = row
	}
	for len(p.rows) > 0 && len(p.rows[len(p.rows)-1]) == 0 {
		p.rows = p.rows[:len(p.rows)-1]
	}
	return p.rows
}

// Width is the length of the longest row.
func (p Picture) Width() int {
	if len(p) == 0 {
		return 0
	}
	return len(slices.MaxFunc(p, func(a, b []cell) int { return len(a) - len(b) }))
}

// Lines returns the rows, cut to a width, with or without colour codes.
func (p Picture) Lines(width int, coloured bool) []string {
	lines := make([]string, len(p))
	for i, row := range p {
		var line strings.Builder
		var current ink
		for _, c := range row[:min(len(row), width)] {
			if coloured && c.ink != current {
				current = c.ink
				line.WriteString(current.code())
			}
			line.WriteRune(c.char)
		}
		if current != (ink{}) {
			line.WriteString(ink{}.code())
		}
		lines[i] = line.String()
	}
	return lines
}
