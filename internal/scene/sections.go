package scene

import (
	"strings"

	"bbs.example/master/internal/text/words"
)

// headings are those that have a meaning. Any mark makes one of them a heading, except within a higher one's section.
var headings = words.NewSet(
	"personality voice_pattern current_arc background context description scene_objectives objectives beat_structure " +
		"notes concept goals relationships key_moments speaking_style relationship_status thematic_resolution",
)

// headingLike is the heading that a misspelt one may stand for, or "".
func headingLike(written string) string {
	for known := range headings {
		if !headings[written] && words.Distance(written, known, 1) == 1 {
			return known
		}
	}
	return ""
}

func sections(body string) map[string]string {
	lines := append(strings.Split(body, "\n"), "")
	current := ""
	currentLevel := 0
	prose := map[string][]string{}
	for i := 0; i+1 < len(lines); i++ {
		line := strings.TrimSpace(lines[i])
		underlined := line != "" && underline().MatchString(lines[i+1])
		level := levelOf(line, underlined)
		isPart := headings[current] && level > max(2, currentLevel)
		if isHeading := level > 0 && headings[Slug(line)] && !isPart || heading().MatchString(line); !isHeading {
			prose[current] = append(prose[current], lines[i])
			continue
		}
		current, currentLevel = Slug(line), level
		if underlined {
			i++
		}
		prose[current] = append(prose[current], "")
	}
	found := map[string]string{}
	for name, own := range prose {
		found[name] = strings.TrimSpace(strings.Join(own, "\n"))
	}
	return found
}

// levelOf is 0 for a line that is not marked as a heading.
func levelOf(line string, underlined bool) int {
	switch {
	case underlined:
		return 2
	case strings.HasPrefix(line, "**"):
		return 7
	}
	return len(line) - len(strings.TrimLeft(line, "#"))
}
