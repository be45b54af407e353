package draft

import (
	"strings"

	"bbs.example/master/internal/text"
)

// section is a heading, which may be empty, and the paragraphs under it.
type section struct {
	heading    string
	isTitle    bool // the heading is the document's own
	paragraphs []string
}

type sectionList []section

func (l *sectionList) begin(heading string) { *l = append(*l, section{heading: text.Line(heading)}) }

// rule ends a section that has text. Under a heading, a rule only underlines it.
func (l *sectionList) rule() {
	if len(*l) > 0 && (*l)[len(*l)-1].paragraphs != nil {
		l.begin("")
	}
}

func (l *sectionList) add(paragraph string) {
	if len(*l) == 0 {
		l.begin("")
	}
	last := &(*l)[len(*l)-1]
	if text.Line(paragraph) != "" {
		last.paragraphs = append(last.paragraphs, text.Line(paragraph))
	}
}

var (
	questionMark  = text.Pattern(`(?i)^\s*(?:(?:\d+[.)]\s*)?q(?:uestion)?\s*\d*\s*[:.)]|\d+[.)])\s*`)
	namedQuestion = text.Pattern(`(?i)^(?:\d+[.)]\s*)?q(?:uestion)?\s*\d*\s*[:.)]\s`)
	answerMark    = text.Pattern(`(?i)^\s*a(?:nswer)?\s*\d*\s*[:.)]\s+`)
	itemMark      = text.Pattern(`^(?:\d+[.)]|[-*•■])\s+`)
)

func isQuestion(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasSuffix(line, "?") && !strings.Contains(questionMark().ReplaceAllString(line, ""), ". ") ||
		strings.HasPrefix(strings.ToUpper(line), "Q:") ||
		namedQuestion().MatchString(line)
}
