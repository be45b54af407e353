package document

import (
	"slices"
	"strings"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// section is a heading, which may be empty, and the paragraphs or keys under it.
type section struct {
	heading    string
	depth      int      // of the heading: 1 for the outermost
	isTitle    bool     // the heading is the document's own
	parents    []string // the headings that it comes under, outermost first, without the title
	paragraphs []string
	keys       []menuKey
}

// questionDepth is that of a question that is no heading by its markup, and so comes under all that are.
const questionDepth = 9

type sectionList []section

func (l *sectionList) begin(heading string, depth int) {
	*l = append(*l, section{heading: text.Line(heading), depth: depth})
}

// rule ends a section that has text. Under a heading, a rule only underlines it.
func (l *sectionList) rule() {
	if len(*l) > 0 && (*l)[len(*l)-1].paragraphs != nil {
		l.begin("", questionDepth)
	}
}

func (l *sectionList) last() *section {
	if len(*l) == 0 {
		l.begin("", questionDepth)
	}
	return &(*l)[len(*l)-1]
}

func (l *sectionList) add(paragraph string) {
	paragraph = text.Line(paragraph)
	if paragraph != "" {
		l.last().paragraphs = append(l.last().paragraphs, paragraph)
	}
}

// addLines adds a paragraph of some markup. FAQs also set a question in bold, or after "Q:", on a line of its own.
func (l *sectionList) addLines(paragraph string) {
	lines := withQuestionsJoined(strings.Split(strings.TrimSpace(paragraph), "\n"))
	if isQuestion(lines[0]) {
		l.begin(questionMark().ReplaceAllString(lines[0], ""), questionDepth)
		lines = lines[1:]
	}
	l.add(answerMark().ReplaceAllString(strings.Join(lines, " "), ""))
}

// bareAnswer is a cell that says nothing without its column's name.
var bareAnswer = text.Pattern(`(?i)^(?:yes|no|y|n|x|on|off|none|never|always|n/a|unlimited|true|false` +
	`|[\d.,]+ ?\pL+)$`)

func isBare(cell string) bool { return !hasWords(cell) || bareAnswer().MatchString(cell) }

// rowOf words a table's row. A bare figure, yes or no needs its column's name.
func rowOf(cells []string, columnName func(n int) string) string {
	var said []string
	for n, cell := range cells {
		cell = text.Line(cell)
		if cell != "" && (!hasWords(cell) || n > 0 && isBare(cell)) {
			cell = strings.TrimSpace(columnName(n) + " " + cell)
		}
		if cell != "" {
			said = append(said, cell)
		}
	}
	if len(said) < 2 {
		return strings.Join(said, "")
	}
	return said[0] + ": " + strings.Join(said[1:], ", ")
}

// longestColumnName is the most that is said again in each row of a table.
const longestColumnName = 80

func nameAmong(header []string) func(n int) string {
	return func(n int) string {
		if n >= len(header) || len(header[n]) > longestColumnName {
			return ""
		}
		return header[n]
	}
}

// nest finds the title and each section's parents.
func nest(sections []section) {
	if len(sections) > 0 && sections[0].depth == 1 {
		sections[0].isTitle = !slices.ContainsFunc(sections[1:], func(s section) bool { return s.depth == 1 })
	}
	var open []*section
	for i := range sections {
		s := &sections[i]
		for len(open) > 0 && open[len(open)-1].depth >= s.depth {
			open = open[:len(open)-1]
		}
		for _, parent := range open {
			s.parents = append(s.parents, text.Limit(numbering().ReplaceAllString(parent.heading, ""), longestTitle))
		}
		if !s.isTitle && namesSubject(s.heading) {
			open = append(open, s)
		}
	}
}

var numbering = text.Pattern(`(?i)^(?:(?:part|section|chapter) \w+ ?[:.-]|[\d.]+\)?) +`)

var vagueHeadings = words.StemSet(
	"general misc miscellaneous other faq question answer frequently asked common help contents introduction " +
		"information basics part section chapter",
)

// namesSubject reports whether a heading tells what those under it are about.
func namesSubject(heading string) bool {
	isTelling := func(word words.Word) bool { return word.Class.Telling() && !vagueHeadings[word.Stem] }
	return !strings.HasSuffix(heading, "?") && !hasHole(heading) && slices.ContainsFunc(words.Of(heading), isTelling)
}

var (
	questionMark  = text.Pattern(`(?i)^\s*(?:(?:\d+[.)]\s*)?q(?:uestion)?\s*\d*\s*[:.)]|\d+[.)])\s*`)
	namedQuestion = text.Pattern(`(?i)^(?:\d+[.)]\s*)?q(?:uestion)?\s*\d*\s*[:.)]\s`)
	answerMark    = text.Pattern(`(?i)^\s*a(?:nswer)?\s*\d*\s*[:.)]\s+`)
	itemMark      = text.Pattern(`^(?:\d+[.)]|[-*•■]|o\b)\s+`)
)

func isQuestion(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasSuffix(line, "?") && !strings.Contains(questionMark().ReplaceAllString(line, ""), ". ") ||
		strings.HasPrefix(strings.ToUpper(line), "Q:") ||
		namedQuestion().MatchString(line)
}

// withQuestionsJoined puts each question that was wrapped over some lines on one.
func withQuestionsJoined(lines []string) (joined []string) {
	for i := 0; i < len(lines); i++ {
		isOpening := i == 0 || !hasWords(lines[i-1]) || questionMark().MatchString(lines[i])
		count := 1
		if isOpening {
			count = linesOfQuestion(lines[i:])
		}
		joined = append(joined, strings.Join(lines[i:i+count], " "))
		i += count - 1
	}
	return joined
}

// linesOfQuestion is 1 unless the lines open with a wrapped question.
func linesOfQuestion(lines []string) int {
	const most, shortestWrapped = 4, 25
	isNamed := namedQuestion().MatchString(strings.TrimSpace(lines[0]))
	for n, line := range lines[:min(len(lines), most+1)] {
		line = strings.TrimSpace(line)
		switch {
		case n > 0 && isNamed && answerMark().MatchString(line):
			return n
		case !hasWords(line), n > 0 && (questionMark().MatchString(line) || itemMark().MatchString(line)):
			return 1
		case strings.HasSuffix(line, "?") && (isNamed || isQuestion(strings.Join(lines[:n+1], " "))):
			return n + 1
		case len(line) < shortestWrapped, !isNamed && strings.ContainsAny(line[len(line)-1:], ".!:?"):
			return 1
		}
	}
	return 1
}
