package draft

import (
	"slices"
	"strings"
	"unicode"

	"bbs.example/master/internal/text/words"
)

// textSections takes for a heading a line that asks, is underlined or in capitals, or is short and stands alone.
func textSections(lines []string) []section {
	var sections sectionList
	var paragraph []string // its lines
	flush := func() {
		sections.add(strings.Join(paragraph, " "))
		paragraph = nil
	}
	lines = append(withoutContents(lines), "")
	for i, line := range lines[:len(lines)-1] {
		line = strings.TrimSpace(line)
		next := strings.TrimSpace(lines[i+1])
		short := len(strings.Fields(line)) <= 6 && !itemMark().MatchString(line) &&
			!strings.ContainsAny(line[max(0, len(line)-1):], ".,!")
		answers := len(sections) > 0 && strings.HasSuffix(sections[len(sections)-1].heading, "?") &&
			sections[len(sections)-1].paragraphs == nil
		stands := paragraph == nil && short && !answers &&
			(next == "" || line == strings.ToUpper(line) && next != strings.ToUpper(next) ||
				strings.HasSuffix(line, ":") || !hasWords(next))
		switch {
		case !hasWords(line):
			flush()
			if isRule(line) {
				sections.rule()
			}
		case isQuestion(line) &&
			(paragraph == nil || questionMark().MatchString(line) ||
				strings.HasSuffix(paragraph[len(paragraph)-1], ".")),
			stands && !answerMark().MatchString(line):
			flush()
			sections.begin(strings.Trim(questionMark().ReplaceAllString(line, ""), "=-*#:[] "))
		case itemMark().MatchString(line):
			flush()
			paragraph = []string{itemMark().ReplaceAllString(line, "")}
		default:
			paragraph = append(paragraph, answerMark().ReplaceAllString(line, ""))
		}
	}
	flush()
	return sections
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
