package document

import (
	"slices"
	"strings"

	"bbs.example/master/internal/text"
)

var columnGap = text.Pattern(` *\| *| {2,}`)

func columnsOf(line string) []string { return columnGap().Split(strings.Trim(line, " |"), -1) }

// readTable takes the block that some lines open with, if it has columns under their names, and counts its lines.
// Run together, its figures would belong to nothing.
func (t *plainText) readTable(lines []string) (count int) {
	const fewestColumns, fewestRows, mostLines = 3, 2, 60
	header := columnsOf(lines[0])
	isNoName := func(cell string) bool { return !hasWords(cell) || ending().MatchString(cell) }
	if len(header) < fewestColumns || slices.ContainsFunc(header, isNoName) {
		return 0
	}
	var rows [][]string
	for count = 1; count < min(len(lines), mostLines); count++ {
		cells := columnsOf(lines[count])
		if count == 1 && !hasWords(lines[1]) && strings.ContainsAny(lines[1], "-=─═") {
			continue
		} else if len(cells) != len(header) {
			break
		}
		rows = append(rows, cells)
	}
	hasFigures := func(cells []string) bool { return slices.ContainsFunc(cells[1:], isBare) }
	if len(rows) < fewestRows || !slices.ContainsFunc(rows, hasFigures) || hasFigures(header) {
		return 0
	}
	t.flush()
	for _, cells := range rows {
		t.sections.add(rowOf(cells, nameAmong(header)))
	}
	return count
}
