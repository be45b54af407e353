package yamlfile

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"gopkg.in/yaml.v3"
)

// Edit is a list of entries being added to. Text is only ever inserted, so comments, order and layout stay,
// where encoding the parsed file again would reflow them. The caller should read the result back before it saves it.
type Edit struct {
	file     *File
	ending   string
	encoding encoding.Encoding
}

// NewEdit begins an edit of a file's content.
func NewEdit(name string, source []byte) (*Edit, error) {
	file, err := Parse(name, source)
	if err != nil {
		return nil, err
	}
	if root := file.Root(); !root.Missing() && (!root.IsList() || root.node.Style == yaml.FlowStyle) {
		root.Fail(`only a list with "- " before each entry can be added to`)
	}
	e := &Edit{file: file, ending: "\n", encoding: encoding.Nop}
	if bytes.Contains(source, []byte("\r")) {
		e.ending = "\r\n"
	}
	switch {
	case bytes.HasPrefix(source, []byte("\ufeff")):
		e.encoding = unicode.UTF8BOM
	case bytes.HasPrefix(source, []byte("\xff\xfe")):
		e.encoding = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(source, []byte("\xfe\xff")):
		e.encoding = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return e, file.Err()
}

// Bytes is the file as it now stands, with the line ends and encoding that it had.
func (e *Edit) Bytes() ([]byte, error) {
	return e.encoding.NewEncoder().Bytes([]byte(strings.Join(e.file.lines, e.ending)))
}

// Values lists what the entries have under a key.
func (e *Edit) Values(key string) (values []string) {
	for entry := range e.file.Root().Items() {
		for i := 0; entry.IsMap() && i+1 < len(entry.node.Content); i += 2 {
			if strings.EqualFold(entry.node.Content[i].Value, key) {
				values = append(values, entry.node.Content[i+1].Value)
			}
		}
	}
	return values
}

// reparse brings the nodes' places up to date.
func (e *Edit) reparse(lines []string) error {
	file, err := Parse(e.file.name, []byte(strings.Join(lines, "\n")))
	if err == nil {
		err = file.Err()
	}
	if err == nil {
		e.file = file
	}
	return err
}

// Append adds an entry, given as "key: value" lines, at the end of the list.
func (e *Edit) Append(fields ...string) error {
	indent := ""
	if root := e.file.root; root != nil {
		indent = strings.Repeat(" ", root.Column-1)
	}
	at := len(e.file.lines)
	for at > 0 && slices.Contains([]string{"", "---", "..."}, strings.TrimSpace(e.file.lines[at-1])) && (at > 1 || e.file.lines[0] == "") {
		at--
	}
	added := make([]string, len(fields))
	for i, field := range fields {
		added[i] = indent + "  " + field
	}
	added[0] = indent + "- " + fields[0]
	lines := slices.Insert(slices.Clone(e.file.lines), at, added...)
	if lines[len(lines)-1] != "" {
		lines = append(lines, "")
	}
	return e.reparse(lines)
}

// Extend adds texts to the list under a key of the nth entry, which need not have that key yet.
func (e *Edit) Extend(n int, key string, texts []string) error {
	entries := e.file.root.Content
	entry, end := entries[n], len(e.file.lines)+1 // the line after the part in hand
	if n+1 < len(entries) {
		end = entries[n+1].Line
	}
	lines, items := slices.Clone(e.file.lines), strings.Trim(QuoteAll(texts), "[]")
	at := slices.IndexFunc(entry.Content, func(node *yaml.Node) bool {
		return strings.EqualFold(node.Value, key) && slices.Index(entry.Content, node)%2 == 0
	})
	if at >= 0 && at+2 < len(entry.Content) {
		end = max(entry.Content[at+2].Line, entry.Content[at].Line+1)
	}
	margin := strings.Repeat(" ", entry.Content[0].Column-1)
	switch {
	case at < 0 && entry.Style == yaml.FlowStyle:
		e.insert(lines, entry.Content[0], key+": ["+items+"], ")
	case at < 0:
		lines = slices.Insert(lines, e.lastLine(end, len(margin)), margin+key+": ["+items+"]")
	case entry.Content[at+1].Style == yaml.FlowStyle:
		return e.extendFlow(entry.Content[at+1], items, func() *yaml.Node { return e.file.root.Content[n].Content[at+1] })
	case entry.Content[at+1].Kind == yaml.SequenceNode:
		column := entry.Content[at+1].Column - 1
		for _, text := range slices.Backward(texts) {
			lines = slices.Insert(lines, e.lastLine(end, column+2), strings.Repeat(" ", column)+"- "+Quote(text))
		}
	default: // one question, or none
		old := entry.Content[at+1]
		if entry.Style == yaml.FlowStyle || e.lastLine(end, len(margin)) != entry.Content[at].Line {
			return errors.New(Value{e.file, old}.Source() + ": put this in [ ] first, so that it can be added to")
		}
		all := QuoteAll(append(Value{e.file, old}.Texts(), texts...))
		line := e.file.before(entry.Content[at], 0) + key + ": " + all + "  " + old.LineComment + entry.Content[at].LineComment
		lines[entry.Content[at].Line-1] = strings.TrimRight(line, " ")
	}
	return e.reparse(lines)
}

func (e *Edit) insert(lines []string, before *yaml.Node, text string) {
	head := e.file.before(before, 0)
	lines[before.Line-1] = head + text + lines[before.Line-1][len(head):]
}

// lastLine is the last one before end that holds more than a comment at or left of a column.
func (e *Edit) lastLine(end, column int) int {
	for end--; end > 1; end-- {
		line := e.file.lines[end-1]
		said := strings.TrimLeft(line, " ")
		if said != "" && said != "-" && line != "---" && line != "..." && (said[0] != '#' || len(line)-len(said) > column) {
			break
		}
	}
	return end
}

// extendFlow finds the list's closing bracket by trying each after its last item: the parser does not say where it is.
func (e *Edit) extendFlow(list *yaml.Node, items string, again func() *yaml.Node) error {
	before, last := e.file, list
	if len(list.Content) > 0 {
		last = list.Content[len(list.Content)-1]
	}
	const mostLines = 20
	for line, from := last.Line-1, len(before.before(last, 0)); line < min(len(before.lines), last.Line+mostLines); line, from = line+1, 0 {
		for at := from; at < len(before.lines[line]); at++ {
			for _, comma := range []string{", ", ""} {
				if before.lines[line][at] != ']' {
					break
				}
				lines := slices.Clone(before.lines)
				lines[line] = lines[line][:at] + comma + items + lines[line][at:]
				if e.reparse(lines) == nil && len(again().Content) > len(list.Content) &&
					(last == list || again().Content[len(list.Content)-1].Value == last.Value) {
					return nil
				}
				e.file = before
			}
		}
	}
	return errors.New(Value{before, list}.Source() + ": the end of this list was not found")
}
