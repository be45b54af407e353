package rubyre

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"bbs.example/master/internal/text"
)

// translator consumes a Ruby pattern from the left. After an error it consumes nothing more.
type translator struct {
	rest  string
	depth int
	err   error
}

const maxDepth = 100

func (t *translator) fail(cause string) string {
	if t.err == nil {
		t.err = errors.New(cause)
	}
	t.rest = ""
	return ""
}

func (t *translator) skip(prefix string) (found bool) {
	t.rest, found = strings.CutPrefix(t.rest, prefix)
	return found
}

// take consumes what an anchored expression matches, and returns its groups.
func (t *translator) take(expression func() *regexp.Regexp) []string {
	match := expression().FindStringSubmatch(t.rest)
	if match != nil {
		t.rest = t.rest[len(match[0]):]
	}
	return match
}

func (t *translator) next() rune {
	r, size := utf8.DecodeRuneInString(t.rest)
	t.rest = t.rest[size:]
	return r
}

// nested guards the recursion of groups and classes.
func (t *translator) nested(read func() string) string {
	t.depth++
	if t.depth > maxDepth {
		return t.fail("the pattern is nested too deeply")
	}
	defer func() { t.depth-- }()
	return read()
}

var (
	interval  = text.Pattern(`^\{(?:(\d+)(,\d*)?|(,\d+))\}`)
	flagGroup = text.Pattern(`^\?([imx]*)(?:-([imx]*))?([:)])`)
	groupKind = text.Pattern(`^\?(?:[=!>]|<[=!]|<\w+>|'\w+')`)
)

// sequence translates up to the end of the enclosing group. In extended mode, spaces and comments are dropped.
func (t *translator) sequence(extended bool) string {
	var out strings.Builder
	for t.skipSpace(extended); t.rest != "" && t.rest[0] != ')'; t.skipSpace(extended) {
		if t.skip("|") {
			out.WriteByte('|')
			continue
		}
		atom := t.atom(extended)
		t.skipSpace(extended)
		out.WriteString(t.repeats(atom))
	}
	return out.String()
}

func (t *translator) skipSpace(extended bool) {
	for {
		if extended {
			t.rest = strings.TrimLeft(t.rest, " \t\r\n\f")
		}
		switch {
		case t.skip("(?#"):
			_, t.rest, _ = strings.Cut(t.rest, ")")
		case extended && t.skip("#"):
			_, t.rest, _ = strings.Cut(t.rest, "\n")
		default:
			return
		}
	}
}

func (t *translator) atom(extended bool) string {
	switch r := t.next(); r {
	case '(':
		return t.nested(func() string { return t.group(extended) })
	case '[':
		return t.nested(t.class)
	case '\\':
		return t.escape()
	case '*', '+', '?':
		return t.fail(fmt.Sprintf("%c has nothing before it to repeat", r))
	case '.', '^', '$':
		return string(r)
	case 'ß':
		return "(?:ß|ss)"
	default:
		return literal(r)
	}
}

func literal(r rune) string {
	if r < utf8.RuneSelf && !unicode.IsLetter(r) && !unicode.IsDigit(r) {
		return fmt.Sprintf(`\x%02x`, r)
	}
	return string(r)
}

// repeats applies the quantifiers after an atom. In Ruby ++ is possessive, but {1,2}+ and {2}? repeat a repeat.
func (t *translator) repeats(atom string) string {
	for repeated := false; t.rest != "" && strings.Contains("*+?{", t.rest[:1]); repeated = true {
		quantifier := t.rest[:1]
		mayBeLazy := true
		mayPossess := true
		if quantifier != "{" {
			t.next()
		} else if match := t.take(interval); match != nil {
			quantifier = strings.Replace(match[0], "{,", "{0,", 1)
			mayBeLazy = match[2]+match[3] != ""
			mayPossess = false
		} else {
			break
		}
		if repeated {
			atom = "(?:" + atom + ")"
		}
		atom += quantifier
		switch {
		case mayBeLazy && t.skip("?"):
			atom += "?"
		case mayPossess && t.skip("+"):
			atom = "(?>" + atom + ")"
		}
	}
	return atom
}

func (t *translator) group(extended bool) string {
	opening := "("
	if match := t.take(flagGroup); match != nil {
		extended = (extended || strings.Contains(match[1], "x")) && !strings.Contains(match[2], "x")
		rename := strings.NewReplacer("m", "s", "x", "") // Ruby's m lets a dot match a line end
		opening = "(?" + strings.TrimSuffix(rename.Replace(match[1]+"-"+match[2]), "-") + ":"
		if match[3] == ")" { // bare flags open a group that lasts as long as the enclosing one
			return opening + t.sequence(extended) + ")"
		}
	} else if match := t.take(groupKind); match != nil {
		opening += match[0]
	} else if strings.HasPrefix(t.rest, "?") {
		return t.fail("this kind of (? group is not supported")
	}
	inside := t.sequence(extended)
	if !t.skip(")") {
		return t.fail("a ( is never closed")
	}
	return opening + inside + ")"
}
