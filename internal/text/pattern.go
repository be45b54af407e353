package text

import (
	"regexp"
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
