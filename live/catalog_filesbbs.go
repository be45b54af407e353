package live

import (
	"strings"

	"bbs.example/master/internal/text"
)

var (
	// fileLine is a name, then perhaps a size, a date and a download count, then the description.
	fileLine = text.Pattern(`^([\w!#$%&'()@^{}~+-][^\s]*\.\w{1,4})(?:\s+[\d,.]+[kKmMbB]{0,2}\s+\d\d+[-/.]\d\d[-/.]\d\d+|\s+\d\d+[-/.]\d\d[-/.]\d\d+|\s+\d+[kKmM]\b)?(?:\s+\[ *\d+\])?(?:\s+(.*))?$`)
	moreLine = text.Pattern(`^(?:\s*[|+>]|\s{8,})\s*(.*)$`)
)

// fileList reads a FILES.BBS. An indented line goes on with the description above it; any other is a heading or a rule.
func fileList(list string) []Title {
	var titles []Title
	continues := false
	for line := range strings.Lines(list) {
		line = strings.TrimRight(line, " \t\r\n")
		if match := fileLine().FindStringSubmatch(line); match != nil {
			titles, continues = append(titles, Title{Name: match[1], Description: match[2]}), true
			continue
		}
		match := moreLine().FindStringSubmatch(line)
		if continues = continues && match != nil; continues && len(titles[len(titles)-1].Description) < 4*maxDescription {
			titles[len(titles)-1].Description += " " + match[1]
		}
	}
	return titles
}
