package document

import (
	"strings"

	"bbs.example/master/internal/text"
)

var (
	wikiHeading = text.Pattern(`(?m)^ *(={2,7}) *([^=\s].*?) *={2,7} *$`)
	wikiMarkup  = text.Pattern(`(?m)\[\[.+?\]\]|\{\{.+?\}\}|\*\*\S.*?\*\*|''.+?''|^  +[*-] |^\^.+\^ *$|<code\b|\\\\\s` +
		`|</(?:del|file|ifauth|WRAP)>|~~[A-Z]+~~|(?:^|\s)//\pL[^/\n]*\S//`)

	// wikiPrivate is what the wiki shows to some of its users only.
	wikiPrivate = text.Pattern(`(?s)<ifauth\b.*?(?:</ifauth>|$)|<showif\b.*?(?:</showif>|$)`)
	wikiLiteral = text.Pattern(`(?s)%%(.*?)%%|<nowiki>(.*?)</nowiki>|<(?:code|file)\b[^>]*>(.*?)</(?:code|file)>`)
	wikiDropped = text.Pattern(`(?s)\{\{[^{}]*\}\}|~~[A-Z][^~\n]*~~|<del>.*?</del>|/\*\s.*?\*/` +
		`|(?:^|\s)/\*\pL[^\n]*?\*/|<!--.*?-->|\b(?:FIXME|DELETEME)\b` +
		`|</?(?:sub|sup|WRAP|wrap|note|html|HTML|kbd|key|color|hidden)\b[^>\n]*>`)
	wikiLink   = text.Pattern(`\[\[([^\[\]|]*)(?:\|([^\[\]]*))?\]\]`)
	wikiStyle  = text.Pattern(`\*\*|__|''`)
	wikiItalic = text.Pattern(`(^|[^:/\w])//([^/\s](?:[^/\n]|/[^/\n])*?)//`)
	wikiNote   = text.Pattern(`\(\((.+?)\)\)`)
	wikiCell   = text.Pattern(`[|^]`)
)

// isDokuWiki takes more than a heading, which many a bulletin draws in the same way.
func isDokuWiki(written string) bool {
	return wikiHeading().MatchString(written) && wikiMarkup().MatchString(written) && !isDrawn(written)
}

// dokuWikiLines gives a page as the lines of a plain text with the same headings.
func dokuWikiLines(written string) (lines []string) {
	written = wikiPrivate().ReplaceAllString(written, "")
	var plain strings.Builder
	done := 0
	for _, at := range wikiLiteral().FindAllStringSubmatchIndex(written, -1) {
		plain.WriteString(withoutWikiMarkup(written[done:at[0]]))
		literal := string(wikiLiteral().ExpandString(nil, "$1$2$3", written, at))
		if lines := strings.TrimSpace(literal); strings.Contains(literal, "\n") && !strings.Contains(lines, "\n") {
			literal = "\n* " + lines + "\n" // a command on a line of its own is no heading
		}
		plain.WriteString(literal)
		done = at[1]
	}
	plain.WriteString(withoutWikiMarkup(written[done:]))
	var header, above []string
	for line := range strings.SplitSeq(text.Lines(plain.String()), "\n") {
		if !strings.HasPrefix(line, "|") && !strings.HasPrefix(line, "^") {
			lines, header = append(lines, strings.TrimLeft(line, ">")), nil
			continue
		}
		cells := wikiCell().Split(strings.Trim(line, " ")[1:], -1)
		for n, cell := range cells[:min(len(cells), len(above))] {
			if strings.TrimSpace(cell) == ":::" { // the cell above goes on
				cells[n] = text.Limit(above[n], longestColumnName)
			}
		}
		above = cells
		if strings.Contains(line, "|") {
			lines = append(lines, "* "+rowOf(cells, nameAmong(header)))
		} else {
			header = cells
		}
	}
	return lines
}

func withoutWikiMarkup(s string) string {
	s = wikiDropped().ReplaceAllString(s, "")
	s = wikiItalic().ReplaceAllString(wikiStyle().ReplaceAllString(s, ""), "$1$2")
	s = wikiLink().ReplaceAllStringFunc(s, func(link string) string {
		parts := wikiLink().FindStringSubmatch(link)
		target, label := strings.TrimSpace(parts[1]), strings.TrimSpace(parts[2])
		switch {
		case label != "":
			return withAddress(label, target)
		case strings.Contains(target, "://"):
			return target
		}
		return strings.ReplaceAll(target[strings.LastIndexAny(target, ":>#")+1:], "_", " ")
	})
	return strings.ReplaceAll(wikiNote().ReplaceAllString(s, " ($1)"), `\\`, " ")
}
