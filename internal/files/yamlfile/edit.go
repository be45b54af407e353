package yamlfile

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"gopkg.in/yaml.v3"
)

// Edit is a list of entries being changed. Only the lines concerned are touched, so comments, order and layout stay,
// where encoding the parsed file again would reflow them. The caller should read the result back before it saves it.
type Edit struct {
	file       *File      // as it was
	head, tail []string   // the lines round the entries
	entries    [][]string // the lines of each
	indent     string
	ending     string
	encoding   encoding.Encoding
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
	if err := file.Err(); err != nil {
		return nil, err
	}
	e.divide()
	return e, nil
}

// divide cuts the file at each entry's dash, so that an edit costs what its entry does and not what the file does.
func (e *Edit) divide() {
	lines := e.file.lines
	end := len(lines)
	for end > 0 && slices.Contains([]string{"", "---", "..."}, strings.TrimRight(lines[end-1], " \t")) &&
		(end > 1 || lines[0] == "") {
		end--
	}
	e.tail = lines[end:]
	if root := e.file.root; root != nil {
		e.indent, e.entries = strings.Repeat(" ", root.Column-1), make([][]string, len(root.Content))
		for n, entry := range slices.Backward(root.Content) {
			start := min(entry.Line, end) - 1
			for start > 0 && !strings.HasPrefix(lines[start], e.indent+"-") {
				start--
			}
			e.entries[n], end = lines[max(start, 0):end], max(start, 0)
		}
	}
	e.head = lines[:end]
}

// Bytes is the file as it now stands, with the line ends and encoding that it had.
func (e *Edit) Bytes() ([]byte, error) {
	lines := slices.Concat(e.head, slices.Concat(e.entries...), e.tail)
	return e.encoding.NewEncoder().Bytes([]byte(strings.Join(lines, e.ending)))
}

// Values lists what the entries had under a key.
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

// Append adds an entry, given as "key: value" lines, at the end of the list.
func (e *Edit) Append(fields ...string) {
	added := make([]string, len(fields))
	for i, field := range fields {
		added[i] = e.indent + "  " + field
	}
	added[0] = e.indent + "- " + fields[0]
	e.entries = append(e.entries, added)
	e.endWithLineBreak()
}

func (e *Edit) endWithLineBreak() {
	if len(e.tail) == 0 || e.tail[len(e.tail)-1] != "" {
		e.tail = append(slices.Clip(e.tail), "")
	}
}

// Extend adds texts to the list under a key of the nth entry, which need not have that key yet.
func (e *Edit) Extend(n int, key string, texts []string) error {
	var entry entryEdit
	err := entry.reparse(e.entries[n])
	if err == nil {
		err = entry.extend(key, texts)
	}
	if err == nil {
		e.entries[n] = entry.file.lines
	}
	return err
}
