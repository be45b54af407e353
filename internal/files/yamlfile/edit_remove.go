package yamlfile

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"bbs.example/master/internal/text"
)

// Remove takes the texts that match out of the list under a key of the nth entry.
func (e *Edit) Remove(n int, key string, matches func(text string) bool) error {
	var entry entryEdit
	if err := entry.reparse(e.entries[n]); err != nil {
		return err
	}
	for {
		items := entry.items(key)
		at := slices.IndexFunc(items, func(item *yaml.Node) bool { return matches(text.Line(item.Value)) })
		if at < 0 {
			e.entries[n] = entry.file.lines
			return nil
		}
		if !entry.remove(key, items, at) {
			return fmt.Errorf("%q cannot be taken out of its %s safely; do that by hand", items[at].Value, key)
		}
	}
}

// Drop takes out the entries that the file had with a matching text under a key. Comments after them stay.
func (e *Edit) Drop(key string, matches func(text string) bool) {
	isMatch := func(item *yaml.Node) bool { return matches(text.Line(item.Value)) }
	for n := range e.entries {
		if e.file.root == nil || n >= len(e.file.root.Content) {
			return
		}
		if slices.ContainsFunc(itemsOf(e.file.root.Content[n], key), isMatch) {
			e.Delete(n)
		}
	}
}

func (e *entryEdit) items(key string) []*yaml.Node { return itemsOf(e.file.root.Content[0], key) }

// itemsOf takes a lone text for a list of one.
func itemsOf(entry *yaml.Node, key string) []*yaml.Node {
	for i := 0; entry.Kind == yaml.MappingNode && i+1 < len(entry.Content); i += 2 {
		switch value := entry.Content[i+1]; {
		case !strings.EqualFold(entry.Content[i].Value, key) || isBlank(value):
		case value.Kind == yaml.SequenceNode:
			return value.Content
		default:
			return []*yaml.Node{value}
		}
	}
	return nil
}

// remove tries cuts until one leaves just the other items, as the parser does not say where an item ends.
func (e *entryEdit) remove(key string, items []*yaml.Node, at int) (isRemoved bool) {
	before, want := e.file, slices.Delete(slices.Clone(items), at, at+1)
	isSame := func(a, b *yaml.Node) bool { return a.Value == b.Value }
	for lines := range before.cutsOf(items[at]) {
		if e.reparse(lines) == nil && slices.EqualFunc(e.items(key), want, isSame) {
			return true
		}
		e.file = before
	}
	return false
}

// cutsOf yields the file's lines without what may be an item, the tidiest cuts first.
func (f *File) cutsOf(item *yaml.Node) iter.Seq[[]string] {
	first, head := item.Line-1, f.before(item, 0)
	rest := f.lines[first][len(head):]
	withLine := func(line string) []string {
		return slices.Replace(slices.Clone(f.lines), first, first+1, strings.TrimRight(line, " "))
	}
	return func(yield func([]string) bool) {
		startsLine := strings.Trim(head, " -") == ""
		for end := first + 1; startsLine && end <= len(f.lines); end++ {
			if !yield(slices.Delete(slices.Clone(f.lines), first, end)) {
				return
			}
		}
		for end := 1; end <= len(rest); end++ {
			after := strings.TrimLeft(rest[end:], " ")
			cut := head + rest[end:]
			if others, hasComma := strings.CutPrefix(after, ","); hasComma && strings.ContainsAny(head, "[,") {
				cut = head + strings.TrimLeft(others, " ")
			} else if strings.HasPrefix(after, "]") {
				cut = strings.TrimRight(head, ", ") + after
			}
			if !yield(withLine(cut)) {
				return
			}
		}
	}
}
