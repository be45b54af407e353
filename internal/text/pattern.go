package text

import (
	"regexp"
	"sync"
)

// Pattern compiles an expression when it is first used, so that a door does not pay at its start for those it never needs.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
