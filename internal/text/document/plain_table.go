package document

import (
	"slices"
	"strings"

	"bbs.example/master/internal/text"
)

var columnGap = text.Pattern(` *\| *| {2,}`)

func columnsOf(line string) []string { return columnGap().Split(strings.Trim(line, " |"), -1) }

var (
	columnName  = text.Pattern(`^\p{Lu}.*[^.!?]$`)
	usualValues = text.Pattern(`(?i)^(?:closed|open|free|daily|weekly|monthly|all|any|varies|tba)$`)
)

// namesColumns tells a header from the first row of a table that has none.
func namesColumns(cells []string) bool {
	for i, cell := range cells {
		isValue := isBare(cell) || usualValues().MatchString(cell) || slices.Index(cells, cell) < i
		if isValue || !columnName().MatchString(cell) {
			return false
		}
	}
	return true
}

// readTable takes the block that some lines open with, if it has columns under their names, and counts its lines.
// Run together, its figures would belong to nothing.
func (t *plainText) readTable(lines []string) (count int) {
	const fewestColumns, fewestRows, mostLines = 3, 2, 60
	header := columnsOf(lines[0])
	if len(header) < fewestColumns || !namesColumns(header) {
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
	if len(rows) < fewestRows || !slices.ContainsFunc(rows, hasFigures) {
		return 0
	}
	t.flush()
	for _, cells := range rows {
		t.sections.add(rowOf(cells, nameAmong(header)))
	}
	return count
}
