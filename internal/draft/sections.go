package draft

import (
	"html"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	table "github.com/yuin/goldmark/extension/ast"
	source "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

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

func markdownSections(document []byte) []section {
	var sections sectionList
	parser := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
	_ = ast.Walk(parser.Parse(source.NewReader(document)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		switch node.(type) {
		case *ast.Heading:
			if entering {
				sections.begin(inlineText(node, document))
			}
		case *ast.Paragraph, *ast.TextBlock:
			if isContentsEntry(node) {
				break
			}
			// FAQs also set a question in bold, or after "Q:", on a line of its own.
			if lines := strings.Split(inlineText(node, document), "\n"); entering && isQuestion(lines[0]) {
				sections.begin(questionMark().ReplaceAllString(lines[0], ""))
				sections.add(answerMark().ReplaceAllString(strings.Join(lines[1:], " "), ""))
			} else if entering {
				sections.add(answerMark().ReplaceAllString(strings.Join(lines, " "), ""))
			}
		case *table.TableRow:
			if entering {
				sections.add(rowText(node, document))
			}
		case *ast.HTMLBlock:
			if summary := summaryTag().FindSubmatch(node.Lines().Value(document)); entering && summary != nil {
				sections.begin(html.UnescapeString(anyTag().ReplaceAllString(string(summary[1]), "")))
				sections.add(html.UnescapeString(anyTag().ReplaceAllString(string(summary[2]), "")))
			}
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			if entering {
				sections.add(string(node.Lines().Value(document)))
			}
		}
		return ast.WalkContinue, nil // so Walk cannot fail
	})
	return sections
}

// isContentsEntry reports whether a paragraph is only a link to a place in its own document.
func isContentsEntry(paragraph ast.Node) bool {
	link, ok := paragraph.FirstChild().(*ast.Link)
	return ok && paragraph.ChildCount() == 1 && strings.HasPrefix(string(link.Destination), "#")
}

func rowText(row ast.Node, document []byte) string {
	var cells []string
	for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
		if said := inlineText(cell, document); said != "" {
			cells = append(cells, said)
		}
	}
	if len(cells) < 2 {
		return strings.Join(cells, "")
	}
	return cells[0] + ": " + strings.Join(cells[1:], ", ")
}

func inlineText(node ast.Node, document []byte) string {
	var said strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		switch inline := child.(type) {
		case *ast.Text:
			if said.WriteString(html.UnescapeString(string(util.UnescapePunctuations(inline.Value(document))))); inline.SoftLineBreak() || inline.HardLineBreak() {
				said.WriteByte('\n')
			}
		case *ast.AutoLink:
			said.Write(inline.URL(document))
		case *ast.Link:
			if said.WriteString(inlineText(inline, document)); strings.Contains(string(inline.Destination), "://") {
				said.WriteString(" (" + string(inline.Destination) + ")")
			}
		case *ast.Image, *ast.RawHTML:
		default:
			said.WriteString(inlineText(child, document))
		}
	}
	return said.String()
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
	var paragraph string
	flush := func() {
		sections.add(paragraph)
		paragraph = ""
	}
	lines = append(lines, "")
	for i, line := range lines[:len(lines)-1] {
		line = strings.TrimSpace(line)
		next := strings.TrimSpace(lines[i+1])
		short := len(strings.Fields(line)) <= 6 && !itemMark().MatchString(line) && !strings.ContainsAny(line[max(0, len(line)-1):], ".,!")
		answers := len(sections) > 0 && strings.HasSuffix(sections[len(sections)-1].heading, "?") && sections[len(sections)-1].paragraphs == nil
		stands := paragraph == "" && short && !answers && (next == "" || line == strings.ToUpper(line) && next != strings.ToUpper(next) || strings.HasSuffix(line, ":") || !hasWords(next))
		switch {
		case !hasWords(line):
			flush()
		case isQuestion(line) && (paragraph == "" || questionMark().MatchString(line) || strings.HasSuffix(paragraph, ".")), stands && !answerMark().MatchString(line):
			flush()
			sections.begin(strings.Trim(questionMark().ReplaceAllString(line, ""), "=-*#:[] "))
		case itemMark().MatchString(line):
			flush()
			paragraph = itemMark().ReplaceAllString(line, "")
		default:
			paragraph += " " + answerMark().ReplaceAllString(line, "")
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
