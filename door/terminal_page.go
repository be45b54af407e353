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

// numbered lists a few topics in one column, and many down as many as fit, each group under its heading.
func (s *session) numbered(topics []master.Topic) string {
	const few, columnWidth = 5, 38
	list := topicList{charset: s.screen.Charset, columns: 1, digits: len(strconv.Itoa(len(topics)))}
	if len(topics) > few {
		list.columns = max(1, s.width()/columnWidth)
	}
	list.room = s.width()/list.columns - list.digits - 3
	for from, to := 0, 0; from < len(topics); from = to {
		for to < len(topics) && topics[to].Group == topics[from].Group {
			to++
		}
		if group := topics[from].Group; group != "" {
			list.out.WriteString(s.wrap("", bright+group+plain))
		}
		list.add(topics[from:to], from+1)
	}
	return list.out.String()
}

type topicList struct {
	out                   strings.Builder
	charset               Charset
	columns, digits, room int
}

func (l *topicList) add(topics []master.Topic, firstNumber int) {
	rows := (len(topics) + l.columns - 1) / l.columns
	for row := range rows {
		for i, padding := row, 0; i < len(topics); i += rows {
			title, used := text.Shorten(l.charset.Fold(topics[i].Title), l.room)
			fmt.Fprintf(&l.out, "%*s %s%*d%s  %s", padding, "", highlight, l.digits, firstNumber+i, plain, title)
			padding = l.room - used
		}
		l.out.WriteByte('\n')
	}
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
