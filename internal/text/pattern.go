package text

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Pattern compiles an expression when it is first used,
// so that a door does not pay at its start for those it never needs.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

type rewrite struct {
	pattern func() *regexp.Regexp
	keep    string
}

func rewritten(s string, rewrites []rewrite) string {
	for _, r := range rewrites {
		s = r.pattern().ReplaceAllString(s, r.keep)
	}
	return s
}

// HasAny reports whether a text contains one of some parts. As a quick look, it spares most lines a Pattern.
func HasAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}
