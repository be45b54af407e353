// Package rubyre matches Ruby regular expressions, ignoring case, with the meaning that they have in Ruby.
// It rewrites them for regexp2, whose \b knows Unicode letters as Ruby's does. What it cannot rewrite, it refuses.
package rubyre

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/dlclark/regexp2"
	"github.com/dlclark/regexp2/syntax"
)

// Timeout bounds one match. regexp2's clock is coarse, so it may fire 200 ms late.
const Timeout = 100 * time.Millisecond

// ErrTimeout says that a pattern backtracked for too long. Unlike regexp2's error, it does not quote the caller.
var ErrTimeout = errors.New("the pattern took too long; avoid nested repeats such as (a+)+")

// Pattern is a compiled expression, safe for concurrent use.
type Pattern struct{ compiled *regexp2.Regexp }

// Compile translates and compiles a pattern.
func Compile(source string) (*Pattern, error) {
	t := translator{rest: source}
	translated := t.sequence(false)
	if t.err == nil && t.rest != "" {
		t.fail("a ) closes nothing")
	}
	if t.err != nil {
		return nil, t.err
	}
	compiled, err := regexp2.Compile(translated, regexp2.IgnoreCase|regexp2.Multiline)
	if invalid := (*syntax.Error)(nil); errors.As(err, &invalid) {
		return nil, fmt.Errorf(invalid.Code.String(), invalid.Args...) // without the rewritten pattern
	} else if err != nil {
		return nil, err
	}
	compiled.MatchTimeout = Timeout
	return &Pattern{compiled}, nil
}

// Match reports whether the pattern occurs in text, which should be in Unicode's composed form.
func (p *Pattern) Match(text string) (bool, error) {
	matched, err := p.compiled.MatchString(text)
	if !matched && err == nil && strings.Contains(text, "ß") { // Ruby folds ß to ss
		matched, err = p.compiled.MatchString(strings.ReplaceAll(text, "ß", "ss"))
	}
	if err != nil {
		return false, ErrTimeout
	}
	return matched, nil
}
