package yamlfile

import (
	"iter"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
)

// Value is one value of a file. Reading it as the wrong kind records an error in the file and gives a zero value.
type Value struct {
	file *File
	node *yaml.Node
}

// Missing reports whether nothing was written.
func (v Value) Missing() bool { return v.node == nil || isBlank(v.node) }

// IsMap reports whether the value has keys.
func (v Value) IsMap() bool { return v.node != nil && v.node.Kind == yaml.MappingNode }

// IsList reports whether the value has items.
func (v Value) IsList() bool { return v.node != nil && v.node.Kind == yaml.SequenceNode }

// Line is the value's line, from 1.
func (v Value) Line() int {
	if v.node == nil {
		return 1
	}
	return v.node.Line
}

// Source is the value's place.
func (v Value) Source() facts.Source { return facts.Source{File: v.file.name, Line: v.Line()} }

// Fail records an error at the value's line.
func (v Value) Fail(cause string) { v.file.fail(v.Line(), cause) }

// Warn records a warning at the value's line.
func (v Value) Warn(cause string) {
	v.file.warnings = append(v.file.warnings, facts.Warning{Source: v.Source(), Text: cause})
}

// Raw is a scalar as YAML gives it.
func (v Value) Raw() string {
	switch {
	case v.node == nil:
		return ""
	case v.IsMap():
		v.Fail("expected text, but a colon or { } made keys of it" + quoteIt)
	case v.IsList():
		v.Fail("expected text, but a dash or [ ] made a list of it" + quoteIt)
	// A word processor's quotes.
	case v.node.Style == 0 && (strings.HasPrefix(v.node.Value, "‘") || strings.HasPrefix(v.node.Value, "“")):
		return text.Unquote(v.node.Value)
	}
	return v.node.Value
}

// Text is a scalar on one line.
func (v Value) Text() string { return text.Line(v.Raw()) }

// Prose is Raw for sentences, where a # after a space is more likely text than a comment.
func (v Value) Prose() string {
	if v.node != nil && v.file.cutsSentence(v.node) {
		v.file.failComment(v.node)
	}
	return strings.TrimSpace(text.Lines(v.Raw()))
}

// Items yields a list's values.
func (v Value) Items() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		if v.Missing() || v.isNull() {
			return
		}
		if !v.IsList() {
			v.Fail(`expected a list, with "- " before each item`)
			return
		}
		for _, item := range v.node.Content {
			if !yield(Value{v.file, item}) {
				return
			}
		}
	}
}

func (v Value) isNull() bool { return v.node.Kind == yaml.ScalarNode && v.node.Tag == "!!null" }

// Texts is a list of scalars. A lone scalar counts as a list of one.
func (v Value) Texts() []string {
	if v.Missing() {
		return nil
	}
	if !v.IsList() {
		return []string{v.Text()}
	}
	list := make([]string, 0, len(v.node.Content))
	for item := range v.Items() {
		if item.Missing() {
			item.Fail("empty item; if it starts with #, put it in single quotes")
		} else if s := item.Text(); s != "" {
			list = append(list, s)
		}
	}
	return list
}

// Pairs yields a map's keys and values in the file's order.
func (v Value) Pairs() iter.Seq2[Value, Value] {
	return func(yield func(key, value Value) bool) {
		if v.Missing() || v.isNull() {
			return
		}
		if !v.IsMap() {
			v.Fail(`expected "key: value" lines, with a space after each colon`)
			return
		}
		for pair := range slices.Chunk(v.node.Content, 2) {
			if !yield(Value{v.file, pair[0]}, Value{v.file, pair[1]}) {
				return
			}
		}
	}
}
