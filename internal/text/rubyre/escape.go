package rubyre

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"bbs.example/master/internal/text"
)

// shorthands are ASCII only in Ruby.
var shorthands = map[rune]string{'w': `a-zA-Z0-9_`, 'd': `0-9`, 's': ` \t\r\n\f\v`, 'h': `0-9a-fA-F`}

// posixClasses know Unicode in Ruby, in [[:alpha:]] as in \p{Alpha}.
var posixClasses = map[string]string{
	"alpha":  `\p{L}\p{M}`,
	"letter": `\p{L}`,
	"digit":  `\p{Nd}`,
	"alnum":  `\p{L}\p{M}\p{Nd}`,
	"word":   `\p{L}\p{M}\p{Nd}\p{Pc}`,
	"upper":  `\p{Lu}\p{Ll}`,
	"lower":  `\p{Lu}\p{Ll}`, // case is ignored
	"space":  `\s`,
	"blank":  `\p{Zs}\t`,
	"punct":  `\p{P}$+<=>\x5e\x60|~`,
	"cntrl":  `\p{Cc}`,
	"xdigit": `0-9a-fA-F`,
	"ascii":  `\x00-\x7f`,
	"graph":  `\p{L}\p{M}\p{N}\p{P}\p{S}`,
	"print":  `\p{L}\p{M}\p{N}\p{P}\p{S}\p{Zs}`,
}

var controls = map[rune]rune{'t': '\t', 'n': '\n', 'r': '\r', 'f': '\f', 'v': '\v', 'a': '\a', 'e': 0x1b}

var (
	property  = text.Pattern(`^([pP])\{(\^?)(\w+)\}`)
	codePoint = text.Pattern(`^(?:x([0-7][[:xdigit:]])|u([[:xdigit:]]{4})|u\{([[:xdigit:]]{1,6})\})`)
	reference = text.Pattern(`^(?:[1-9]|k<\w+>)`)
	posixName = text.Pattern(`^\[:(\^?)([a-z]+):\]`)
)

// escape translates what follows a backslash outside a class.
func (t *translator) escape() string {
	switch {
	case t.rest != "" && strings.Contains("bBAzZG", t.rest[:1]):
		return `\` + string(t.next())
	case t.skip("R"):
		return `(?>\r\n|[\n-\r\x85\u2028\u2029])`
	case t.skip("K"): // it moves the start of the match, and only whether there is one matters
		return "(?:)"
	}
	if set := t.escapedSet(); set != "" {
		return set
	}
	if t.rest != "" && strings.Contains("123456789k", t.rest[:1]) {
		if match := t.take(reference); match != nil {
			return `(?:\` + match[0] + ")"
		}
	}
	return literal(t.escapedRune())
}

func bracket(members string, negated bool) string {
	if negated {
		return "[^" + members + "]"
	}
	return "[" + members + "]"
}

// escapedSet translates \w, \p{L} and their kin, and is empty for any other escape.
func (t *translator) escapedSet() string {
	if t.rest == "" {
		return t.fail("the pattern ends in a backslash")
	}
	letter := rune(t.rest[0])
	if members := shorthands[unicode.ToLower(letter)]; members != "" {
		t.next()
		return bracket(members, unicode.IsUpper(letter))
	}
	if unicode.ToLower(letter) != 'p' {
		return ""
	}
	match := t.take(property)
	if match == nil {
		return t.fail(`\p needs a name in braces`)
	}
	members := posixClasses[strings.ToLower(match[3])]
	if members == "" {
		members = `\p{` + match[3] + `}`
	}
	return bracket(members, (match[1] == "P") != (match[2] == "^"))
}

func (t *translator) escapedRune() rune {
	if strings.HasPrefix(t.rest, "x") || strings.HasPrefix(t.rest, "u") {
		if match := t.take(codePoint); match != nil {
			code, _ := strconv.ParseInt(match[1]+match[2]+match[3], 16, 32)
			return rune(code)
		}
		t.fail(`write this character as itself, or as \u and four digits`)
	}
	r := t.next()
	if control, ok := controls[r]; ok {
		return control
	}
	if strings.ContainsRune("0123456789cCMXgk", r) {
		t.fail(fmt.Sprintf(`\%c is not supported here`, r))
	}
	return r
}

// class translates what follows a [. Nested classes and && become alternatives and lookaheads.
func (t *translator) class() string {
	negated := t.skip("^")
	var plain, required string
	var sets []string
	union := func() string {
		all := sets
		if plain != "" {
			all = append(all, bracket(plain, false))
		}
		plain, sets = "", nil
		return "(?>" + strings.Join(all, "|") + ")"
	}
	for first := true; first || !t.skip("]"); first = false {
		switch {
		case t.rest == "":
			return t.fail("a [ is never closed")
		case t.skip("&&"):
			required += "(?=" + union() + ")"
		default:
			if set := t.classSet(); set != "" {
				sets = append(sets, set)
			} else {
				plain += t.classRange()
			}
		}
	}
	switch {
	case sets == nil && required == "":
		return bracket(plain, negated)
	case negated:
		return "(?:(?!" + required + union() + `)[\s\S])`
	}
	return "(?:" + required + union() + ")"
}

// classSet reads a member of a class that is a set itself, and is empty for a character.
func (t *translator) classSet() string {
	if strings.HasPrefix(t.rest, "[:") {
		if match := t.take(posixName); match != nil {
			if posixClasses[match[2]] == "" {
				return t.fail("there is no class [:" + match[2] + ":]")
			}
			return bracket(posixClasses[match[2]], match[1] == "^")
		}
	}
	if t.skip("[") {
		return t.nested(t.class)
	}
	before := t.rest
	if t.skip(`\`) {
		if set := t.escapedSet(); set != "" || t.err != nil {
			return set
		}
		t.rest = before
	}
	return ""
}

func (t *translator) classRange() string {
	low := t.classRune()
	if len(t.rest) < 2 || t.rest[0] != '-' || t.rest[1] == ']' {
		return literal(low)
	}
	t.next()
	return literal(low) + "-" + literal(t.classRune())
}

func (t *translator) classRune() rune {
	switch {
	case t.skip(`\b`):
		return '\b'
	case t.skip(`\`):
		return t.escapedRune()
	}
	return t.next()
}
