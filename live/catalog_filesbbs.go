package live

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/boardcode"
	"bbs.example/master/internal/text/words"
)

var (
	// fileName opens an entry.
	// One that is indented, has spaces or has no extension needs a gap after it, or else it may be prose.
	fileName = text.Pattern(`^(?:"([^"]+)"` +
		`|([\pL\d_!#$%&'()@^{}~+-]\S*\.\w{1,4})(?:\s|$)` +
		`| {0,2}([\pL\d](?:\S| \S)*?\.\w{1,4})(?:  |\t)` +
		`|([A-Z\d][A-Z\d_-]{0,7})(?:  |\t))`)
	// barredFigure is a further line of a description that opens with a number, and no colour.
	barredFigure   = text.Pattern(`^\s+\|\d+ `)
	columnHeadings = words.NewSet("FILE FILENAME NAME")
)

// fileList reads a FILES.BBS. An indented line goes on with the description above it; any other is a heading or a rule.
func fileList(list string) (content Content) {
	var open openEntry
	passed := 0
	for line := range strings.Lines(list) {
		line = strings.TrimRight(line, " \t\n")
		if !barredFigure().MatchString(line) {
			line = ansi.Strip(boardcode.StripColours(line))
		}
		more := strings.TrimLeft(line, " \t|+>")
		switch name := fileName().FindStringSubmatch(line); {
		case len(content.Titles) > maxItems:
			return content
		case name != nil && !columnHeadings[name[4]]:
			entry := Title{Name: strings.Join(name[1:], ""), Description: line[len(name[0]):]}
			content.Titles = append(content.Titles, entry)
			open = openEntry{column: len(name[0]) + len(fileDetails().FindString(entry.Description))}
		case open.takes(line[:len(line)-len(more)]):
			open = openEntry{column: len(line) - len(more)}
			if last := &content.Titles[len(content.Titles)-1]; len(last.Description) < 8*maxDescription {
				last.Description += "\n" + more
			}
		case hasWords(line):
			open = openEntry{}
			passed++
		default:
			open.isInterrupted = true
		}
	}
	tidyDescriptions(content.Titles)
	if passed > 0 {
		content.Skipped = []string{fmt.Sprintf("lines that name no file: %d", passed)}
	}
	return content
}

// openEntry is the entry whose description may go on. It is zero for none.
type openEntry struct {
	column        int  // where its description stands
	isInterrupted bool // by an empty line or a rule, after which a heading may come as well
}

func (e openEntry) takes(margin string) bool {
	isInLine := max(len(margin)-e.column, e.column-len(margin)) <= 1 || strings.TrimSpace(margin) != ""
	return e.column > 0 && margin != "" && (!e.isInterrupted || isInLine)
}

func hasWords(line string) bool {
	return strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

const (
	fileSize  = `\(?\d[\d,.]*(?: ?(?:[kmg]i?b?|b|bytes))?\)?`
	fileMonth = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`
	fileDate  = `\d{1,4}[-/] ?\d\d?[-/] ?\d{1,4}(?:T[\d:]+Z?)?|\d\d?\.\d\d\.\d\d(?:\d\d)?|\d{4}\.\d\d\.\d\d` +
		`|\d\d?[-/ ]` + fileMonth + `[-/ ]\d\d(?:\d\d)?|` + fileMonth + `[- ] ?\d\d?[-, ] ?\d\d(?:\d\d|:\d\d)?`
	fileTime  = `\d\d?:\d\d(?::\d\d)?(?: ?[ap]m|[ap])?`
	fileCount = `\[ *\d+\]`
	gap       = `(?:\s+|$)`
)

var (
	// fileDetails are what may stand before a description. A number alone is a size only beside a date or a gap,
	// as a description may open with one: "1942, the arcade game".
	fileDetails = text.Pattern(`(?i)^\s*(?:` + fileCount + `\s*)?` +
		`(?:(?:` + fileSize + `\s+)?(?:(?:` + fileDate + `|` + fileTime + `)\*?` + gap + `)+)?` +
		`(?:` + fileSize + `(?:\s\s+|\t|\n|$))?(?:` + fileCount + `\s*)?`)
	leadingSize = text.Pattern(`(?i)^` + fileSize + gap)
	// sizeBeforeSentence is the 12k of "12k Drive to the moon", and not that of "64k intro".
	sizeBeforeSentence = text.Pattern(`^\d+[kKM][bB]? \p{Lu}`)
	// frame is a rule or a box that was drawn round a description.
	frame = text.Pattern(`[-=~_*#─═]{4,}|[\x{2500}-\x{259f}]+`)
)

// tidyDescriptions takes off sizes, dates, times and frames.
func tidyDescriptions(entries []Title) {
	sized := 0
	for i := range entries {
		entry := &entries[i]
		entry.Description = entry.Description[len(fileDetails().FindString(entry.Description)):]
		if leadingSize().MatchString(entry.Description) {
			sized++
		}
	}
	hasSizeColumn := sized > 1 && 10*sized >= 9*len(entries)
	for i := range entries {
		description := entries[i].Description
		if hasSizeColumn || sizeBeforeSentence().MatchString(description) {
			description = description[len(leadingSize().FindString(description)):]
		}
		lines := strings.Split(frame().ReplaceAllString(description, " "), "\n")
		lines = slices.DeleteFunc(lines, func(line string) bool { return !hasWords(line) })
		entries[i].Description = strings.TrimLeft(strings.Join(lines, " "), " |")
	}
}
