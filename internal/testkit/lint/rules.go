//go:build ruleguard

// Package gorules has the checks of style that golangci-lint runs through gocritic.
package gorules

import "github.com/quasilyte/go-ruleguard/dsl"

func oneActionALine(m dsl.Matcher) {
	m.Match(`$_, $_, $_, $*_ = $_, $_, $_, $*_`, `$_, $_, $_, $*_ := $_, $_, $_, $*_`).
		Report(`this line sets three things; give each its own`)

	m.Match(`if $init; $cond { $*_ }`, `if $init; $cond { $*_ } else { $*_ }`, `if $init; $cond { $*_ } else if `+
		`$*_ { $*_ }`).
		Where(!m["init"].Text.Matches(`^[\w, ]+ := |\berr = `)).
		At(m["init"]).
		Report(`an if header may only declare what it tests; put this on the line before`)
}
