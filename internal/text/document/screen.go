package document

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bbs.example/master/internal/text"
)

// menuKey is one choice on a menu screen.
type menuKey struct {
	keys  []string // any of which does it
	label string
}

// chunk is some words of a row that stand apart from the rest.
type chunk struct {
	said   string
	column int
}

func isFrame(r rune) bool { return r >= '─' && r <= '▟' || r == '■' || r == '·' || r == '∙' }

var chunkPattern = text.Pattern(`\S+(?: \S+)*`)

// withoutFrame keeps each word in its column.
func withoutFrame(row string) string {
	bare := []rune(strings.NewReplacer(" | ", "   ").Replace(" " + row + " "))
	for i, r := range bare {
		if isFrame(r) {
			bare[i] = '\t'
		}
	}
	return string(bare)
}

func chunksOf(row string) (chunks []chunk) {
	row = withoutFrame(row)
	column, done := 0, 0
	for _, at := range chunkPattern().FindAllStringIndex(row, -1) {
		column += utf8.RuneCountInString(row[done:at[0]])
		done = at[0]
		chunks = append(chunks, chunk{row[at[0]:at[1]], column}.choices()...)
	}
	return chunks
}

// choices parts a label that fills its column from the next key, as in "[C] Chat with us [D] Doors".
func (c chunk) choices() (all []chunk) {
	if !markedKey().MatchString(c.said) && !openingKey().MatchString(c.said) {
		return []chunk{c}
	}
	done := 0
	for _, at := range nextChoice().FindAllStringIndex(c.said, -1) {
		before := c.said[done:at[0]]
		all = append(all, chunk{before, c.column})
		c.column += utf8.RuneCountInString(before) + 1
		done = at[0] + 1
	}
	return append(all, chunk{c.said[done:], c.column})
}

const (
	namedKey = `(?i:<?(?:enter|return|cr|esc|escape|tab|space|spc|backspace|del|ins|home|end|pgup|pgdn|up|down|left` +
		`|right|f\d\d?)>?|(?:ctrl|alt)[-+ ]\S)`
	plainKey = `(?:` + namedKey + `|//?[A-Za-z]{1,8}|/[^\s/]|\^[A-Za-z]|` + holeStart + `\S+` + holeEnd + `|[!-~])`
	keyPair  = `(?:< >|\{ \}|\[ \])`
	keyList  = `(?:` + keyPair + `(?: +/?#)?|` + plainKey + `(?:(?:, | or | ?/ ?)` + plainKey + `)*)`
	word     = `[A-Za-z\d]{2,8}`
)

var (
	// markedKey is as in "[M] Mail", "M> Mail", "M - Mail" and "m ... mail".
	markedKey = text.Pattern(`^(?:[\[(<{](` + keyList + `|` + word + `)[\])>}] +(?:[-:=] )?` +
		`|(` + keyList + `|[A-Z\d]{2,8})(?:[>)\]:] | [-=:>] | ?\.{2,} ?))(\S.*)$`)
	// openingKey is as in "[M]ail" and "M)ail".
	openingKey = text.Pattern(`^(?:([A-Za-z]*)[\[(<])?([A-Za-z])[\])>]([A-Za-z].*)$`)
	bareKey    = text.Pattern(`^(` + keyList + `) +(\S*\pL.*)$`)
	loneKey    = text.Pattern(`^(?:[\[(<](` + keyList + `|` + word + `)[\])>]|(` + keyList + `))$`)
	wordKey    = text.Pattern(`^([a-z]{2,4}|[A-Z\d]{2,4}) (\pL.*)$`)
	prose      = text.Pattern(`^[AI] \p{Ll}.*[.,!?]$`)
	slashWord  = text.Pattern(` /(\p{Lu})\p{Ll}+`)
	nextChoice = text.Pattern(` (?:[\[(<]` + plainKey + `[\])>] \p{Lu}|[\[(<][A-Z][\])>]\pL)`)
)

// screen is rows that have been read as keys and labels.
type screen struct {
	keys   []menuKey
	others []string    // the chunks that are neither
	labels map[int]int // how many labels start in each column
}

func readScreen(rows []string) screen {
	s := screen{labels: map[int]int{}}
	var unread []chunk
	doKeysTrail := keysTrail(rows)
	for _, row := range rows {
		if doKeysTrail && !opensWithKey(row) {
			var keys []menuKey
			keys, row = trailingKeysOf(row)
			s.keys = append(s.keys, keys...)
		}
		chunks := chunksOf(row)
		for i := 0; i < len(chunks); i++ {
			if i+1 < len(chunks) && s.addApart(chunks[i], chunks[i+1]) {
				i++
			} else if !s.add(chunks[i]) && hasWords(chunks[i].said) {
				unread = append(unread, chunks[i])
			}
		}
	}
	for _, c := range unread { // a word is a key only if its label is in line with others
		found := wordKey().FindStringSubmatch(c.said)
		if found != nil && s.labels[c.column+len(found[1])+1] >= 2 {
			s.keys = append(s.keys, menuKey{found[1:2], found[2]})
		} else {
			s.others = append(s.others, c.said)
		}
	}
	return s
}

// addApart adds a key that a gap or frame parts from its label.
func (s *screen) addApart(key, label chunk) bool {
	const widestGap = 16
	found := loneKey().FindStringSubmatch(key.said)
	if found == nil || !hasWords(label.said) || label.column-key.column > widestGap+len(key.said) {
		return false
	}
	keys := found[1] + found[2]
	if numbered := bareKey().FindStringSubmatch(label.said); numbered != nil && strings.HasSuffix(numbered[1], "#") {
		keys, label.said = keys+" "+numbered[1], numbered[2]
	}
	s.put(keys, strings.TrimLeft(label.said, "-=:. "), label.column)
	return true
}

func (s *screen) add(c chunk) bool {
	at := func(label string) int {
		return c.column + utf8.RuneCountInString(c.said) - utf8.RuneCountInString(label)
	}
	if strings.HasPrefix(c.said, "..") {
		return false
	} else if found := openingKey().FindStringSubmatch(c.said); found != nil {
		s.put(found[2], found[1]+found[2]+found[3], c.column)
	} else if found := markedKey().FindStringSubmatch(c.said); found != nil && hasWords(found[3]) {
		s.put(found[1]+found[2], found[3], at(found[3]))
	} else if found := bareKey().FindStringSubmatch(c.said); found != nil && !prose().MatchString(c.said) {
		s.put(found[1], found[2], at(found[2]))
	} else {
		return false
	}
	return true
}

func (s *screen) put(written, label string, column int) {
	s.labels[column]++
	s.keys = append(s.keys, menuKey{splitKeys(written), slashWord().ReplaceAllString(label, "")})
	for _, found := range slashWord().FindAllStringSubmatch(label, -1) { // as in "Post msg /Poll /Meme"
		verb, _, _ := strings.Cut(label, " ")
		s.keys = append(s.keys, menuKey{[]string{"/" + found[1]}, verb + " " + found[0][2:]})
	}
}

var oneKey = text.Pattern(`^(?:` + word + `|` + plainKey + `)$`)

func splitKeys(written string) (keys []string) {
	if oneKey().MatchString(written) {
		return []string{written}
	}
	for part := range strings.FieldsSeq(strings.NewReplacer(", ", " ", " or ", " ", " / ", " ").Replace(written)) {
		if oneKey().MatchString(part) {
			keys = append(keys, part)
		} else {
			keys = append(keys, strings.FieldsFunc(part, func(r rune) bool { return r == '/' })...)
		}
	}
	return keys
}

var quitting = text.Pattern(`(?i)quit|exit|back|return|leave`)

// isMenu tells a menu from prose, from a question and its answer, and from a list that is only counted off.
func (s screen) isMenu(share float64) bool {
	const fewest, longestLabel = 3, 12
	distinct, uncounted := map[string]bool{}, 0
	for n, key := range s.keys {
		name := key.name()
		if name == "q" && n+1 < len(s.keys) && s.keys[n+1].name() == "a" && !quitting().MatchString(key.label) {
			return false
		}
		isBullet := name == "-" || name == "*" || name == "+" || name == "o" && distinct[name]
		if !isBullet && len(strings.Fields(key.label)) <= longestLabel && len(text.Sentences(key.label)) == 1 {
			distinct[name] = true
		}
		if !isBullet && name != string(rune('a'+n)) && strings.Trim(name, "0123456789") != "" {
			uncounted++
		}
	}
	isMostlyKeys := float64(len(distinct)) >= share*float64(len(s.keys)+len(s.others))
	return len(distinct) >= fewest && uncounted > 0 && isMostlyKeys
}

func (k menuKey) name() string { return strings.ToLower(strings.Join(k.keys, "")) }

var screenTitle = text.Pattern(`(?i)\pL[\pL' /-]*\b(menu|commands|help|keys)\b`)

// title is empty if the screen has none. Further down, "Other Commands" heads only a column.
func (s screen) title() string {
	for n, said := range s.others {
		found := screenTitle().FindStringSubmatch(said)
		if found != nil && !hasHole(said) && (n == 0 || strings.EqualFold(found[1], "menu")) {
			return found[0]
		}
	}
	return ""
}

// screenOrTextSections reads a display file: as one menu if it is mostly keys, or else as a text.
func screenOrTextSections(lines []string) []section {
	const mostRows, mostlyKeys, longestCaption = 200, 0.5, 6
	if len(lines) > mostRows {
		return textSections(lines)
	}
	s := readScreen(lines)
	if !s.isMenu(mostlyKeys) {
		return textSections(lines)
	}
	menu := section{heading: s.title(), keys: s.keys, depth: 1}
	isCaption := func(said string) bool { return len(strings.Fields(said)) <= longestCaption || !isSentence(said) }
	return []section{menu, {paragraphs: slices.DeleteFunc(s.others, isCaption), depth: questionDepth}}
}

func isSentence(said string) bool {
	first, _ := utf8.DecodeRuneInString(said)
	return unicode.IsUpper(first)
}

// keysIn gives the keys of a block of a text, if it has nothing else.
func keysIn(block []string) []menuKey {
	if s := readScreen(block); s.isMenu(1) {
		return s.keys
	}
	return nil
}
