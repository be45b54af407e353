package door

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/internal/terminal"
	"bbs.example/master/internal/text"
	"bbs.example/master/persona"
)

// ask gets a reply and shows it.
func (s *session) ask(ctx context.Context, request Request) error {
	reply, err := s.await(ctx, request)
	if err != nil || reply.Text == "" {
		return err
	}
	shown := s.spoken(highlighted(reply.Text))
	if reply.Unanswered {
		s.unanswered = request.Text
	}
	if len(reply.Topics) > 0 {
		s.offered, s.offeredFor = reply.Topics, ""
		lead := "See also, by number:"
		if reply.Unanswered {
			lead, s.offeredFor = "These come close; pick one by number:", request.Text
		}
		shown += "\n" + s.hint(lead) + s.numbered(reply.Topics, 1)
	}
	if reply.Unanswered && s.desk.Note != nil {
		shown += "\n" + s.hint("Type "+highlight+"NOTE"+quiet+" to leave this question for the sysop.")
	}
	return s.page(ctx, shown)
}

// await shows a sign of life while the reply is made. Any key, like the end of input, asks for the best that there is now.
// A reply that came word by word has been shown, and is returned empty.
func (s *session) await(ctx context.Context, request Request) (Reply, error) {
	if err := s.screen.Flush(ctx); err != nil {
		return Reply{}, err
	}
	patient, hurry := context.WithCancel(ctx)
	defer hurry()
	replies := make(chan Reply, 1)
	coming := make(chan string)
	request.OnText = func(words string) { coming <- words }
	var typewriter *persona.Typewriter
	go func() { replies <- s.desk.Reply(patient, request) }()

	const beat = 150 * time.Millisecond
	ticker := time.NewTicker(beat)
	defer ticker.Stop()
	var failed error
	flush := func() {
		if failed == nil {
			failed = s.screen.Flush(ctx)
		}
		if failed != nil {
			hurry()
		}
	}
	arriving, sign := s.arriving, 0
	for frame := 0; ; {
		select {
		case reply := <-replies:
			s.screen.Print(strings.Repeat("\b \b", sign))
			if typewriter != nil {
				return Reply{}, cmp.Or(failed, typewriter.Finish())
			}
			return reply, failed
		case words := <-coming:
			if typewriter == nil {
				ticker.Stop()
				s.screen.Print(strings.Repeat("\b \b", sign))
				typewriter, sign = persona.NewTypewriter(printer{&s.screen}, s.prefix(), s.width()), 0
			}
			fmt.Fprint(typewriter, s.screen.Charset.Fold(words), " ")
			flush()
		case keys := <-arriving:
			hurry()
			s.keep(keys)
			arriving = nil
		case <-ticker.C:
			if sign == 0 {
				const waiting = "thinking (any key skips)  "
				s.screen.Print(quiet + waiting)
				sign = len(waiting)
			}
			s.screen.Print("\b" + string(`-\|/`[frame%4]))
			frame++
			flush()
		}
	}
}

type printer struct{ screen *terminal.Screen }

func (p printer) Write(piece []byte) (int, error) {
	p.screen.Print(string(piece))
	return len(piece), nil
}

// prefix is the character's name, cut so that it leaves a narrow screen most of each line.
func (s *session) prefix() string {
	name, _, _ := text.Fit(s.screen.Charset.Fold(s.desk.Name), s.width()/3)
	return speaker + strings.TrimSpace(name) + ":" + plain + " "
}

// highlighted colours the paths, keys and addresses of a text.
func highlighted(said string) string {
	var out strings.Builder
	done := 0
	for _, anchor := range facts.Read(said) {
		if anchor.Kind.Direction() && anchor.Start >= done {
			out.WriteString(said[done:anchor.Start] + highlight + anchor.Text + plain)
			done = anchor.End
		}
	}
	return out.String() + said[done:]
}

// numbered lists topics down as many columns as fit, up to a limit.
func (s *session) numbered(topics []Topic, mostColumns int) string {
	const columnWidth = 38
	columns := max(1, min(mostColumns, s.width()/columnWidth))
	rows, cell, digits := (len(topics)+columns-1)/columns, s.width()/columns, len(fmt.Sprint(len(topics)))
	var out strings.Builder
	for row := range rows {
		for i, padding := row, 0; i < len(topics); i += rows {
			room := cell - digits - 3
			title, _, used := text.Fit(s.screen.Charset.Fold(topics[i].Title), room)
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
