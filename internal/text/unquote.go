package text

import (
	"strings"
)

// Unquote takes off quotation marks that wrap the whole of a line.
func Unquote(line string) string {
	for _, marks := range [][2]string{{`"`, `"`}, {"“", "”"}, {"'", "'"}, {"‘", "’"}} {
		inner, opens := strings.CutPrefix(line, marks[0])
		inner, closes := strings.CutSuffix(inner, marks[1])
		if opens && closes && !strings.Contains(inner, " "+marks[0]) {
			return strings.TrimSpace(inner)
		}
	}
	return line
}
