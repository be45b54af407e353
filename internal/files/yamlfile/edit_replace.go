package yamlfile

import (
	"errors"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// Set gives a key of the nth entry a value, which is written as it is on one line. An empty one removes the key.
func (e *Edit) Set(n int, key, value string) error {
	var entry entryEdit
	if err := entry.reparse(e.entries[n]); err != nil {
		return err
	}
	node, lines := entry.file.root.Content[0], slices.Clone(entry.file.lines)
	if node.Style == yaml.FlowStyle {
		return errors.New("an entry in { } cannot be changed safely; put each of its keys on a line of its own")
	}
	margin := strings.Repeat(" ", node.Content[0].Column-1)
	from, to := entry.linesOf(key, len(margin))
	opening := margin
	if from == node.Content[0].Line-1 {
		opening = entry.file.before(node.Content[0], 0)
	}
	switch {
	case value != "":
		lines = slices.Replace(lines, from, to, opening+key+": "+value)
	case opening != margin:
		lines = slices.Replace(lines, from, to, strings.TrimRight(opening, " "))
	default:
		lines = slices.Delete(lines, from, to)
	}
	err := entry.reparse(lines)
	if err == nil {
		e.entries[n] = entry.file.lines
	}
	return err
}

// linesOf gives the lines of a key and its value, from 0. For a key that is not there, they are none, at the end.
func (e *entryEdit) linesOf(key string, column int) (from, to int) {
	pairs, end := e.file.root.Content[0].Content, len(e.file.lines)+1
	for i := 0; i+1 < len(pairs); i += 2 {
		if !strings.EqualFold(pairs[i].Value, key) {
			continue
		}
		if i+2 < len(pairs) {
			end = pairs[i+2].Line
		}
		return pairs[i].Line - 1, e.lastLine(end, column)
	}
	last := e.lastLine(end, column)
	return last, last
}

// own counts the lines of the nth entry without the comments and gap that follow it.
func (e *Edit) own(n int) int {
	entry := entryEdit{file: &File{lines: e.entries[n]}}
	return entry.lastLine(len(e.entries[n])+1, len(e.indent))
}

// Delete takes out the nth entry. Comments after it stay.
func (e *Edit) Delete(n int) { e.entries[n] = e.entries[n][e.own(n):] }

// CommentOut keeps the nth entry as a comment.
func (e *Edit) CommentOut(n int) {
	e.entries[n] = slices.Clone(e.entries[n])
	for i := range e.own(n) {
		e.entries[n][i] = "# " + e.entries[n][i]
	}
}

// Remark puts a comment before the nth entry. It is the last change to that entry's keys.
func (e *Edit) Remark(n int, comment string) {
	e.entries[n] = slices.Insert(slices.Clone(e.entries[n]), 0, e.indent+"# "+Storable(comment))
}

// DropRemarks takes out the comments right before the nth entry that open with some words.
func (e *Edit) DropRemarks(n int, opening string) {
	before := &e.head
	if n > 0 {
		before = &e.entries[n-1]
	}
	for len(*before) > 0 && strings.HasPrefix((*before)[len(*before)-1], e.indent+"# "+opening) {
		*before = slices.Clip((*before)[:len(*before)-1])
	}
}

// InsertAfter puts lines after the nth entry, or with -1 at the end of the file. It is the last change to that entry.
func (e *Edit) InsertAfter(n int, lines []string) {
	added := []string{""}
	for _, line := range lines {
		added = append(added, strings.TrimRight(e.indent+line, " "))
	}
	if n >= 0 {
		e.entries[n] = slices.Insert(slices.Clone(e.entries[n]), e.own(n), added...)
		return
	}
	e.entries = append(e.entries, added)
	e.endWithLineBreak()
}
