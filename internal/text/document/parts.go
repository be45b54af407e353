package document

import (
	"strings"

	"bbs.example/master/internal/text"
)

const (
	// comfortable is how long a fact may grow by taking in more: about five lines of a screen.
	comfortable = 360
	// longestPart is how long one may be to keep a paragraph or sentence whole: half of a narrow screen.
	longestPart = 480
)

// Parts makes short texts of some paragraphs, to be told one after another.
func Parts(paragraphs []string) (parts []string) {
	for _, paragraph := range paragraphs {
		for _, piece := range piecesOf(paragraph) {
			last := len(parts) - 1
			room := comfortable
			if last >= 0 && strings.HasSuffix(parts[last], ":") { // it leads up to this piece
				room = longestPart
			}
			if last >= 0 && len(parts[last])+len(piece) < room {
				parts[last] += " " + piece
			} else {
				parts = append(parts, piece)
			}
		}
	}
	return parts
}

var ending = text.Pattern(`[.!?:]["')]?$`)

func piecesOf(paragraph string) (pieces []string) {
	if !ending().MatchString(paragraph[max(0, len(paragraph)-2):]) {
		paragraph += "."
	}
	if len(paragraph) <= longestPart {
		return []string{paragraph}
	}
	for _, rest := range text.Sentences(paragraph) {
		for len(rest) > longestPart {
			var head string
			head, rest = text.CutSpeech(rest, comfortable)
			pieces = append(pieces, head)
		}
		if rest != "" {
			pieces = append(pieces, rest)
		}
	}
	return pieces
}
