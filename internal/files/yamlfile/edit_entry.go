package yamlfile

import (
	"errors"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// entryEdit is one entry being added to, read as a list of its own.
type entryEdit struct{ file *File }

func (e *entryEdit) extend(key string, texts []string) error {
	entry, end := e.file.root.Content[0], len(e.file.lines)+1 // the line after the part in hand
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
		return e.extendFlow(entry.Content[at+1], items, func() *yaml.Node {
			return e.file.root.Content[0].Content[at+1]
		})
	case entry.Content[at+1].Kind == yaml.SequenceNode:
		column := entry.Content[at+1].Column - 1
		for _, text := range slices.Backward(texts) {
			lines = slices.Insert(lines, e.lastLine(end, column+2), strings.Repeat(" ", column)+"- "+Quote(text))
		}
	default: // one question, or none
		old := entry.Content[at+1]
		if entry.Style == yaml.FlowStyle || e.lastLine(end, len(margin)) != entry.Content[at].Line {
			return errors.New("put its " + key + " in [ ] first, so that they can be added to")
		}
		all := QuoteAll(append(Value{e.file, old}.Texts(), texts...))
		line := e.file.before(
			entry.Content[at], 0,
		) + key + ": " + all + "  " + old.LineComment + entry.Content[at].LineComment
		lines[entry.Content[at].Line-1] = strings.TrimRight(line, " ")
	}
	return e.reparse(lines)
}

func (e *entryEdit) insert(lines []string, before *yaml.Node, text string) {
	head := e.file.before(before, 0)
	lines[before.Line-1] = head + text + lines[before.Line-1][len(head):]
}

// lastLine is the last one before end that holds more than a comment at or left of a column.
func (e *entryEdit) lastLine(end, column int) int {
	for end--; end > 1; end-- {
		line := e.file.lines[end-1]
		said := strings.TrimLeft(line, " ")
		if said != "" && said != "-" && line != "---" && line != "..." &&
			(said[0] != '#' || len(line)-len(said) > column) {
			break
		}
	}
	return end
}

// extendFlow finds the list's closing bracket by trying each after its last item: the parser does not say where it is.
func (e *entryEdit) extendFlow(list *yaml.Node, items string, again func() *yaml.Node) error {
	before, last := e.file, list
	if len(list.Content) > 0 {
		last = list.Content[len(list.Content)-1]
	}
	const mostLines = 20
	for line, from := last.Line-1, len(before.before(last, 0)); line < min(
		len(before.lines), last.Line+mostLines,
	); line, from = line+1, 0 {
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
	return errors.New("the end of its list was not found")
}

// reparse brings the nodes' places up to date.
func (e *entryEdit) reparse(lines []string) error {
	file, err := Parse("this entry", []byte(strings.Join(lines, "\n")))
	if err == nil {
		err = file.Err()
	}
	if err == nil && (!file.Root().IsList() || len(file.root.Content) != 1 || len(file.root.Content[0].Content) == 0) {
		err = errors.New("it is laid out in a way that cannot be added to safely")
	}
	if err == nil {
		e.file = file
	}
	return err
}
