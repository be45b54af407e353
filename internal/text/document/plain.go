package document

import (
	"slices"
	"strings"
	"unicode"

	"bbs.example/master/internal/text/words"
)

// plainText is a text with no markup being read.
type plainText struct {
	sections  sectionList
	paragraph []string // its lines
	isLedUp   bool     // the line before is a heading with a colon, as in "Time limit:"
}

func (t *plainText) flush() {
	t.sections.add(strings.Join(t.paragraph, " "))
	t.paragraph = nil
}

// textSections takes for a heading a line that asks, is underlined or in capitals, or is short and stands alone.
func textSections(lines []string) []section {
	var t plainText
	drawn := append(withQuestionsJoined(withoutContents(lines)), "")
	lines = withoutFrames(slices.Clone(drawn))
	for i := 0; i < len(lines)-1; i++ {
		count := t.readKeys(drawn[i:])
		if count == 0 {
			count = t.readTable(lines[i:])
		}
		if count > 0 {
			i += count - 1
		} else {
			t.read(strings.TrimSpace(lines[i]), strings.TrimSpace(lines[i+1]))
		}
	}
	t.flush()
	return t.sections
}

// readKeys takes the block that some lines open with, if that is a table of keys, and counts its lines.
func (t *plainText) readKeys(lines []string) int {
	const fewest, most = 2, 60
	leadsUp := len(t.paragraph) > 0 && strings.HasSuffix(t.paragraph[len(t.paragraph)-1], ":")
	count := slices.IndexFunc(lines[:min(len(lines), most)], func(line string) bool { return !hasWords(line) })
	if t.paragraph != nil && !leadsUp || count < fewest || len(readScreen(lines[:1]).keys) == 0 {
		return 0
	}
	keys := keysIn(lines[:count])
	if keys == nil {
		return 0
	}
	t.flush()
	t.sections.last().keys = append(t.sections.last().keys, keys...)
	return count
}

func (t *plainText) read(line, next string) {
	const deepestMarked = 7
	isValue := t.isLedUp && !strings.HasSuffix(line, ":")
	t.isLedUp = false
	switch marked := wikiHeading().FindStringSubmatch(line); {
	case marked != nil && hasWords(marked[2]):
		t.flush()
		t.sections.begin(marked[2], max(1, deepestMarked-len(marked[1])))
	case isValue && strings.ContainsFunc(line, unicode.IsDigit) && !itemMark().MatchString(line) && !isQuestion(line):
		t.paragraph = []string{line}
	case !hasWords(line):
		t.flush()
		if isRule(line) {
			t.sections.rule()
		}
	case t.asks(line):
		t.begin(line, questionDepth)
	case t.stands(line, next) && strings.HasPrefix(next, "==="):
		t.begin(line, 1)
	case t.stands(line, next):
		t.beginUnmarked(line)
		t.isLedUp = strings.HasSuffix(line, ":")
	case itemMark().MatchString(line):
		t.flush()
		t.paragraph = []string{itemMark().ReplaceAllString(line, "")}
	default:
		t.paragraph = append(t.paragraph, answerMark().ReplaceAllString(line, ""))
	}
}

func (t *plainText) asks(line string) bool {
	isBetweenSentences := t.paragraph == nil || strings.HasSuffix(t.paragraph[len(t.paragraph)-1], ".")
	return isQuestion(line) && (isBetweenSentences || questionMark().MatchString(line))
}

// stands reports whether a line is short, and set apart as a heading is.
func (t *plainText) stands(line, next string) bool {
	const mostWords = 6
	isShort := len(strings.Fields(line)) <= mostWords && !itemMark().MatchString(line) &&
		!strings.ContainsAny(line[len(line)-1:], ".,!")
	last := len(t.sections) - 1
	isAnswer := answerMark().MatchString(line) ||
		last >= 0 && strings.HasSuffix(t.sections[last].heading, "?") && t.sections[last].paragraphs == nil
	isSetApart := !hasWords(next) || strings.HasSuffix(line, ":") ||
		line == strings.ToUpper(line) && next != strings.ToUpper(next)
	return t.paragraph == nil && isShort && !isAnswer && isSetApart && !hasHole(line)
}

func (t *plainText) begin(line string, depth int) {
	t.flush()
	t.sections.begin(strings.Trim(questionMark().ReplaceAllString(line, ""), "=-*#:[] "), depth)
}

// beginUnmarked takes a heading that has only this one under it for its parent.
func (t *plainText) beginUnmarked(line string) {
	const unmarked = questionDepth - 1
	if n := len(t.sections) - 1; n >= 0 && t.sections[n].depth == unmarked && t.sections[n].paragraphs == nil {
		t.sections[n].depth = 1
	}
	t.begin(line, unmarked)
}

func isRule(line string) bool { return len(line) > 20 && !strings.ContainsFunc(line, unicode.IsDigit) }

// withoutContents drops a table of contents: a run of lines, some of them numbered,
// that all come again later as headings.
func withoutContents(lines []string) []string {
	last, titles := map[string]int{}, make([]string, len(lines))
	for i, line := range lines {
		titles[i] = strings.Join(words.Bits(questionMark().ReplaceAllString(line, "")), " ")
		last[titles[i]] = i
	}
	for from := 0; from < len(lines); from++ {
		to, numbered := from, 0
		for ; to < len(lines) && (titles[to] == "" || last[titles[to]] > to); to++ {
			if isItem(lines[to]) && headsText(lines[last[titles[to]]+1:]) {
				numbered++
			}
		}
		if numbered >= fewestTopics {
			return slices.Concat(lines[:from], []string{""}, lines[to:])
		}
		from = to
	}
	return lines
}

func isItem(line string) bool { return itemMark().MatchString(strings.TrimSpace(line)) }

// headsText tells a heading from a step by the few lines after it.
func headsText(after []string) bool {
	next := slices.IndexFunc(after[:min(len(after), 3)], hasWords)
	return next >= 0 && !isItem(after[next])
}

func hasWords(line string) bool { return strings.ContainsFunc(line, unicode.IsLetter) }

// withoutFrames blanks the boxes and shading of a bulletin.
func withoutFrames(lines []string) []string {
	for i, line := range lines {
		if !hasWords(line) && !strings.Contains(strings.TrimSpace(line), " ") {
			continue // a rule
		}
		lines[i] = strings.Trim(strings.Map(func(r rune) rune {
			if r >= '─' && r <= '▟' {
				return ' '
			}
			return r
		}, line), "| ")
	}
	return lines
}
