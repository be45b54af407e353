package yamlfile

import (
	"slices"
	"strings"

	"bbs.example/master/internal/text"
)

// Terms is Texts for words and short phrases, where "a, b", "a; b" and "a / b" are lists too.
// A list's quoted item stays whole.
func (v Value) Terms() []string {
	if !v.IsList() {
		return terms(anySeparator().Split(strings.Join(v.Texts(), ""), -1))
	}
	list := v.Texts()
	if len(list) != len(v.node.Content) ||
		!slices.ContainsFunc(list, func(item string) bool { return strings.ContainsAny(item, ",;/") }) {
		return list
	}
	var all []string
	for i, item := range list {
		parts := spacedSeparator().Split(item, -1)
		if isProse := slices.ContainsFunc(parts, func(part string) bool {
			return len(strings.Fields(part)) > 3
		}); isProse ||
			v.node.Content[i].Style != 0 {
			parts = []string{item}
		}
		all = append(all, terms(parts)...)
	}
	return all
}

func terms(parts []string) (list []string) {
	for _, part := range parts {
		part = strings.TrimSpace(part)
		if part != "" {
			list = append(list, part)
		}
	}
	return list
}

// Within a list, 14,400 and LOAD"$",8 stay whole.
var spacedSeparator, anySeparator = text.Pattern(`(?:[,;]| /) `), text.Pattern(`[,;]| / `)
