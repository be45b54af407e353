package document

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	source "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// The parser's time grows with the square of a block's marks, of its depth, and of a table's width.
// Past these limits, which no FAQ comes near, marks are read as plain text.
const (
	mostMarks   = 300 // in one paragraph
	deepestList = 12
)

func newMarkdownParser() parser.Parser {
	blocks, inlines := parser.DefaultBlockParsers(), parser.DefaultInlineParsers()
	for i, each := range blocks {
		blocks[i].Value = shallowParser{each.Value.(parser.BlockParser)}
	}
	marks := map[ast.Node]int{}
	for i, each := range inlines {
		inlines[i].Value = sparingParser{each.Value.(parser.InlineParser), marks}
	}
	const beforeTables, afterDefinitions = 100, 200
	return parser.NewParser(
		parser.WithBlockParsers(blocks...),
		parser.WithInlineParsers(inlines...),
		parser.WithParagraphTransformers(
			util.Prioritized(shortDefinitions{parser.LinkReferenceParagraphTransformer}, beforeTables),
			util.Prioritized(narrowTables{extension.NewTableParagraphTransformer()}, afterDefinitions),
		),
	)
}

type shallowParser struct{ parser.BlockParser }

func (p shallowParser) Open(parent ast.Node, reader source.Reader, context parser.Context) (ast.Node, parser.State) {
	depth := 0
	for above := parent; above != nil; above = above.Parent() {
		depth++
	}
	isParagraph := p.Trigger() == nil
	if depth > 2*deepestList && !isParagraph && parent.Kind() != ast.KindList { // a list and its item are two levels
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, context)
}

type sparingParser struct {
	parser.InlineParser
	marks map[ast.Node]int // by block
}

func (p sparingParser) Parse(block ast.Node, reader source.Reader, context parser.Context) ast.Node {
	p.marks[block]++
	if p.marks[block] > mostMarks {
		return nil
	}
	return p.InlineParser.Parse(block, reader, context)
}

func (p sparingParser) CloseBlock(block ast.Node, reader source.Reader, context parser.Context) {
	if closer, closes := p.InlineParser.(parser.CloseBlocker); closes {
		closer.CloseBlock(block, reader, context)
	}
}

type shortDefinitions struct{ parser.ParagraphTransformer }

func (t shortDefinitions) Transform(paragraph *ast.Paragraph, reader source.Reader, context parser.Context) {
	const mostLines = 1000
	if paragraph.Lines().Len() <= mostLines {
		t.ParagraphTransformer.Transform(paragraph, reader, context)
	}
}

type narrowTables struct{ parser.ParagraphTransformer }

func (t narrowTables) Transform(paragraph *ast.Paragraph, reader source.Reader, context parser.Context) {
	written, widest := paragraph.Lines().Value(reader.Source()), 0
	for line := range bytes.Lines(written) {
		widest = max(widest, bytes.Count(line, []byte("|")))
	}
	if cells := widest * paragraph.Lines().Len(); cells <= len(written) { // the parser fills short rows up
		t.ParagraphTransformer.Transform(paragraph, reader, context)
	}
}
