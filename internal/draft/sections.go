package draft

import (
	"strings"
	"unicode"

	"bbs.example/master/internal/text"
)

// section is a heading, which may be empty, and the paragraphs under it.
type section struct {
	heading    string
	paragraphs []string
}

type sectionList []section

func (l *sectionList) begin(heading string) { *l = append(*l, section{heading: text.Line(heading)}) }

func (l *sectionList) add(paragraph string) {
	if len(*l) == 0 {
		l.begin("")
	}
	if last := &(*l)[len(*l)-1]; text.Line(paragraph) != "" {
		last.paragraphs = append(last.paragraphs, text.Line(paragraph))
	}
}

var (
	frontMatter  = text.Pattern(`(?s)\A---\r?\n\w+:.*?\n---\r?\n`)
	summaryTag   = text.Pattern(`(?is)<summary>(.*?)</summary>(.*)`)
	anyTag       = text.Pattern(`<[^>]*>`)
	questionMark = text.Pattern(`(?i)^\s*(?:q(?:uestion)?\s*\d*\s*[:.)]|\d+[.)])\s*`)
	answerMark   = text.Pattern(`(?i)^\s*a(?:nswer)?\s*\d*\s*[:.)]\s+`)
	itemMark     = text.Pattern(`^(?:\d+[.)]|[-*•■])\s+`)
)

func isQuestion(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasSuffix(line, "?") && !strings.Contains(questionMark().ReplaceAllString(line, ""), ". ") || strings.HasPrefix(strings.ToUpper(line), "Q:")
}

// textSections takes for a heading a line that asks, is underlined or in capitals, or is short and stands alone.
func textSections(lines []string) []section {
	var sections sectionList
	var paragraph []string // its lines
	flush := func() {
		sections.add(strings.Join(paragraph, " "))
		paragraph = nil
	}
	lines = append(lines, "")
	for i, line := range lines[:len(lines)-1] {
		line = strings.TrimSpace(line)
		next := strings.TrimSpace(lines[i+1])
		short := len(strings.Fields(line)) <= 6 && !itemMark().MatchString(line) && !strings.ContainsAny(line[max(0, len(line)-1):], ".,!")
		answers := len(sections) > 0 && strings.HasSuffix(sections[len(sections)-1].heading, "?") && sections[len(sections)-1].paragraphs == nil
		stands := paragraph == nil && short && !answers && (next == "" || line == strings.ToUpper(line) && next != strings.ToUpper(next) || strings.HasSuffix(line, ":") || !hasWords(next))
		switch {
		case !hasWords(line):
			flush()
		case isQuestion(line) && (paragraph == nil || questionMark().MatchString(line) || strings.HasSuffix(paragraph[len(paragraph)-1], ".")), stands && !answerMark().MatchString(line):
			flush()
			sections.begin(strings.Trim(questionMark().ReplaceAllString(line, ""), "=-*#:[] "))
		case itemMark().MatchString(line):
			flush()
			paragraph = []string{itemMark().ReplaceAllString(line, "")}
		default:
			paragraph = append(paragraph, answerMark().ReplaceAllString(line, ""))
		}
	}
	flush()
	return sections
}

func hasWords(line string) bool { return strings.ContainsFunc(line, unicode.IsLetter) }

// withoutFrames blanks the boxes and shading of a bulletin.
func withoutFrames(lines []string) []string {
	for i, line := range lines {
		lines[i] = strings.Trim(strings.Map(func(r rune) rune {
			if r >= '─' && r <= '▟' {
				return ' '
			}
			return r
		}, line), "| ")
	}
	return lines
}
