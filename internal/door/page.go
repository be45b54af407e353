package door

import (
	"context"
	"fmt"
	"strings"

	"bbs.example/master/internal/terminal"
	"bbs.example/master/internal/text"
)

// numbered lists topics down as many columns as fit, up to a limit.
func (s *session) numbered(topics []Topic, mostColumns int) string {
	const columnWidth = 38
	columns := max(1, min(mostColumns, s.width()/columnWidth))
	rows, cell, digits := (len(topics)+columns-1)/columns, s.width()/columns, len(fmt.Sprint(len(topics)))
	var out strings.Builder
	for row := range rows {
		for i, padding := row, 0; i < len(topics); i += rows {
			room := cell - digits - 3
			title, used := text.Shorten(s.screen.Charset.Fold(topics[i].Title), room)
			fmt.Fprintf(&out, "%*s %s%*d%s  %s", padding, "", highlight, digits, i+1, plain, title)
			padding = room - used
		}
		out.WriteByte('\n')
	}
	return out.String()
}

// page shows lines a screenful at a time. A caller who has typed ahead is not kept waiting.
func (s *session) page(ctx context.Context, lines string) error {
	const more = "More? Any key goes on, Q stops."
	_, rows := s.screen.Size.Get()
	shown, left, colour := 0, strings.Count(lines, "\n"), plain
	for line := range strings.Lines(lines) {
		if shown, left = shown+1, left-1; shown > rows-3 && left > 0 && len(s.typed) == 0 {
			s.screen.Print(quiet + more)
			key, err := s.readKey(ctx)
			s.screen.Print(strings.Repeat("\b \b", len(more)) + colour)
			if err != nil || key == 'q' || key == 'Q' || key == 'n' || key == 'N' {
				return err
			}
			if shown = 1; key >= '0' && key <= '9' && len(s.offered) > 0 { // the caller is picking a topic
				s.typed = append([]terminal.Key{key}, s.typed...)
				return nil
			}
		}
		s.screen.Print(line)
		if at := strings.LastIndex(line, "\x1b"); at >= 0 {
			colour = line[at : at+strings.IndexByte(line[at:], 'm')+1]
		}
	}
	return nil
}
