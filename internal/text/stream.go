package text

import "strings"

// Stream is Plain for text that comes in pieces. It holds text back until no mark or escape sequence is open.
type Stream struct {
	held      []byte
	midLine   bool
	stop      string // what ended the last word, if it ended a sentence
	stars     int
	brackets  int
	delivered bool
}

// Add takes a piece and returns the words that it completes.
func (s *Stream) Add(piece string) string {
	const mostHeld = 160 // a mark that is open this long is not going to close
	var out strings.Builder
	for i := range len(piece) {
		b := piece[i]
		s.held = append(s.held, b)
		switch b {
		case '*':
			s.stars++
		case '[':
			s.brackets++
		case ']':
			s.brackets--
		case ' ', '\n':
			if b == '\n' || len(s.held) > mostHeld ||
				s.stars%2 == 0 && s.brackets <= 0 && !strings.Contains(string(s.held), "\x1b") {
				out.WriteString(s.Flush())
				s.midLine = b != '\n'
			}
		}
	}
	return out.String()
}

// Flush returns what is held, after a space unless it opens the text.
func (s *Stream) Flush() string {
	said := string(s.held)
	s.held = s.held[:0]
	s.stars = 0
	s.brackets = 0
	if s.midLine { // where a dash is no bullet
		before := "x" + s.stop
		said = strings.TrimSpace(strings.TrimPrefix(Plain(before+" "+said), before))
	} else {
		said = Plain(said)
	}
	if said != "" {
		s.stop = said[len(strings.TrimRight(said, ".!?")):]
	}
	if said != "" && s.delivered {
		return " " + said
	}
	s.delivered = s.delivered || said != ""
	return said
}
