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
	char   rune
	colour colour
}

// colour is a colour as ANSI numbers them. Its zero value is grey on black.
type colour struct {
	fore, back  uint8 // fore is stored plus one, modulo 8
	bold, blink bool
}

func (c colour) code() string {
	code := "\x1b[0"
	if c.bold {
		code += ";1"
	}
	if c.blink {
		code += ";5"
	}
	if c.fore != 0 {
		code += fmt.Sprintf(";3%d", c.fore-1)
	}
	if c.back != 0 {
		code += fmt.Sprintf(";4%d", c.back)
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
	decoded, _ := charmap.CodePage437.NewDecoder().
		Bytes(Body(file[:min(len(file), MaxSize)]))
		// every byte has a character
	drawn := canvas{rest: string(decoded)}
	for drawn.rest != "" {
		drawn.step()
	}
	for i, row := range drawn.rows {
		for len(row) > 0 && row[len(row)-1].char == ' ' && row[len(row)-1].colour.back == 0 {
			row = row[:len(row)-1]
		}
		drawn.rows[i] = row
	}
	for len(drawn.rows) > 0 && len(drawn.rows[len(drawn.rows)-1]) == 0 {
		drawn.rows = drawn.rows[:len(drawn.rows)-1]
	}
	return drawn.rows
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
		var current colour
		for _, c := range row[:min(len(row), width)] {
			if coloured && c.colour != current {
				current = c.colour
				line.WriteString(current.code())
			}
			line.WriteRune(c.char)
		}
		if current != (colour{}) {
			line.WriteString(colour{}.code())
		}
		lines[i] = line.String()
	}
	return lines
}
