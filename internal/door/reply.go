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
	s.confirming = reply.Likely
	if reply.Unanswered {
		s.unanswered = request.Text
	}
	if len(reply.Topics) > 0 {
		s.offered, s.offeredFor = reply.Topics, ""
		lead := "See also, by number:"
		if reply.Unanswered {
			lead, s.offeredFor = "These come close; pick one by number:", request.Text
		}
		if reply.Likely {
			lead = "Type " + highlight + "YES" + quiet + ", or pick one by number:"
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
