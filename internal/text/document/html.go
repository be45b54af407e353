package document

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"bbs.example/master/internal/text"
)

var htmlOpening = text.Pattern(
	`(?is)\A\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*<(?:!doctype html|html|head|body|h1|div|p|title|meta|script)\b`,
)

// LooksLikeHTML reports whether a text opens as a web page does.
func LooksLikeHTML(opening []byte) bool {
	return htmlOpening().Match(opening[:min(len(opening), 1024)])
}

func isHTML(name, written string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".html" || extension == ".htm" || LooksLikeHTML([]byte(written))
}

// PlainText gives the paragraphs of some HTML, or of Markdown if it has no tags. A heading is one of them.
func PlainText(written string) (paragraphs []string) {
	sections := markdownSections([]byte(written))
	if blockTag().MatchString(written) {
		sections, _ = htmlSections(written) // what is nested too deeply has no text
	}
	for _, s := range sections {
		if s.heading != "" && s.paragraphs != nil {
			paragraphs = append(paragraphs, strings.TrimRight(s.heading, ":.")+":")
		}
		paragraphs = append(paragraphs, s.paragraphs...)
	}
	return paragraphs
}

var blockTag = text.Pattern(`(?i)\A\s*<[a-z]|</(?:p|li|h\d)>|<br\b`)

// page is a web page being read.
type page struct {
	sections  sectionList
	paragraph strings.Builder
}

func htmlSections(written string) ([]section, error) {
	root, err := html.Parse(strings.NewReader(written))
	if err != nil {
		return nil, err
	}
	var p page
	p.read(contentOf(root))
	p.flush()
	return p.sections, nil
}

// contentOf is the part of a page that is not its site's frame.
func contentOf(root *html.Node) *html.Node {
	for node := range root.Descendants() {
		isMain := node.DataAtom == atom.Main || attribute(node, "role") == "main"
		if isMain || slices.Contains([]string{"dokuwiki__content", "mw-content-text"}, attribute(node, "id")) {
			return node
		}
	}
	return root
}

func attribute(node *html.Node, name string) string {
	for _, each := range node.Attr {
		if each.Key == name {
			return each.Val
		}
	}
	return ""
}

var (
	unread = []atom.Atom{
		atom.Head, atom.Script, atom.Style, atom.Noscript, atom.Template, atom.Svg, atom.Iframe, atom.Nav, atom.Footer,
		atom.Aside, atom.Select, atom.Button, atom.Textarea, atom.Del, atom.S, atom.Strike,
	}
	headings = []atom.Atom{atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Dt, atom.Summary}
	inline   = []atom.Atom{
		atom.A, atom.Abbr, atom.B, atom.Big, atom.Cite, atom.Code, atom.Em, atom.Font, atom.I, atom.Ins, atom.Kbd,
		atom.Mark, atom.Q, atom.Samp, atom.Small, atom.Span, atom.Strong, atom.Sub, atom.Sup, atom.Time, atom.Tt,
		atom.U, atom.Var, atom.Wbr, atom.Img,
	}
	// frameName is in the class or id of what a site puts round its pages.
	frameName = text.Pattern(`(?i)(?:^|\s|__)(?:toc|nav|navbar|breadcrumbs?|sidebar|footer|docinfo|pageid|secedit` +
		`|mw-editsection|headerlink|cookie\S*)(?:\s|$)`)
	hiddenStyle = text.Pattern(`(?i)display\s*:\s*none|visibility\s*:\s*hidden`)
)

func isUnread(node *html.Node) bool {
	isHidden := slices.ContainsFunc(node.Attr, func(each html.Attribute) bool {
		return each.Key == "hidden" || each.Key == "style" && hiddenStyle().MatchString(each.Val)
	})
	isFrame := node.DataAtom != atom.Body && frameName().MatchString(attribute(node, "class")+" "+attribute(node, "id"))
	isFrame = isFrame || node.DataAtom == atom.Form && !hasBlocks(node) // some sites put the whole page in one
	return node.Type == html.CommentNode || isHidden || isFrame || slices.Contains(unread, node.DataAtom)
}

func (p *page) flush() {
	p.sections.addLines(p.paragraph.String())
	p.paragraph.Reset()
}

func (p *page) read(node *html.Node) {
	switch depth := slices.Index(headings, node.DataAtom) + 1; {
	case isUnread(node):
	case node.Type == html.TextNode, node.DataAtom == atom.Br, node.DataAtom == atom.Sup,
		node.DataAtom == atom.A && !hasBlocks(node):
		p.addInline(node)
	case depth > 0:
		p.flush()
		p.sections.begin(strings.Trim(questionMark().ReplaceAllString(textOf(node), ""), "¶# "), depth)
	case node.DataAtom == atom.Pre:
		p.flush()
		p.readPreformatted(node)
	case node.DataAtom == atom.Table && !hasBlocks(node) && !hasLongCell(node):
		p.flush()
		p.readTable(node)
	case node.DataAtom == atom.Hr:
		p.flush()
		p.sections.rule()
	case slices.Contains(inline, node.DataAtom):
		p.readChildren(node)
	default:
		p.flush()
		p.readChildren(node)
		p.flush()
	}
}

func (p *page) readChildren(node *html.Node) {
	for child := range node.ChildNodes() {
		p.read(child)
	}
}

func (p *page) addInline(node *html.Node) {
	isContentsEntry := node.Parent.DataAtom == atom.Li && strings.HasPrefix(attribute(node, "href"), "#")
	isSecondBreak := node.DataAtom == atom.Br && strings.HasSuffix(strings.TrimRight(p.paragraph.String(), " "), "\n")
	if isSecondBreak {
		p.flush()
	} else if !isContentsEntry {
		p.paragraph.WriteString(textOf(node))
	}
}

// hasBlocks tells a link or table that lays a page out from one that holds text.
func hasBlocks(node *html.Node) bool {
	for within := range node.Descendants() {
		if slices.Contains(headings, within.DataAtom) || within.DataAtom == atom.Table || within.DataAtom == atom.Pre {
			return true
		}
	}
	return false
}

// hasLongCell tells a table that lays out a page with no headings: one cell has several paragraphs.
func hasLongCell(table *html.Node) bool {
	paragraphs := 0
	for within := range table.Descendants() {
		switch within.DataAtom {
		case atom.Td, atom.Th:
			paragraphs = 0
		case atom.P, atom.Br:
			paragraphs++
		}
		if paragraphs > 2 {
			return true
		}
	}
	return false
}

var spaces = text.Pattern(`\s+`)

// textOf has a line break only where a page shows one.
func textOf(node *html.Node) string {
	switch {
	case node.Type == html.TextNode:
		return spaces().ReplaceAllString(node.Data, " ")
	case node.DataAtom == atom.Br:
		return "\n"
	case isUnread(node):
		return ""
	}
	var said strings.Builder
	for child := range node.ChildNodes() {
		said.WriteString(textOf(child))
	}
	if !slices.Contains(inline, node.DataAtom) {
		return " " + said.String() + " "
	} else if node.DataAtom == atom.Sup && !hasWords(said.String()) && !strings.Contains(said.String(), ")") {
		return "^" + said.String() // or two to the 20th would be 220
	}
	return withAddress(said.String(), attribute(node, "href"))
}

// readPreformatted reads a whole bulletin that was pasted into a page as one, and a few lines as a paragraph.
func (p *page) readPreformatted(node *html.Node) {
	var said strings.Builder
	for within := range node.Descendants() {
		if within.Type == html.TextNode {
			said.WriteString(within.Data)
		}
	}
	const fewLines = 8
	lines := strings.Split(text.Lines(said.String()), "\n")
	if len(lines) <= fewLines {
		p.sections.add(said.String())
		return
	}
	for _, s := range screenOrTextSections(lines) {
		if s.heading == "" {
			last := p.sections.last()
			last.paragraphs, last.keys = append(last.paragraphs, s.paragraphs...), append(last.keys, s.keys...)
			continue
		}
		s.depth += len(headings)
		p.sections = append(p.sections, s)
	}
}
