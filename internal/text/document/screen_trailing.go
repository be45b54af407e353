package document

import (
	"strings"

	"bbs.example/master/internal/text"
)

// trailingKey is as in "Mail [M]" and "Mail ..... M".
var trailingKey = text.Pattern(`([\pL\d]\S+(?: \S+)*?)(?: *\.{2,} ?(` + keyList + `)` +
	`|[ .:-]+(?:[\[(<](` + keyList + `)[\])>]|\[([A-Z\d]{2,4})\]))(?:\s|$)`)

// keysTrail reports whether a screen puts each key after its label. Read the usual way, it would give that key
// the label of the next column.
func keysTrail(rows []string) bool {
	lead := 0
	for _, row := range rows {
		if opensWithKey(row) {
			lead--
		} else if keys, rest := trailingKeysOf(row); keys != nil && strings.TrimSpace(rest) == "" {
			lead++
		}
	}
	return lead > 0
}

func opensWithKey(row string) bool {
	chunks := chunksOf(row)
	if chunks == nil {
		return false
	}
	said := chunks[0].said
	isMarked := markedKey().MatchString(said) || openingKey().MatchString(said)
	return isMarked || loneKey().MatchString(said) || bareKey().MatchString(said)
}

// trailingKeysOf also gives what is left of the row.
func trailingKeysOf(row string) (keys []menuKey, rest string) {
	rest = trailingKey().ReplaceAllStringFunc(withoutFrame(row), func(choice string) string {
		found := trailingKey().FindStringSubmatch(choice)
		if !hasWords(found[1]) {
			return choice
		}
		keys = append(keys, menuKey{splitKeys(found[2] + found[3] + found[4]), strings.TrimRight(found[1], " .:-")})
		return "  "
	})
	return keys, rest
}
