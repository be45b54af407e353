package door

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bbs.example/master"
	"bbs.example/master/internal/line/terminal"
	"bbs.example/master/internal/text"
)

// numbered lists a few topics in one column, and many down as many as fit.
func (s *session) numbered(topics []master.Topic) string {
	const few, columnWidth = 5, 38
	columns := 1
	if len(topics) > few {
		columns = max(1, s.width()/columnWidth)
	}
	rows := (len(topics) + columns - 1) / columns
	digits := len(strconv.Itoa(len(topics)))
	room := s.width()/columns - digits - 3
	var out strings.Builder
	for row := range rows {
		for i, padding := row, 0; i < len(topics); i += rows {
			title, used := text.Shorten(s.screen.Charset.Fold(topics[i].Title), room)
			fmt.Fprintf(&out, "%*s %s%*d%s  %s", padding, "", highlight, digits, i+1, plain, title)
			padding = room - used
		}
		out.WriteByte('\n')
	}
	return out.String()
}

// page shows lines a screenful at a time. A caller who has typed ahead is not kept waiting.
func (s *session) page(ctx context.Context, lines string, areNumbered bool) error {
	_, rows := s.screen.Size.Get()
	shown, left := 0, strings.Count(lines, "\n")
	colour := plain
	for line := range strings.Lines(lines) {
		if shown >= rows-3 && left > 1 && !s.keyboard.hasKeys() {
			if goOn, err := s.askForMore(ctx, colour, areNumbered); !goOn {
				return err
			}
			shown = 0
		}
		s.screen.Print(line)
		shown++
		left--
		if at := strings.LastIndex(line, "\x1b"); at >= 0 {
			colour = line[at : at+strings.IndexByte(line[at:], 'm')+1]
		}
	}
	return nil
}

func (s *session) askForMore(ctx context.Context, colour string, areNumbered bool) (goOn bool, err error) {
	const more = "More? Any key goes on, Q stops."
	s.screen.Print(quiet + more)
	key, err := s.readKey(ctx)
	s.screen.Print(strings.Repeat("\b \b", len(more)) + colour)
	if areNumbered && key >= '0' && key <= '9' { // the caller is picking a topic
		s.keyboard.typed = slices.Insert(s.keyboard.typed, 0, key)
		return false, nil
	}
	return err == nil && !slices.Contains([]terminal.Key{'q', 'Q', 'n', 'N'}, key), err
}
