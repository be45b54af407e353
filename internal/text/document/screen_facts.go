package document

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
)

var (
	titleEnding = text.Pattern(`(?i) *\b(?:menu|commands|help|keys)$`)
	forSysop    = text.Pattern(`(?i)\b(?:sysop|operator)\b`)
	toSysop     = text.Pattern(`(?i)\b(?:page|paging|chat|contact|call|to|with)\b.*\b(?:sysop|operator)\b`)
	otherKey    = text.Pattern(` *\(or ([^()]+)\)$`)
	// keyState is what a screen shows of a setting after its label.
	keyState = text.Pattern(`:? *` + holeStart + `[^` + holeEnd + `]*` + holeEnd + ` *$`)
)

// keyEntries makes a fact of each key of a section.
func (s section) keyEntries(fileName string) (entries []Entry) {
	if s.keys == nil {
		return nil
	}
	title := s.heading
	if title == "" && fileName != "" {
		title = fileName + " menu"
	}
	where := asName(titleEnding().ReplaceAllString(text.Limit(title, longestTitle), ""))
	isMenu := strings.HasSuffix(strings.ToLower(title), "menu") && where != ""
	for _, key := range s.keys {
		label := strings.TrimRight(text.Limit(key.label, comfortable), " .#,:")
		if strings.Contains(label, ": "+holeStart) {
			label = keyState().ReplaceAllString(label, "")
		}
		if other := otherKey().FindStringSubmatch(label); other != nil {
			key.keys, label = append(key.keys, other[1]), strings.TrimSuffix(label, other[0])
		}
		label = asName(label)
		fact := facts.Fact{Keys: HeadingKeys(label), Group: where}
		if forSysop().MatchString(title) && !toSysop().MatchString(title) {
			fact.Level = sysopLevel
		}
		said := label + ": " + pressing(key.keys)
		fact.Title, _ = text.Shorten(label, longestTitle)
		switch {
		case isMenu:
			fact.Text = said + " on the " + menuName(where) + " menu."
		case where != "":
			fact.Text = label + " (" + where + "): " + pressing(key.keys) + "."
		default:
			fact.Text = said + " where the screen offers it."
		}
		if hasHole(fact.Text) {
			entries = append(entries, holedEntry(withHolesNamed(fact.Text)))
		} else {
			entries = append(entries, Entry{Fact: fact, Place: where + ": " + label})
		}
	}
	return entries
}

func menuName(where string) string {
	if strings.HasSuffix(strings.ToLower(where), "main") {
		return "main"
	}
	return where
}

// asName opens with a capital, and is not all in capitals.
func asName(s string) string {
	const longestAcronym = 4
	if s == strings.ToUpper(s) && len(s) > longestAcronym && !hasHole(s) {
		s = strings.ToLower(s)
	}
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

var keyNames = map[string]string{
	"CR": "Enter", "RETURN": "Enter", "SPC": "Space", "PGUP": "PgUp", "PGDN": "PgDn", "#": "its number",
	"/#": "/ and its number",
}

var namedKeyPattern = text.Pattern(`^` + namedKey + `$`)

// pressing says what to do, as in "press O or /O".
func pressing(keys []string) string {
	verb := "press "
	names := make([]string, len(keys))
	for i, key := range keys {
		isNamed := namedKeyPattern().MatchString(key)
		upper := strings.ToUpper(key)
		switch {
		case isNamed && len(key) > 4 && strings.ContainsAny(key, "-+ "):
			names[i] = asName(strings.ToLower(key[:len(key)-2])) + "-" + upper[len(upper)-1:]
		case isNamed:
			upper = strings.Trim(upper, "<>")
			names[i] = cmp.Or(keyNames[upper], asName(strings.ToLower(upper)))
		case len(key) == 2 && key[0] == '^':
			names[i] = "Ctrl-" + upper[1:]
		case len(key) > 2 && key[0] == '/':
			names[i] = key // its small letters may stand for numbers, as in /Dx
		default:
			names[i] = cmp.Or(keyNames[upper], upper)
		}
		if i == 0 && !isNamed && key[0] != '^' && len(names[0]) > 1 {
			verb = "type "
		}
	}
	return verb + strings.Join(names, " or ")
}
