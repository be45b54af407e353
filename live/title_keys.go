package live

import (
	"slices"
	"strings"

	"bbs.example/master/internal/text"
)

var (
	// titleTag is what lists put round a title: (Euro), [!], {v2}.
	titleTag = text.Pattern(`\s*(?:\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\})`)
	// article stands before a title, or after it and before any subtitle in lists that are sorted.
	article = text.Pattern(`(?i)^(?:the|an?) |, (?:the|an?)( - |: |$)`)
	// letterNumerals are read as numbers only at the end of a title. Elsewhere they are keys.
	letterNumerals = map[string]string{" V": " 5", " X": " 10"}
)

// keysOf lets callers leave out a title's tags, article and subtitle, and write its number in digits.
func keysOf(name string) []string {
	keys := []string{name}
	add := func(key string) {
		key = strings.TrimSpace(key)
		if key != "" && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	if strings.ContainsAny(name, "([{") {
		name = strings.TrimSpace(titleTag().ReplaceAllString(name, ""))
		add(name)
	}
	if mayHaveArticle(name) {
		name = article().ReplaceAllString(name, "$1")
		add(name)
	}
	for _, mark := range []string{": ", " - "} {
		if title, _, found := strings.Cut(name, mark); found {
			name = title
			add(name)
		}
	}
	end := max(0, len(name)-2)
	if digits := letterNumerals[name[end:]]; digits != "" {
		add(name[:end] + digits)
	}
	return keys
}

// mayHaveArticle spares most of a large catalog the pattern.
func mayHaveArticle(name string) bool {
	first, _, _ := strings.Cut(name, " ")
	return len(first) <= len("the") || strings.Contains(name, ", ")
}
