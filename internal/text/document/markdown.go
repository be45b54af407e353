package document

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
		l.begin(inlineText(node, document), block.Level)
	case *ast.Paragraph, *ast.TextBlock:
		if !isContentsEntry(node) {
			l.addLines(inlineText(node, document))
		}
	case *table.TableRow:
		l.add(rowText(node, document))
	case *ast.ThematicBreak:
		l.rule()
	case *ast.HTMLBlock:
		if summary := summaryTag().FindSubmatch(node.Lines().Value(document)); summary != nil {
			l.begin(withoutTags(summary[1]), questionDepth)
			l.add(withoutTags(summary[2]))
		}
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		l.add(string(node.Lines().Value(document)))
	}
}

func withoutTags(markup []byte) string {
	return html.UnescapeString(anyTag().ReplaceAllString(string(markup), ""))
}

// isContentsEntry reports whether a paragraph is only a link to a place in its own document.
func isContentsEntry(paragraph ast.Node) bool {
	link, ok := paragraph.FirstChild().(*ast.Link)
	return ok && paragraph.ChildCount() == 1 && bytes.HasPrefix(link.Destination, []byte("#"))
}

func rowText(row ast.Node, document []byte) string {
	var cells []string
	var columns []ast.Node
	column := row.Parent().FirstChild().FirstChild()
	for cell := row.FirstChild(); cell != nil && column != nil; cell = cell.NextSibling() {
		cells, columns = append(cells, inlineText(cell, document)), append(columns, column)
		column = column.NextSibling()
	}
	return rowOf(cells, func(n int) string {
		if lines := columns[n].Lines(); lines.Len() == 0 || lines.At(0).Stop-lines.At(0).Start > longestColumnName {
			return ""
		}
		return inlineText(columns[n], document)
	})
}

// longestAddress bounds what one definition of a link can add to a text, however often it is used.
const longestAddress = 200

// withAddress adds a link's address to its text, if a caller could use it.
func withAddress(said, address string) string {
	address = strings.TrimPrefix(address, "mailto:")
	isWhole := strings.Contains(address, "://") || strings.Contains(address, "@")
	isSaid := strings.Contains(said, strings.TrimSuffix(address, "/"))
	if !isWhole || isSaid || len(address) > longestAddress || strings.TrimSpace(said) == "" {
		return said
	}
	return said + " (" + address + ")"
}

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
			said.WriteString(withAddress(inlineText(inline, document), string(inline.Destination)))
		case *ast.Image, *ast.RawHTML:
		default:
			said.WriteString(inlineText(child, document))
		}
	}
	return said.String()
}
