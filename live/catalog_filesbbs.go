package live

import (
	"fmt"
	"strings"
	"unicode"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/words"
)

var (
	// fileName opens an entry. One that is indented, has spaces or has no extension needs a gap after it, or else it may be prose.
	fileName = text.Pattern(`^(?:"([^"]+)"|([\pL\d_!#$%&'()@^{}~+-]\S*\.\w{1,4})(?:\s|$)| {0,2}([\pL\d](?:\S| \S)*?\.\w{1,4})(?:  |\t)|([A-Z\d][A-Z\d_-]{0,7})(?:  |\t))`)
	// fileDetails are a size, a date and a download count, any of which may stand before the description.
	fileDetails = text.Pattern(`^(?:\s*[\d,.]+[kKmMbB]{0,2}\s+\d+[-/.]\d\d?[-/.]\d\d+|\s*\d+[-/.]\d\d?[-/.]\d\d+|\s*\d+[kKmM]\b)?(?:\s*\[ *\d+\])?\s*`)
	// barredFigure is a further line of a description that opens with a number, and no colour.
	barredFigure   = text.Pattern(`^\s+\|\d+ `)
	columnHeadings = words.NewSet("FILE FILENAME NAME")
	colours        = text.Pattern(`\|[0-2]\d|@X[[:xdigit:]]{2}|\x01.|\x1b\[[\d;]*m`)
)

// fileList reads a FILES.BBS. An indented line goes on with the description above it; any other is a heading or a rule.
func fileList(list string) (content Content) {
	continues, passed := false, 0
	for line := range strings.Lines(list) {
		if line = strings.TrimRight(line, " \t\n"); strings.ContainsAny(line, "|@\x01\x1b") && !barredFigure().MatchString(line) {
			line = colours().ReplaceAllString(line, "")
		}
		more := strings.TrimLeft(line, " \t|+>")
		hasWords := strings.ContainsFunc(more, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
		switch name := fileName().FindStringSubmatch(line); {
		case len(content.Titles) > maxItems:
			return content
		case name != nil && !columnHeadings[name[4]]:
			rest := line[len(name[0]):]
			content.Titles, continues = append(content.Titles, Title{Name: strings.Join(name[1:], ""), Description: rest[len(fileDetails().FindString(rest)):]}), true
		case continues && hasWords && more != line:
			if last := &content.Titles[len(content.Titles)-1]; len(last.Description) < 4*maxDescription {
				last.Description += " " + more
			}
		case hasWords:
			continues, passed = false, passed+1
		default:
			continues = false
		}
	}
	if passed > 0 {
		content.Skipped = []string{fmt.Sprintf("lines that name no file: %d", passed)}
	}
	return content
}
