package draft

import (
	"bytes"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	table "github.com/yuin/goldmark/extension/ast"
	source "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"bbs.example/master/internal/text"
)

var (
	frontMatter    = text.Pattern(`(?s)\A---\r?\n\w+:.*?\n---\r?\n`)
	summaryTag     = text.Pattern(`(?is)<summary>(.*?)</summary>(.*)`)
	anyTag         = text.Pattern(`<[^>]*>`)
	blankLines     = text.Pattern(`\n{3,}`)
	crampedHeading = text.Pattern(`(?m)^(#{2,6})\x{a0}?(\pL)`)
)

func markdownSections(document []byte) []section {
	var sections sectionList
	document = crampedHeading().ReplaceAll(document, []byte("$1 $2"))
	document = blankLines().ReplaceAll(document, []byte("\n\n"))
	// each would cost the parser a record for every open list
	_ = ast.Walk(
		newMarkdownParser().Parse(source.NewReader(document)),
		func(node ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering {
				sections.addBlock(node, document)
			}
			return ast.WalkContinue, nil // so Walk cannot fail
		},
	)
	return sections
}

func (l *sectionList) addBlock(node ast.Node, document []byte) {
	switch block := node.(type) {
	case *ast.Heading:
		l.begin(inlineText(node, document))
		(*l)[len(*l)-1].isTitle = len(*l) == 1 && isOnlyOfItsLevel(block)
	case *ast.Paragraph, *ast.TextBlock:
		if isContentsEntry(node) {
			return
		}
		lines := strings.Split(inlineText(node, document), "\n")
		if isQuestion(lines[0]) { // FAQs also set a question in bold, or after "Q:", on a line of its own
			l.begin(questionMark().ReplaceAllString(lines[0], ""))
			lines = lines[1:]
		}
		l.add(answerMark().ReplaceAllString(strings.Join(lines, " "), ""))
	case *table.TableRow:
		l.add(rowText(node, document))
	case *ast.ThematicBreak:
		l.rule()
	case *ast.HTMLBlock:
		if summary := summaryTag().FindSubmatch(node.Lines().Value(document)); summary != nil {
			l.begin(withoutTags(summary[1]))
			l.add(withoutTags(summary[2]))
		}
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		l.add(string(node.Lines().Value(document)))
	}
}

func withoutTags(markup []byte) string {
	return html.UnescapeString(anyTag().ReplaceAllString(string(markup), ""))
}

func isOnlyOfItsLevel(heading *ast.Heading) bool {
	for node := heading.NextSibling(); node != nil; node = node.NextSibling() {
		if other, ok := node.(*ast.Heading); ok && other.Level <= heading.Level {
			return false
		}
	}
	return heading.Level == 1
}

// isContentsEntry reports whether a paragraph is only a link to a place in its own document.
func isContentsEntry(paragraph ast.Node) bool {
	link, ok := paragraph.FirstChild().(*ast.Link)
	return ok && paragraph.ChildCount() == 1 && bytes.HasPrefix(link.Destination, []byte("#"))
}

func rowText(row ast.Node, document []byte) string {
	var cells []string
	column := row.Parent().FirstChild().FirstChild()
	for cell := row.FirstChild(); cell != nil &&
		column != nil; cell, column = cell.NextSibling(), column.NextSibling() {
		said := inlineText(cell, document)
		if said != "" && !hasWords(said) { // a bare figure needs its column's name
			said = strings.TrimSpace(columnName(column, document) + " " + said)
		}
		if said != "" {
			cells = append(cells, said)
		}
	}
	if len(cells) < 2 {
		return strings.Join(cells, "")
	}
	return cells[0] + ": " + strings.Join(cells[1:], ", ")
}

// columnName is empty for a heading that is too long to be said again in each row.
func columnName(heading ast.Node, document []byte) string {
	const longest = 80
	if lines := heading.Lines(); lines.Len() == 0 || lines.At(0).Stop-lines.At(0).Start > longest {
		return ""
	}
	return inlineText(heading, document)
}

// longestAddress bounds what one definition of a link can add to a text, however often it is used.
const longestAddress = 200

func inlineText(node ast.Node, document []byte) string {
	var said strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		switch inline := child.(type) {
		case *ast.Text:
			said.WriteString(html.UnescapeString(string(util.UnescapePunctuations(inline.Value(document)))))
			if inline.SoftLineBreak() || inline.HardLineBreak() {
				said.WriteByte('\n')
			}
		case *ast.AutoLink:
			said.Write(inline.URL(document))
		case *ast.Link:
			said.WriteString(inlineText(inline, document))
			if len(inline.Destination) <= longestAddress && bytes.Contains(inline.Destination, []byte("://")) {
				said.WriteString(" (" + string(inline.Destination) + ")")
			}
		case *ast.Image, *ast.RawHTML:
		default:
			said.WriteString(inlineText(child, document))
		}
	}
	return said.String()
}
