package document

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"bbs.example/master/internal/text"
)

// The most that one cell is taken to span.
const widestSpan, tallestSpan = 12, 50

// spanned is a cell that goes on in the rows below.
type spanned struct {
	said string
	rows int
}

func (p *page) readTable(table *html.Node) {
	var header []string
	above, isFirst := map[int]spanned{}, true
	for row := range table.Descendants() {
		if row.DataAtom != atom.Tr || isUnread(row) {
			continue
		}
		cells := cellsOf(row, above)
		if isHeader(row, isFirst) {
			header = cells
		} else {
			p.sections.addLines(rowOf(cells, nameAmong(header)))
		}
		isFirst = false
	}
}

// cellsOf gives a row's texts, each in its own column.
func cellsOf(row *html.Node, above map[int]spanned) (cells []string) {
	takeFromAbove := func() {
		for span := above[len(cells)]; span.rows > 0; span = above[len(cells)] {
			above[len(cells)] = spanned{span.said, span.rows - 1}
			cells = append(cells, span.said)
		}
	}
	takeFromAbove()
	for cell := range row.ChildNodes() {
		if cell.DataAtom != atom.Td && cell.DataAtom != atom.Th {
			continue
		}
		said := text.Line(textOf(cell))
		for range spanOf(cell, "colspan", widestSpan) {
			above[len(cells)] = spanned{text.Limit(said, longestColumnName), spanOf(cell, "rowspan", tallestSpan) - 1}
			cells = append(cells, said)
			if len(cells) == 1 || !isBare(said) { // it is said once, unless each column's name goes with it
				said = ""
			}
		}
		takeFromAbove()
	}
	return cells
}

func spanOf(cell *html.Node, name string, most int) int {
	count, _ := strconv.Atoi(attribute(cell, name)) // with none, it is 1
	return min(max(count, 1), most)
}

// isHeader also takes a first row that is all in bold, as older pages have it.
func isHeader(row *html.Node, isFirst bool) bool {
	for within := range row.Descendants() {
		if within.Type != html.TextNode || strings.TrimSpace(within.Data) == "" {
			continue
		}
		isMarked := false
		for outer := range within.Ancestors() {
			isBold := outer.DataAtom == atom.B || outer.DataAtom == atom.Strong
			isMarked = isMarked || outer.DataAtom == atom.Th || outer.DataAtom == atom.Thead || isBold && isFirst
			if outer.DataAtom == atom.Table {
				break
			}
		}
		if !isMarked {
			return false
		}
	}
	return strings.TrimSpace(textOf(row)) != ""
}
