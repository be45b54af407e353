package yamlfile

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"bbs.example/master/internal/text"
)

const quoteIt = "; put the text in single quotes"

// checkSlips reports valid YAML that does not hold what its writer typed.
func (f *File) checkSlips(node *yaml.Node) {
	switch {
	case node.Kind == yaml.AliasNode:
		f.fail(node.Line, fmt.Sprintf("*%s is a YAML alias, which is not supported%s", node.Value, quoteIt))
		return
	case node.Anchor != "":
		f.fail(node.Line, fmt.Sprintf("YAML takes &%s for an anchor and drops it%s", node.Anchor, quoteIt))
	case node.Kind == yaml.ScalarNode && f.startsWithTag(node):
		f.fail(node.Line, "YAML takes a leading ! for a tag and drops that word"+quoteIt)
	case node.Kind == yaml.ScalarNode && node.Style == 0 && isWord(node.LineComment):
		f.failComment(node)
	case node.Style == yaml.DoubleQuotedStyle && strings.Contains(node.Value, "\b"):
		f.fail(node.Line, `\b in double quotes is a backspace`+quoteIt)
	case node.Style == yaml.DoubleQuotedStyle && strings.Contains(node.Value, ":") &&
		escapedPath().MatchString(node.Value):
		f.fail(node.Line, `a path's \ in double quotes starts an escape`+quoteIt)
	}
	seen := map[string]int{}
	for i, child := range node.Content {
		f.checkSlips(child)
		if node.Kind == yaml.MappingNode && i%2 == 0 {
			if first, twice := seen[child.Value]; twice {
				f.fail(child.Line, repeated(child.Value, first))
			}
			seen[child.Value] = child.Line
			if i > 0 && node.Style == yaml.FlowStyle && f.isStray(child, node.Content[i+1]) {
				f.fail(child.Line, fmt.Sprintf("inside { }, the comma before %q ends the text%s", child.Value, quoteIt))
			}
		}
		if node.Kind == yaml.SequenceNode && i > 0 && isSplitNumber(node.Content[i-1], child) {
			f.fail(
				child.Line,
				fmt.Sprintf(
					"the comma makes two items of %s,%s; quote it, or put a space after the comma",
					node.Content[i-1].Value, child.Value,
				),
			)
		}
	}
}

func repeated(key string, first int) string {
	return fmt.Sprintf("%q is already set on line %d; is a \"- \" missing before a new entry?", key, first)
}

// escapedPath is what "C:\new" has become.
var escapedPath = text.Pattern(`\b[C-Hc-h]:[\x00-\x1f\x{85}\x{a0}\x{2028}\x{2029}]\p{Ll}`)

// isStray reports whether a key has neither a value nor a colon.
func (f *File) isStray(key, value *yaml.Node) bool {
	return isBlank(value) && key.Style == 0 &&
		!strings.HasSuffix(f.before(key, utf8.RuneCountInString(key.Value)+1), ":")
}

// startsWithTag looks at the source, as the node keeps no trace of a lone "!".
func (f *File) startsWithTag(node *yaml.Node) bool {
	if node.Style&yaml.TaggedStyle != 0 {
		return !strings.HasPrefix(node.Tag, "!!")
	}
	return node.Style == 0 && node.Line <= len(f.lines) && strings.HasSuffix(f.before(node, 1), "!")
}

// place is a line and column, from 1, with the column's offset in bytes.
type place struct{ line, column, offset int }

// before is the source line up to the node's start, and extra characters more.
// It goes on from the last place asked for, as one line may hold a whole file.
func (f *File) before(node *yaml.Node, extra int) string {
	line := f.lines[node.Line-1]
	column := node.Column + extra
	at := &f.last
	if at.line != node.Line || at.column > column {
		*at = place{node.Line, 1, 0}
	}
	for ; at.column < column && at.offset < len(line); at.column++ {
		_, size := utf8.DecodeRuneInString(line[at.offset:])
		at.offset += size
	}
	return line[:at.offset]
}

// isWord tells #general from a "# comment".
func isWord(comment string) bool { return len(comment) > 1 && comment[1] != ' ' && comment[1] != '#' }

func (f *File) failComment(node *yaml.Node) {
	f.fail(
		node.Line,
		fmt.Sprintf(
			"YAML takes %q for a comment and drops it%s, or move the comment to its own line", node.LineComment,
			quoteIt,
		),
	)
}

// cutsSentence reports whether a "# comment" after plain text may be the rest of the sentence.
// One that follows a full stop or stands apart by two spaces is meant as a comment.
func (f *File) cutsSentence(node *yaml.Node) bool {
	if node.Style != 0 || node.LineComment == "" || isWord(node.LineComment) ||
		strings.TrimRight(node.Value, ".!?") != node.Value {
		return false
	}
	return !strings.Contains(f.lines[node.Line-1], "  "+node.LineComment)
}

func isSplitNumber(left, right *yaml.Node) bool {
	digits := func(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
	return left.Line == right.Line && right.Column == left.Column+len(left.Value)+1 &&
		digits(left.Value) && len(left.Value) < 3 && digits(right.Value) && len(right.Value) == 3
}

func isBlank(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.Value == "" && node.Style == 0
}
