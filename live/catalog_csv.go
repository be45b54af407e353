package live

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"bbs.example/master/internal/text"
)

var separators = []rune(",;\t|")

// csvRows reads a table whose heading row has a title column. That row also tells the separator,
// and whatever a spreadsheet put above it is passed over.
func csvRows(table string, fields [][]string) ([]row, error) {
	titleNames := fields[0]
	const headingWithin, longestLine = 20, 1 << 20
	for line := range strings.Lines(table) {
		if len(line) > longestLine { // the reader's memory goes by a line's cells
			return nil, errors.New("a line is longer than 1 MiB, which is the limit")
		}
	}
	for above, rest := 0, table; above < headingWithin && rest != ""; above++ {
		line, after, _ := strings.Cut(rest, "\n")
		for _, separator := range separators {
			heading, _ := csvReader(line, separator).Read() // a line that is no row is no heading
			for i, name := range heading {
				heading[i] = strings.ToLower(text.Line(name))
			}
			if slices.ContainsFunc(heading, func(name string) bool { return slices.Contains(titleNames, name) }) {
				// The blank lines keep the numbers in errors true.
				return readRows(csvReader(strings.Repeat("\n", above+1)+after, separator), heading, fields)
			}
		}
		rest = after
	}
	return nil, fmt.Errorf(
		"no column is headed %q; if it goes by another name, give that under fields in board.yml", titleNames[0],
	)
}

func csvReader(table string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(table))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

func readRows(reader *csv.Reader, heading []string, fields [][]string) ([]row, error) {
	for _, names := range fields {
		used := slices.IndexFunc(names, func(name string) bool { return slices.Contains(heading, name) })
		if used >= 0 && slices.Contains(heading[slices.Index(heading, names[used])+1:], names[used]) {
			return nil, fmt.Errorf("two columns are headed %q", names[used])
		}
	}
	wanted := slices.Concat(fields...)
	var rows []row
	for {
		cells, err := reader.Read()
		switch {
		case errors.Is(err, io.EOF):
			return rows, nil
		case errors.Is(err, csv.ErrBareQuote):
			return nil, fmt.Errorf(`%w; put that cell in double quotes, and write its own twice: "5.25"" disk"`, err)
		case err != nil:
			return nil, err
		case len(cells) == 1 && (strings.HasPrefix(cells[0], "# ") || strings.HasPrefix(cells[0], "```")):
			continue
		}
		if len(cells) == 1 && len(heading) > 2 && slices.ContainsFunc(separators, func(other rune) bool {
			return other != reader.Comma && strings.Count(cells[0], string(other)) == len(heading)-1
		}) {
			line, _ := reader.FieldPos(0)
			return nil, fmt.Errorf("line %d has another separator than the heading's %q", line, reader.Comma)
		}
		entry := row{}
		for i, cell := range cells {
			cell = strings.TrimSpace(cell)
			switch {
			case i < len(heading):
				if len(rows) == 0 ||
					slices.Contains(wanted, heading[i]) { // the first row shows which columns there are
					entry[heading[i]] = cell
				}
			case cell != "":
				line, _ := reader.FieldPos(i)
				return nil, fmt.Errorf(
					"line %d has more cells than the heading; put a title that holds %q in double quotes", line,
					reader.Comma,
				)
			}
		}
		repeatsHeading := slices.EqualFunc(cells, heading, strings.EqualFold)
		if strings.TrimSpace(strings.Join(cells, "")) != "" && !repeatsHeading {
			rows = append(rows, entry)
		}
		if len(rows) > maxItems {
			return nil, errTooMany
		}
	}
}
