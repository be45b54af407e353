package scene

import (
	"strings"

	"bbs.example/master/internal/text"
)

var (
	// attributed is speech with a novel's words after it: "No," she says.
	attributed = text.Pattern(`^["“][^"“”]+[,.!?]["”] +(\pL+) `)
	// narrated opens as a story does: Ann slowly turns.
	narrated    = text.Pattern(`^(\pL+(?: \pL+)??) (?:\pL+ly )?\p{Ll}{2,}(?:s|ed)\b`)
	iSay        = text.Pattern(`^I (?:say|ask|reply)[,:] ["“]([^"“”]+)["”]?$`)
	spokenPart  = text.Pattern(`["“]([^"“”]+)["”]?`)
	firstPerson = text.Pattern(`\b(?:I|[Mm]e|[Mm]y|[Yy]ou|[Ww]e)\b`)
)

// withoutNarration keeps only what is said aloud, of a row that is written as a novel is.
func (s *Scene) withoutNarration(row, speaker string) string {
	if parts := iSay().FindStringSubmatch(row); parts != nil {
		return parts[1]
	}
	isSpeaker := func(parts []string) bool {
		return parts != nil && (s.billed(parts[1]) == speaker || parts[1] == "he" || parts[1] == "she")
	}
	isPersonal := firstPerson().MatchString(spokenPart().ReplaceAllString(row, ""))
	isStory := isSpeaker(attributed().FindStringSubmatch(row)) || isSpeaker(narrated().FindStringSubmatch(row))
	if isPersonal || !isStory {
		return row
	}
	var said []string
	for _, part := range spokenPart().FindAllStringSubmatch(row, -1) {
		words := part[1]
		if whole, isOpen := strings.CutSuffix(words, ","); isOpen {
			words = whole + "."
		}
		said = append(said, words)
	}
	return strings.Join(said, " ")
}
