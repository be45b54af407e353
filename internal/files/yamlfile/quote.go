package yamlfile

import (
	"strings"

	"bbs.example/master/internal/text"
)

// Storable is a text on one line, without the characters that YAML cannot hold.
func Storable(s string) string {
	return text.Line(strings.Map(func(r rune) rune {
		if isControl(r) {
			return -1
		}
		return r
	}, text.Line(s)))
}

// Quote writes any text as one YAML scalar on one line.
func Quote(s string) string { return "'" + strings.ReplaceAll(Storable(s), "'", "''") + "'" }

// QuoteAll writes texts as a list on one line.
func QuoteAll(texts []string) string {
	quoted := make([]string, len(texts))
	for i, s := range texts {
		quoted[i] = Quote(s)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
